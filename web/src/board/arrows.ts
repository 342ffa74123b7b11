/** The arrow that shows a way from cell to cell. */

import { around, between, CELL, distance, type Point } from "./geometry.ts";
import { at, headingOf, winding } from "./paths.ts";

const EDGE = 40;
const LANE = CELL / 2;
const BEND = 24;
const RIGHT = Math.PI / 2;

/** One that `leaps` runs beside the road, so that it hides nothing of the things that it passes. */
export function arrow(way: Point[], leaps: boolean): { shaft: string; head: string } {
  const points = leaps ? beside(way) : along(way);
  const [before, tip] = points.slice(-2) as [Point, Point];
  const barb = (side: number) => at(around(tip, 10, headingOf(tip, before) + side));
  return { shaft: winding(points), head: `M${barb(0.75)}L${at(tip)} ${barb(-0.75)}` };
}

const headingsOf = (way: Point[]) => way.slice(1).map((to, index) => headingOf(way[index] as Point, to));

function along(way: Point[]): Point[] {
  const headings = headingsOf(way);
  const tail = around(way[0] as Point, EDGE, headings[0] ?? 0);
  return [tail, ...way.slice(1, -1), around(way.at(-1) as Point, -EDGE, headings.at(-1) ?? 0)];
}

function beside(way: Point[]): Point[] {
  const [start, end, headings] = [way[0] as Point, way.at(-1) as Point, headingsOf(way)];
  const [first = 0, last = 0] = [headings[0], headings.at(-1)];
  // Inside the first bend, or else under the trays, since their badges are on top.
  const bend = headings.map((heading) => Math.round(Math.sin(heading - first))).find(Boolean);
  const side = RIGHT * (bend ?? (Math.cos(first) < -0.5 ? -1 : 1));
  const corners = way.slice(1, -1).flatMap((point, index) => {
    const [into = 0, out = 0] = headings.slice(index);
    return into === out ? [] : around(around(point, LANE, into + side), LANE, out + side);
  });
  // Inside a hairpin, the lane would go there and back on one line.
  const kept = corners.filter((corner) => corners.filter((other) => distance(corner, other) < 1).length < 2);
  const lane = [
    around(around(start, LANE, first + side), 8, first),
    ...kept,
    around(around(end, LANE, last + side), -14, last),
  ];
  const tight = (point: Point, index: number) =>
    [lane[index - 1], point, lane[index + 1]].flatMap((other) =>
      other ? between(point, other, Math.min(0.4, BEND / distance(point, other))) : [],
    );
  return [around(start, EDGE - 2, first + side), ...lane.flatMap(tight), around(end, 22, last + side)];
}
