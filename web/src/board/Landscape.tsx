/**
 * The ground and the wilds round it. Shapes are drawn here, and a game's palette colours them.
 * Like shapes share one path: a thousand elements would make a phone stutter.
 */

import type { Cell } from "../api/types.ts";
import { around, CELL, grown, type Spot, spotsOf } from "./geometry.ts";
import { at, outline, polygon, randomFrom } from "./paths.ts";
import { Roads } from "./Roads.tsx";
import { useView } from "./view.ts";
import { Woods } from "./Woods.tsx";

/** How far the wilds reach beyond the boards. */
const WILDS = 30 * CELL;

export function Landscape() {
  const { bareBoards, layout, art } = useView();
  const { box, grows } = layout.value;
  const { Wilds, Forest } = art.value;
  const cells = bareBoards.value.flatMap((board) => board.cells).filter(({ hub }) => !hub);
  const where = (test: (cell: Cell) => boolean) =>
    spotsOf(
      layout.value,
      cells.filter(test).map(({ id }) => id),
    );
  const terrains = [...new Set(cells.flatMap(({ terrain, hidden }) => (hidden ? [] : terrain)))];
  const land = where(({ hidden }) => !hidden);
  const edge = outline(land);
  const everywhere = grown(box, WILDS);
  return (
    <g>
      <Paints />
      <rect class="wilds" {...everywhere} />
      {Wilds ? <Wilds layout={layout.value} /> : <path class="verge" d={edge} />}
      <path class="fog" d={tiles(where(({ hidden }) => Boolean(hidden)))} />
      {terrains.map((name) => (
        <Terrain key={name} name={name} spots={where(({ terrain, hidden }) => terrain === name && !hidden)} />
      ))}
      <rect {...everywhere} fill="url(#mottle)" />
      <Roads />
      <rect class="grain" {...everywhere} fill="url(#grain)" />
      <path class="grid" d={tiles(land)} />
      <path class="edge" d={edge} />
      {!Wilds && !grows && <Woods box={box} Forest={Forest} />}
    </g>
  );
}

const tiles = (spots: Spot[]) => spots.map((spot) => polygon(spot)).join("");

function Terrain({ name, spots }: { name: string; spots: Spot[] }) {
  // Each cell draws its own numbers, and so keeps its looks when others are added.
  const sources = new Map(spots.map((spot) => [spot, randomFrom(`${at(spot)} ${name}`)]));
  const random = (spot: Spot) => sources.get(spot)?.() ?? 0;
  const some = (share: number) => spots.filter((spot) => random(spot) < share);
  const strewn = (share: number, shape: string) => {
    const place = (spot: Spot) => around(spot, 12 + random(spot) * 26, random(spot) * 2 * Math.PI);
    return some(share)
      .map((spot) => `M${at(place(spot))}${shape}`)
      .join("");
  };
  const tuft = "q-1-5-5-8m7 8q0-7 1-11m1 11q2-5 6-7";
  return (
    <g class="terrain" data-terrain={name}>
      <path class="soil" d={tiles(spots)} />
      <path class="shade" d={tiles(some(0.45))} />
      <path class="shade" d={tiles(some(0.45))} />
      <path class="tuft" d={strewn(0.7, tuft) + strewn(0.7, tuft)} />
      <path class="speck" d={strewn(0.22, "h.1m6 3h.1m-8 4h.1")} />
    </g>
  );
}

/** Noise is costly, so it is computed for one tile of each pattern and repeated. */
function Paints() {
  const noise = (id: string, side: number, frequency: string, matrix: string) => (
    <pattern id={id} width={side} height={side} patternUnits="userSpaceOnUse">
      <filter id={`${id}-noise`} x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
        <feTurbulence type="fractalNoise" baseFrequency={frequency} numOctaves="2" stitchTiles="stitch" />
        <feColorMatrix values={matrix} />
      </filter>
      <rect width={side} height={side} filter={`url(#${id}-noise)`} />
    </pattern>
  );
  return (
    <defs>
      {noise("mottle", 700, "0.005", "0 0 0 0 0.85  0 0 0 0 0.8  0 0 0 0 0.35  0.9 0 0 0 -0.38")}
      {noise("grain", 200, "0.16 0.07", "0 0 0 0 0  0 0 0 0 0.08  0 0 0 0 0  0.75 0 0 0 -0.26")}
      <radialGradient id="sheen" cx="0.34" cy="0.24" r="0.9">
        <stop offset="0" stop-color="#fff" stop-opacity="0.34" />
        <stop offset="0.45" stop-color="#fff" stop-opacity="0" />
        <stop offset="0.5" stop-opacity="0" />
        <stop offset="1" stop-opacity="0.5" />
      </radialGradient>
    </defs>
  );
}
