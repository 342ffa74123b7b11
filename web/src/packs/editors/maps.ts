/** A map of squares, whose paths are arrows. */

import type { Board, Road, Sign } from "../../api/types.ts";
import type { Square } from "../../trays/squares.ts";
import { featuresOf } from "./boards.ts";
import { type Grid, nameOf, signAt, squareNamed, squaresIn, withSign } from "./grids.ts";

/** By heading. */
const STEPS: Square[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export const signOn = (grid: Grid, signs: Sign[], name: string) =>
  signs.find(({ sign }) => sign === signAt(grid, squareNamed(name)));

export const arrowTowards = (signs: Sign[], heading: number) =>
  signs.find((sign) => sign.heading === heading % STEPS.length)?.sign ?? "";

function beyond(name: string, heading: number): string {
  const [[column, row], [right, down]] = [squareNamed(name), STEPS[heading] as Square];
  return nameOf([column + right, row + down]);
}

/** A path along a trail, each arrow pointing at the next. It leaves buildings standing, and joins a path that it meets. */
export function paved(grid: Grid, signs: Sign[], trail: string[]): Grid {
  let [map, here, heading] = [grid, trail[0] ?? "", 0];
  const isOpen = (name: string) => signOn(grid, signs, name) === signs[0];
  for (const to of trail) {
    while (here !== to) {
      const [[x, y], [column, row]] = [squareNamed(here), squareNamed(to)];
      heading = column > x ? 1 : column < x ? 3 : row > y ? 2 : 0;
      if (isOpen(here) || signOn(grid, signs, here)?.heading != null) {
        map = withSign(map, [here], arrowTowards(signs, heading));
      }
      here = beyond(here, heading);
    }
  }
  return isOpen(here) ? withSign(map, [here], arrowTowards(signs, heading)) : map;
}

/** Each from an arrow that none points at, then whatever goes round in circles. */
function roadsOf(grid: Grid, signs: Sign[]): Road[] {
  const ahead = new Map(
    squaresIn(grid).flatMap((square) => {
      const heading = signOn(grid, signs, nameOf(square))?.heading;
      return heading == null ? [] : [[nameOf(square), beyond(nameOf(square), heading)] as const];
    }),
  );
  const [pointedAt, seen] = [new Set(ahead.values()), new Set<string>()];
  const starts = [...ahead.keys()].sort((a, b) => Number(pointedAt.has(a)) - Number(pointedAt.has(b)));
  return starts.flatMap((start) => {
    if (seen.has(start)) return [];
    // It comes out of a building that stands beside it.
    const beside = STEPS.map((_, heading) => beyond(start, heading));
    const cells = beside
      .filter((name) => signOn(grid, signs, name)?.icon && !pointedAt.has(name))
      .slice(0, 1);
    for (let at: string | undefined = start; at; at = ahead.get(at)) {
      const isAgain = cells.includes(at);
      cells.push(at);
      seen.add(at);
      if (isAgain) break;
    }
    return { cells };
  });
}

export function boardOf(grid: Grid, signs: Sign[], trails: string[][]): Board {
  const places = squaresIn(grid).map(([x, y]) => {
    const id = nameOf([x, y]);
    return { id, x, y, sign: signOn(grid, signs, id) };
  });
  return {
    id: "",
    shape: "square",
    cells: places.map(({ id, x, y, sign }) => ({
      id,
      name: id,
      x: x + 0.5,
      y: y + 0.5,
      terrain: sign?.kind ?? "",
    })),
    features: places.flatMap(({ id, sign }) => (sign ? featuresOf(sign, id) : [])),
    roads: [...roadsOf(grid, signs), ...trails.map((cells): Road => ({ cells, kind: "trail" }))],
  };
}
