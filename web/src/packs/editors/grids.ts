/** Pictures made of rows of signs. */

import type { Sign } from "../../api/types.ts";
import type { Square } from "../../trays/squares.ts";

export type Grid = string[][];

const A = "A".charCodeAt(0);

export const letterOf = (column: number) => String.fromCharCode(A + column);

export const nameOf = ([column, row]: Square) => `${letterOf(column)}${row + 1}`;

export const squareNamed = (name: string): Square => [name.charCodeAt(0) - A, Number(name.slice(1)) - 1];

export const signAt = (grid: Grid, [column, row]: Square) => grid[row]?.[column];

export const resized = (grid: Grid, width: number, height: number, blank: string): Grid =>
  Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => grid[row]?.[column] ?? blank),
  );

export const squaresIn = (grid: Grid) => grid.flatMap((row, y) => row.map((_, x): Square => [x, y]));

export const withSign = (grid: Grid, names: string[], sign: string): Grid =>
  grid.map((row, y) => row.map((old, x) => (names.includes(nameOf([x, y])) ? sign : old)));

export const blockAt = ([left, top]: Square, side: number) =>
  Array.from({ length: side * side }, (_, n): Square => [left + (n % side), top + Math.floor(n / side)]);

/** What is drawn: each sign with its squares, which are several for a whole block. */
export function figuresIn(grid: Grid, signs: Sign[]) {
  const taken = new Set<string>();
  return squaresIn(grid).flatMap((square) => {
    const text = signAt(grid, square) ?? "";
    if (taken.has(nameOf(square)) || text === signs[0]?.sign) return [];
    const sign: Sign = signs.find((each) => each.sign === text) ?? { sign: text, label: text, text };
    const block = blockAt(square, sign.block ?? 1);
    const isWhole = block.every((each) => signAt(grid, each) === text && !taken.has(nameOf(each)));
    const squares = isWhole ? block : [square];
    for (const each of squares) taken.add(nameOf(each));
    return { sign, squares, names: squares.map(nameOf) };
  });
}
