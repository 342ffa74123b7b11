/** Sets of a tray's squares. As a number, a set has the bit `row * side + column` for each square. */

import type { Fitting, Shape, Tray } from "../api/types.ts";
import { CELL, type Spot, spotAt } from "../board/geometry.ts";

export type Square = [column: number, row: number];

export const squaresOf = (mask: number, side: number): Square[] =>
  Array.from({ length: side * side }, (_, bit) => bit)
    .filter((bit) => (mask >>> bit) & 1)
    .map((bit) => [bit % side, Math.floor(bit / side)]);

export const isOn = (side: number) => (square: Square) => square.every((at) => at >= 0 && at < side);

/** Squares off the tray are left out. */
export const maskOf = (squares: Square[], side: number) =>
  squares.filter(isOn(side)).reduce((mask, [column, row]) => mask | (1 << (row * side + column)), 0);

export const unionOf = (things: { cells: number }[] = []) =>
  things.reduce((all, { cells }) => all | cells, 0);

export const shifted = (squares: Square[], [right, down]: Square): Square[] =>
  squares.map(([column, row]) => [column + right, row + down]);

/** The top left of the squares' bounding box, and its size. */
export function extentOf(squares: Square[]) {
  const [columns, rows] = [squares.map(([column]) => column), squares.map(([, row]) => row)];
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  return { left, top, width: Math.max(...columns) - left + 1, height: Math.max(...rows) - top + 1 };
}

/** Moved to the top left and sorted, so that like shapes compare equal as text. */
export function tidied(squares: Square[]): Square[] {
  const { left, top } = extentOf(squares);
  return shifted(squares, [-left, -top]).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** A quarter turn, clockwise for 1. */
export const turned = (squares: Square[], way: 1 | -1) =>
  tidied(squares.map(([column, row]) => [-row * way, column * way]));

export const mirrored = (squares: Square[]) => tidied(squares.map(([column, row]) => [-column, row]));

/** For drawing: each square is CELL wide. */
export const spotOf = ([column, row]: Square): Spot =>
  spotAt({ x: (column + 0.5) * CELL, y: (row + 0.5) * CELL }, "square");

export const isUnfinished = ({ left }: Tray) => left?.value !== 0;

/** How many marked squares of a tray lie in a set. */
export const marksIn = (tray: Tray, mask: number) => squaresOf(unionOf(tray.marks) & mask, tray.side).length;

// On an upright screen the board lies with its left edge down, and trays and tiles turn with it.

const uprightMask = (mask: number, side: number) =>
  maskOf(
    squaresOf(mask, side).map(([column, row]) => [row, side - 1 - column]),
    side,
  );

const uprightAll = <Thing extends { cells: number }>(things: Thing[] = [], side: number) =>
  things.map((thing) => ({ ...thing, cells: uprightMask(thing.cells, side) }));

export const uprightShape = (shape: Shape): Shape => ({ ...shape, cells: turned(shape.cells, -1) });

export const uprightTray = (tray: Tray): Tray => ({
  ...tray,
  marks: uprightAll(tray.marks, tray.side),
  tiles: uprightAll(tray.tiles, tray.side),
});

export const uprightFitting = (fitting: Fitting, side: number): Fitting => ({
  ...fitting,
  shape: uprightShape(fitting.shape),
  bars: uprightAll(fitting.bars, side),
  places: Object.fromEntries(
    Object.entries(fitting.places).map(([id, mask]) => [id, uprightMask(mask, side)]),
  ),
});
