/** Boards made in the page, to be drawn as the server's are. Points are in cell widths. */

import type { Board, Cell, Feature, Sign } from "../../api/types.ts";
import { around, boxOf, CELL, distance, grown, type Point, spotAt } from "../../board/geometry.ts";
import type { Pair } from "./layers.ts";

const ROW = Math.sqrt(3) / 2;
export const SIXTH = Math.PI / 3;
export const ORIGIN = { x: 0, y: 0 };

export const pointOf = ([q, r]: Pair): Point => ({ x: q + r / 2, y: r * ROW });

export const hexAt = ({ x, y }: Point): Pair => {
  const r = Math.round(y / ROW);
  return [Math.round(x - r / 2), r];
};

export const sum = (a: Point, b: Point, times = 1): Point => ({ x: a.x + times * b.x, y: a.y + times * b.y });

export const turnedAbout = (point: Point, centre: Point, sixths: number) =>
  around(
    centre,
    distance(point, centre),
    Math.atan2(point.y - centre.y, point.x - centre.x) + sixths * SIXTH,
  );

export const cellAt = (cells: Cell[], point: Point) => cells.find((cell) => distance(cell, point) < 0.2);

export const spotOfCell = ({ x, y, hub }: Point & { hub?: boolean }, shape: Board["shape"] = "hex") =>
  spotAt({ x: x * CELL, y: y * CELL }, hub ? "hub" : shape);

export const boxRound = (cells: Point[], margin: number, shape?: Board["shape"]) =>
  grown(boxOf(cells.flatMap((cell) => spotOfCell(cell, shape).corners)), margin);

/** Every hex whose two coordinates are within a size, each with its pair as its id. */
export function hexesWithin(size: number, terrain = ""): Cell[] {
  const steps = Array.from({ length: 2 * size + 1 }, (_, n) => n - size);
  return steps.flatMap((r) =>
    steps.map((q) => ({ id: String([q, r]), name: `${q}, ${r}`, ...pointOf([q, r]), terrain })),
  );
}

/** A sign with an icon stands on its cell, and one without is only its ground. */
export const featuresOf = ({ label, icon, kind = "" }: Sign, cell: string): Feature[] =>
  icon ? [{ id: cell, cells: [cell], face: { title: label, icon, kind } }] : [];

/** What a sign lays, round the origin. */
export const stampOf = (sign: Sign, shape: Board["shape"] = "hex"): Board =>
  sign.board ?? {
    id: "",
    shape,
    cells: [{ id: "only", name: "", ...ORIGIN, terrain: sign.kind ?? "" }],
    features: featuresOf(sign, "only"),
  };

/** The board turned about its origin and put on a point, under names that no other part of a picture has. */
export function placed(board: Board, centre: Point, sixths: number, name: string): Board {
  const named = (id: string) => `${name}/${id}`;
  return {
    ...board,
    cells: board.cells.map((cell) => ({
      ...cell,
      id: named(cell.id),
      ...sum(centre, turnedAbout(cell, ORIGIN, sixths)),
    })),
    features: board.features?.map((each) => ({ ...each, id: named(each.id), cells: each.cells.map(named) })),
    edges: board.edges?.map((each) => ({ ...each, cells: each.cells.map(named) as [string, string] })),
  };
}

export const merged = (boards: Board[]): Board => ({
  id: "",
  shape: "hex",
  cells: [...new Map(boards.flatMap(({ cells }) => cells).map((cell) => [cell.id, cell])).values()],
  features: boards.flatMap(({ features = [] }) => features),
  edges: boards.flatMap(({ edges = [] }) => edges),
});
