import { type Box, centreOf, distance, type Point } from "./geometry.ts";

type Size = Pick<Box, "width" | "height">;

/** Something that a note should not hide, and how much each hidden pixel costs. */
export interface Sight extends Box {
  weight: number;
}

const EDGE = 6;
const STEP = 16;
/** The cost of each pixel between a note and its subject. */
const FARNESS = 9;

const shared = (a: number, aLength: number, b: number, bLength: number) =>
  Math.max(0, Math.min(a + aLength, b + bLength) - Math.max(a, b));

/** Evenly spaced starts, from edge to edge. */
function starts(length: number, room: number): number[] {
  const slack = Math.max(0, room - length - 2 * EDGE);
  const steps = Math.max(1, Math.ceil(slack / STEP));
  return Array.from({ length: steps + 1 }, (_, step) => Math.round(EDGE + (slack * step) / steps));
}

/** The top left for a note on the stage: near its subject, where it hides the least. */
export function placeNote({ width, height }: Size, stage: Size, subject: Point, sights: Sight[]): Point {
  let best = { x: EDGE, y: EDGE, cost: Number.POSITIVE_INFINITY };
  for (const y of starts(height, stage.height)) {
    for (const x of starts(width, stage.width)) {
      let cost = FARNESS * distance(subject, centreOf({ x, y, width, height }));
      for (const sight of sights) {
        cost +=
          sight.weight * shared(x, width, sight.x, sight.width) * shared(y, height, sight.y, sight.height);
      }
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return best;
}
