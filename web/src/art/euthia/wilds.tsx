/** Round the known land lie woods in the night, and round the Dimension, stars. The palette shows either. */

import { CELL, grown, type Layout, type Point } from "../../board/geometry.ts";
import { disc, randomFrom } from "../../board/paths.ts";
import { Clump, STAR } from "./props.tsx";
import { places, stamp } from "./stamp.ts";

const REACH = 30 * CELL;

/** The side of a pattern, which stays put as the map grows. */
const SIDE = 900;
const PEAKS = places([130, 150, 1.2], [215, 175, 0.85], [690, 420, 1], [610, 445, 0.7], [330, 760, 1.1]);
const SPACING = 45;

export function Wilds({ layout }: { layout: Layout }) {
  const land = [...layout.spots.values()];
  const everywhere = grown(layout.box, REACH);
  const within = (radius: number) => land.map((spot) => disc(spot, radius)).join("");
  return (
    <g class="fabled beyond">
      <Wildwood />
      <Firmament />
      <rect class="wildwood" {...everywhere} fill="url(#wildwood)" />
      <rect class="firmament" {...everywhere} fill="url(#firmament)" />
      {[165, 125, 92].map((radius) => (
        <path key={radius} class="haze" d={within(radius)} />
      ))}
    </g>
  );
}

function Wildwood() {
  const random = randomFrom("wildwood");
  const isWooded = ({ x, y }: Point) =>
    Math.sin((2 * Math.PI * (x + 2 * y)) / SIDE) + Math.cos((2 * Math.PI * (2 * x - y)) / SIDE) >
      random() - 0.7 && PEAKS.every((peak) => Math.hypot(x - (peak.x ?? 0), y + 20 - (peak.y ?? 0)) > 105);
  const steps = Array.from({ length: SIDE / SPACING }, (_, index) => index * SPACING);
  const pines = steps
    .flatMap((y) =>
      steps.map((x) => ({ x: x + random() * 34, y: y + random() * 30, size: 1.1 + random() * 0.6 })),
    )
    .filter(isWooded);
  // A tree that the pattern's edge cuts goes on at the opposite edge.
  const wrapped = pines
    .flatMap((pine) => (pine.y < 60 ? [pine, { ...pine, y: pine.y + SIDE }] : pine))
    .flatMap((pine) => (pine.x < 20 ? [pine, { ...pine, x: pine.x + SIDE }] : pine))
    .flatMap((pine) => (Math.abs(pine.x - SIDE + 15) < 15 ? [pine, { ...pine, x: pine.x - SIDE }] : pine));
  return (
    <pattern id="wildwood" width={SIDE} height={SIDE} patternUnits="userSpaceOnUse">
      <path class="crag" d={stamp("m-85 0l40-52 12 6 33-52 26 44 12-5 47 59q-85 16-170 0z", PEAKS)} />
      <path class="dusk" d={stamp("m0-98l26 44 12-5 47 59-66 8-22-42 10-20z", PEAKS)} />
      <Clump of="pine" at={wrapped} />
    </pattern>
  );
}

function Firmament() {
  const random = randomFrom("firmament");
  const along = () => 10 + random() * (SIDE - 20);
  const stars = Array.from({ length: 110 }, () => ({
    x: along(),
    y: along(),
    size: 0.2 + random() ** 3 * 0.7,
  }));
  return (
    <pattern id="firmament" width={SIDE} height={SIDE} patternUnits="userSpaceOnUse">
      <path class="starlight" d={stamp(STAR, stars)} />
    </pattern>
  );
}
