/** Hexes without a site. They have no ink, and stay quiet so that the sites stand out. */

import type { Cell } from "../../api/types.ts";
import { randomFrom } from "../../board/paths.ts";
import type { Place } from "../place.ts";
import { Clump, REEDS, RIPPLE, type Thing } from "./props.tsx";
import { places, stamp } from "./stamp.ts";

const PATCH = "m-30 0c0-12 18-16 32-14s30 4 28 15-20 14-33 13-27-4-27-14z";
const BLOSSOMS = "h.1m6-3h.1m-11-2h.1m9 9h.1m-12-1h.1";
const CLOUD = "m-26 6c-8-2-6-12 3-11 1-10 14-12 19-5 7-7 19-3 19 5 12-2 16 9 8 11z";

/** From the back to the front. */
const ROWS = [
  places([-13, -20, 0.8], [9, -24, 0.85]),
  places([-32, 2, 0.9], [-3, 0, 1.05], [29, -1, 0.95]),
  places([-19, 21, 0.95], [15, 20, 1]),
  places([-33, 29, 0.6], [-2, 44, 0.85], [32, 30, 0.65]),
];

const WOODS: Thing[][] = [["pine"], ["pine", "pine", "oak"], ["oak", "oak", "pine"]];
const LANDMARKS: Thing[] = ["oak", "oak", "boulder", "pine", "snag"];

/** A hex's own luck, which is the same at every drawing. */
function luckOf({ id, x, y }: Cell) {
  const random = randomFrom(`${x} ${id} ${y} country`);
  const stray = ({ x = 0, y = 0, size = 1 }: Place) => ({
    x: x + random() * 8 - 4,
    y: y + random() * 4 - 2,
    size: size * (0.85 + random() * 0.25),
  });
  return {
    any: <T,>(among: T[]) => among[Math.floor(random() * among.length)] as T,
    some: (spots: Place[], share = 1) => spots.filter(() => random() < share).map(stray),
  };
}

export function Forest({ cell }: { cell: Cell }) {
  const { any, some } = luckOf(cell);
  const wood = any(WOODS);
  return (
    <g class="fabled" data-season={any(["summer", "summer", "autumn"])}>
      {ROWS.map((row, index) => (
        <Clump key={index} of={any(wood)} at={some(row, 0.9)} />
      ))}
    </g>
  );
}

export function Meadow({ cell }: { cell: Cell }) {
  const { any, some } = luckOf(cell);
  return (
    <g class="fabled" data-season={any(["summer", "autumn"])}>
      <path class="clearing" d={stamp(PATCH, some(places([-10, -16, 0.95], [10, 18, 1])))} />
      <path class="blossoms" d={stamp(BLOSSOMS, some(places([-26, 10, 1], [22, 22, 1], [0, -6, 1]), 0.55))} />
      <path class="reeds" d={stamp(REEDS, some(places([-8, 38, 0.6], [28, 6, 0.6], [-4, -34, 0.6]), 0.7))} />
      <Clump of={any(LANDMARKS)} at={some(places([-24, -8, 0.8], [17, -19, 0.75]), 0.55)} />
    </g>
  );
}

export function Swamp({ cell }: { cell: Cell }) {
  const { some } = luckOf(cell);
  const pools = some(places([4, -25, 0.85], [-12, 1, 1.05], [11, 26, 0.9]));
  return (
    <g class="fabled">
      <path class="mire" d={stamp(PATCH, pools)} />
      <path class="ripple" d={stamp(RIPPLE, pools)} />
      <path class="bubbles" d={stamp(BLOSSOMS, some(places([-24, 2, 1.2], [17, -27, 1.2], [22, 27, 1])))} />
      <path class="reeds" d={stamp(REEDS, some(places([-36, 26, 1], [-16, 38, 1], [38, 18, 0.9])))} />
      <Clump of="snag" at={some(places([-24, -12, 0.95], [30, 3, 1.1]))} />
    </g>
  );
}

export function Blight({ cell }: { cell: Cell }) {
  const { some } = luckOf(cell);
  const cracks = some(places([-14, -24, 1], [16, 4, 1.2], [-10, 30, 1]));
  return (
    <g class="fabled">
      <path class="hollow" d={stamp(PATCH, some(places([6, -18, 1], [-6, 18, 1.1])))} />
      <path class="rune faint" d={stamp("m-14-3l8 4 6-3 7 5 8-2m-8 2l-2 7m-5-12l2-6", cracks)} />
      <Clump of="snag" at={some(places([-28, 8, 0.95], [17, -15, 0.9], [26, 30, 0.7]), 0.75)} />
    </g>
  );
}

export function Fog({ cell }: { cell: Cell }) {
  const { some } = luckOf(cell);
  return (
    <g class="fabled">
      <path class="mist" d={stamp(CLOUD, some(places([-9, -17, 1.05], [5, 27, 0.9])))} />
      <path class="mist" d={stamp(CLOUD, some(places([12, 3, 1.15]), 0.8))} />
    </g>
  );
}
