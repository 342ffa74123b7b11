import { type Box, centreOf, clamp, type Point } from "./geometry.ts";

type Size = Pick<Box, "width" | "height">;

const EDGE = 6;

const shared = (a: number, aLength: number, b: number, bLength: number) =>
  Math.max(0, Math.round(Math.min(a + aLength, b + bLength) - Math.max(a, b)));

/** The top left of a note on the stage, on whichever side of `busy` hides the least of it. */
export function beside(busy: Box, { width, height }: Size, stage: Size): Point {
  const centre = centreOf(busy);
  const hidden = ({ x, y }: Point) =>
    shared(x, width, busy.x, busy.width) * shared(y, height, busy.y, busy.height);
  return [
    { x: centre.x - width / 2, y: busy.y - height },
    { x: centre.x - width / 2, y: busy.y + busy.height },
    { x: busy.x + busy.width, y: centre.y - height / 2 },
    { x: busy.x - width, y: centre.y - height / 2 },
  ]
    .map(({ x, y }) => ({
      x: clamp(x, EDGE, stage.width - width - EDGE),
      y: clamp(y, EDGE, stage.height - height - EDGE),
    }))
    .reduce((best, side) => (hidden(side) < hidden(best) ? side : best));
}
