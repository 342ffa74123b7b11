/** SVG path data for cells, routes and the outlines of groups of cells. */

import { between, type Point, type Spot } from "./geometry.ts";

export const EVERYWHERE = "M-9999-9999H9999V9999H-9999z";

export const at = ({ x, y }: Point) => `${Math.round(x * 2) / 2} ${Math.round(y * 2) / 2}`;

export const translate = ({ x, y }: Point) => `translate(${x}px, ${y}px)`;

export const line = (points: Point[]) => `M${points.map(at).join("L")}`;

export const polygon = (spot: Spot, size = 1) =>
  `${line(spot.corners.map((corner) => between(spot, corner, size)))}Z`;

export const disc = ({ x, y }: Point, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

export const headingOf = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);

/** An open curve from the first point to the last, which rounds the corners between. */
export function winding([start, ...rest]: Point[]): string {
  if (!start || !rest[0]) return "";
  const bends = rest.map((point, index) => `Q${at(point)} ${at(between(point, rest[index + 1] ?? point))}`);
  return `M${at(start)}L${at(between(start, rest[0]))}${bends.join("")}`;
}

/** A closed curve that rounds every corner. */
export function smooth(points: Point[]): string {
  const midway = (index: number) => between(points.at(index - 1) as Point, points[index] as Point);
  const curves = points.map((point, index) => `Q${at(point)} ${at(midway((index + 1) % points.length))}`);
  return `M${at(midway(0))}${curves.join("")}Z`;
}

/** The same numbers in [0, 1) for the same text, so that scenery stays put from one drawing to the next. */
export function randomFrom(text: string): () => number {
  let state = [...text].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 7);
  return () => {
    state = (Math.imul(state ^ (state >>> 15), 1664525) + 1013904223) | 0;
    return (state >>> 8) / 2 ** 24;
  };
}

interface Edge {
  from: Point;
  to: Point;
  spot: Spot;
}

const meet = (a: Point, b: Point) => Math.abs(a.x - b.x) < 5 && Math.abs(a.y - b.y) < 5;

/** The edges that no two of these cells share, chained into loops. */
function borders(spots: Spot[]): Edge[][] {
  const edges = spots.flatMap((spot) =>
    spot.corners.map((to, index) => ({ from: spot.corners.at(index - 1) as Point, to, spot })),
  );
  const left = edges.filter((a) => !edges.some((b) => meet(a.from, b.to) && meet(a.to, b.from)));
  const loops: Edge[][] = [];
  while (left.length) {
    const loop: Edge[] = [];
    for (let next = 0; next >= 0; ) {
      const [edge] = left.splice(next, 1) as [Edge];
      loop.push(edge);
      next = left.findIndex((other) => meet(other.from, edge.to));
    }
    loops.push(loop);
  }
  return loops;
}

export const outline = (spots: Spot[]) =>
  borders(spots)
    .map((loop) => `${line(loop.map((edge) => edge.to))}Z`)
    .join("");

/** An uneven, rounded shape that keeps inside these cells. */
export function blob(spots: Spot[], seed: string): string {
  const random = randomFrom(seed);
  const wander = ({ from, to, spot }: Edge) =>
    [0.25, 0.75].map((share) => between(spot, between(from, to, share), 0.8 + random() * 0.2));
  return borders(spots)
    .map((loop) => smooth(loop.flatMap(wander)))
    .join("");
}
