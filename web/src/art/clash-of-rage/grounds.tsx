/** The floor of each territory. It is round, since a turned board turns its hexes, and has no outlines. */

import type { Cell } from "../../api/types.ts";
import { around, type Point } from "../../board/geometry.ts";
import { randomFrom, smooth } from "../../board/paths.ts";
import { type Place, put } from "../place.ts";
import { Cypress, Ruin, Stump, Tree } from "./props.tsx";

/** An uneven oval. */
export function patch(centre: Point, radius: number, random: () => number, flatness = 1): string {
  const corner = (index: number) => {
    const { x, y } = around({ x: 0, y: 0 }, radius * (0.8 + random() * 0.3), (index * Math.PI) / 5);
    return { x: centre.x + x, y: centre.y + y * flatness };
  };
  return smooth(Array.from({ length: 10 }, (_, index) => corner(index)));
}

function Poppies(place: Place) {
  return <path class="poppies" transform={put(place)} d="M0-4h.1m7-4h.1m-13-2h.1m5-5h.1m11 13h.1m-19 0h.1" />;
}

function Knoll(place: Place) {
  return (
    <g transform={put(place)}>
      <path class="turf" d="M-19 0q9-17 19-15 9 1 19 15-19 3-38 0z" />
      <path class="dusk" d="M0-15q9 1 19 15L5 1.5Q8-8 0-15z" />
    </g>
  );
}

const COUNTRYSIDES = [
  { kind: "wood", things: [Tree, Tree, Cypress] },
  { kind: "autumn", things: [Tree, Tree, Knoll] },
  { kind: "downs", things: [Knoll, Knoll, Poppies, Cypress] },
  { kind: "ruins", things: [Ruin, Cypress, Poppies] },
  { kind: "burnt", things: [Stump, Stump, Ruin] },
];

/** From the back, and clear of the middle, where an army stands. */
const PLOTS = [
  { x: 2, y: -25 },
  { x: -21, y: -13 },
  { x: 24, y: -9 },
  { x: -24, y: 25 },
  { x: 21, y: 31 },
];

export function Plain({ cell }: { cell: Cell }) {
  const random = randomFrom(`${cell.y} ${cell.id} plain`);
  const any = <T,>(among: T[]) => among[Math.floor(random() * among.length)] as T;
  const { kind, things } = any(COUNTRYSIDES);
  return (
    <g class="painted" data-countryside={kind}>
      <path class="undergrowth" d={patch({ x: 0, y: 0 }, 46, random)} />
      <path class="undergrowth" d={patch({ x: 0, y: 0 }, 32, random)} />
      {PLOTS.filter(() => random() < 0.8).map(({ x, y }) => {
        const Thing = any(things);
        return <Thing key={y} x={x + random() * 8 - 4} y={y} size={0.62 + random() * 0.24} />;
      })}
      <text class="place-name" y="41">
        {cell.name}
      </text>
    </g>
  );
}

export function Plaza() {
  return (
    <g class="painted">
      <circle class="paving" r="45" />
      <circle class="flagstones" r="39" pathLength="48" />
    </g>
  );
}

export function Cinders({ cell }: { cell: Cell }) {
  const random = randomFrom(`${cell.id} cinders`);
  return (
    <g class="painted" data-countryside="burnt">
      <path class="undergrowth" d={patch({ x: 0, y: 0 }, 48, random)} />
      <path class="shade" d={patch({ x: 0, y: 4 }, 40, random)} />
      <path class="embers" d="M-8 33l-6 5 2 6m-2-6-9-1M14 32l5 6h7m-7 0-3 6M-38 6l-5-5M39 4l4-7" />
    </g>
  );
}

export function Clearing() {
  return (
    <g class="painted">
      <circle class="shade" r="44" />
      <circle class="runes" r="40" pathLength="60" />
    </g>
  );
}
