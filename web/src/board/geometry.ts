/** Where things lie. Lengths are in world units, of which a cell is CELL wide. */

import type { Board, Cell } from "../api/types.ts";

export const CELL = 100;
export const HUB_RADIUS = 29;

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A cell's place. Its corners run clockwise. */
export interface Spot extends Point {
  corners: Point[];
  hub?: boolean;
}

export interface Layout {
  spots: Map<string, Spot>;
  box: Box;
  /** The boards lie with their left edge down. */
  turned: boolean;
  /** Pieces travel over land that grows. They are small, and leave it in sight. */
  grows: boolean;
}

const SHAPES = {
  hex: { sides: 6, radius: CELL / Math.sqrt(3) },
  square: { sides: 4, radius: CELL / Math.SQRT2 },
  hub: { sides: 24, radius: HUB_RADIUS },
};

const BARE = [
  { x: 0, y: 0 },
  { x: 6 * CELL, y: 6 * CELL },
];

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const around = (centre: Point, radius: number, angle: number): Point => ({
  x: centre.x + radius * Math.cos(angle),
  y: centre.y + radius * Math.sin(angle),
});

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

export function boxOf(points: Point[]): Box {
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export const grown = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

export const centreOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export function spotAt(centre: Point, shape: keyof typeof SHAPES): Spot {
  const { sides, radius } = SHAPES[shape];
  const corner = (index: number) => around(centre, radius, ((2 * index + 1) * Math.PI) / sides);
  const corners = Array.from({ length: sides }, (_, index) => corner(index));
  return { ...centre, corners, hub: shape === "hub" };
}

/** Of a drawing that would fill a whole cell. */
export const sizeOn = ({ hub }: Spot) => (hub ? (2.1 * HUB_RADIUS) / CELL : 1);

const heightOf = ({ hub, hidden }: Cell) => (hub ? 2 : 0) + (hidden ? 0 : 1);

/** From the lowest: fog, land, hubs. */
export const stacked = (cells: Cell[]) => cells.toSorted((a, b) => heightOf(a) - heightOf(b));

/** Lays the boards side by side. On an upright screen a wide lay-out is turned, its left edge down. */
export function layOut(boards: Board[], upright: boolean): Layout {
  const spots = new Map<string, Spot>();
  let left = 0;
  for (const board of boards) {
    for (const { id, x, y, hub } of stacked(board.cells)) {
      spots.set(id, spotAt({ x: (left + x) * CELL, y: y * CELL }, hub ? "hub" : board.shape));
    }
    left += Math.max(...board.cells.map((cell) => cell.x)) + 2;
  }
  // Between the chapters of a campaign there may be no board.
  const bounds = () => boxOf(spots.size ? [...spots.values()].flatMap((spot) => spot.corners) : BARE);
  const { width, height } = bounds();
  const grows = boards.some(({ grows }) => grows);
  const turned = upright && !grows && width > height;
  if (turned) {
    const turn = ({ x, y }: Point) => ({ x: y, y: -x });
    for (const [id, spot] of spots) spots.set(id, { ...turn(spot), corners: spot.corners.map(turn) });
  }
  return { spots, box: bounds(), turned, grows };
}

export const spotsOf = (layout: Layout, cells: string[] = []): Spot[] =>
  cells.flatMap((cell) => layout.spots.get(cell) ?? []);

export const hubsOf = ({ spots }: Layout) => [...spots.values()].filter(({ hub }) => hub);
