/** The small things that the larger drawings are made of. Each stands on its origin, lit from the left. */

import type { ComponentChildren } from "preact";
import type { Place } from "../place.ts";
import { places, stamp } from "./stamp.ts";

export const STAR = "m0-10q1.5 8.5 10 10-8.5 1.5-10 10-1.5-8.5-10-10 8.5-1.5 10-10z";
export const REEDS = "q-1-7-5-11m7 11q0-9 1-15m2 15q1-6 5-10";
export const RIPPLE = "m-8 0q4 3 8 0 4 3 8 0";
export const SWIRL = "q-4-2-2-5 4-4 8 1 3 7-5 10-10 2-12-8-1-12 12-14";

const SHADOW = "m-10 1c0-5 26-5 26 0s-26 5-26 0z";

/** Each thing's outline, then its side that is turned from the light. */
const THINGS = {
  pine: [
    "m-11 0l7-11h-4l6-10h-3l5-13 5 13h-3l6 10h-4l7 11q-11 3-22 0z",
    "m1 1.5l-1-35.5 5 13h-3l6 10h-4l7 11z",
  ],
  oak: [
    "m-2 1v-6c-13 2-16-10-9-14-2-12 15-15 18-5 10 1 10 11 6 13 0 6-6 7-11 6v6z",
    "m-2 1v-6q12-5 9-19c10 1 10 11 6 13 0 6-6 7-11 6v6z",
  ],
  snag: [
    "m-4 1l2-12-8-6-3-9 5 7 6 3-1-8 3-9v9l2 6 5-4 2-8 1 9-8 9 2 13z",
    "m1 1l-1-15 7-8 2-8 1 9-8 9 2 13z",
  ],
  boulder: ["m-10 1l2-9 6-5 8 2 4 6v6q-10 3-20 0z", "m6-11l4 6v6l-9 1.5 1-9z"],
  menhir: ["m-6 1l-1-17 3-10 7-2 4 9-1 20q-6 2-12 0z", "m3-28l4 9-1 20-5 1 2-19z"],
  shard: ["m-3 1l-4-18 7-12 7 12-4 18z", "m0-29l7 12-4 18h-3l1-18z"],
} as const;

export type Thing = keyof typeof THINGS;

/** Things of one kind. Those that overlap belong in separate clumps, the nearest last. */
export function Clump({ of: thing, at: spots }: { of: Thing; at: Place[] }) {
  const [body, far] = THINGS[thing];
  return (
    <>
      <path class="shade" d={stamp(SHADOW, spots)} />
      <path class={thing} d={stamp(body, spots)} />
      <path class="dusk" d={stamp(far, spots)} />
    </>
  );
}

const GLADE =
  "M-46-6q-5-14 8-20 2-11 16-11Q-14-51 0-48q14-3 20 9 16 0 18 14 12 6 7 19 6 12-2 20 1 14-14 17Q25 44 11 42 0 52-11 41q-16 2-19-11-15-3-13-17-8-8-3-19z";
const VERGE = places([-38, 27, 0.7], [-12, 45, 0.75], [15, 44, 0.6], [39, 26, 0.7]);

/** What matters to play is inked, on a ground of its own. A piece hides its foot, so it is known by its top. */
export function Site({ children }: { children: ComponentChildren }) {
  return (
    <g class="fabled inked">
      <path class="glade" d={GLADE} />
      <path class="reeds verdure" d={stamp(REEDS, VERGE)} />
      {children}
    </g>
  );
}

/** A light in the terrain's own hue. */
export function Halo({ y = -8, radius = 40 }: { y?: number; radius?: number }) {
  return (
    <>
      <circle class="halo" cy={y} r={radius} />
      <circle class="halo" cy={y} r={radius * 0.76} />
    </>
  );
}

export function Eyes({ x = 0, y, paint }: { x?: number; y: number; paint: string }) {
  return <path class={`${paint} bare`} d={`M${x - 11} ${y - 3}l9 4q-7 5-9-4zm22 0l-9 4q7 5 9-4z`} />;
}

/** The Towers and the abysses come in colours, and each colour has a sign. */
export const SIGILS = {
  blue: "m-2-12c-15 4-13 24 2 24 6 0 10-3 12-9-10 6-20-4-14-15z",
  yellow: "m0-14l4 9 10 1-8 7 3 10-9-6-9 6 3-10-8-7 10-1z",
  red: "m0 12c-11-3-15-14-10-25 0 7 3 10 6 11l4-9 4 9c3-1 6-4 6-11 5 11 1 22-10 25z",
  green: "m0-14l11 13-11 13-11-13z",
};

export type Colour = keyof typeof SIGILS;
