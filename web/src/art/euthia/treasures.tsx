/** A treasure's level is told by its size, and by as many stars. */

import { type Place, put } from "../place.ts";
import { Clump, Halo, Site, STAR } from "./props.tsx";
import { places, stamp } from "./stamp.ts";

const COINS = "m-12 0q5-10 12-10t12 10q-12 4-24 0z";

function Stars({ level }: { level: number }) {
  const row = Array.from({ length: level }, (_, index) => index - (level - 1) / 2);
  const arch = row.map((step) => ({ x: step * 21, y: Math.abs(step) * 9 - 41, size: 1.05 }));
  return <path class="gold" d={stamp(STAR, arch)} />;
}

function Chest({ paint, bands, ...place }: Place & { paint: string; bands: string }) {
  return (
    <g transform={put(place)}>
      <ellipse class="shade" cx="3" cy="20" rx="34" ry="8" />
      <path class={paint} d="M-27 21V-8q0-16 12-16h30q12 0 12 16v29z" />
      <path class="dusk" d="M-27-3h54v24h-54z" />
      <path class={bands} d="M-21 21V-8q0-11 5-16h6q-5 5-5 16v29zM21 21V-8q0-11-5-16h-6q5 5 5 16v29z" />
      <path class={bands} d="M-28-7h56v5H6v8l-6 4-6-4v-8h-22z" />
      <path class="scratch" d="M0-1v4" />
    </g>
  );
}

export function Purse() {
  return (
    <Site>
      <Halo y={-2} radius={34} />
      <ellipse class="shade" cx="3" cy="20" rx="27" ry="7" />
      <path class="timber" d="M-7-14l-7-12 9 2 5-4 5 4 9-2-7 12C28-4 28 22 0 22S-28-4-7-14z" />
      <path class="dusk" d="M7-14C28-4 28 22 0 22 16 15 16-2 7-14z" />
      <path class="gold" d={`M-9-16H9v5H-9z${stamp(COINS, places([24, 23, 0.9], [-25, 22, 0.6]))}`} />
      <Stars level={1} />
    </Site>
  );
}

export function Coffer() {
  return (
    <Site>
      <Halo y={-2} />
      <Chest paint="timber" bands="steel" y={1} />
      <path class="gold" d={stamp(COINS, places([29, 25, 0.9], [-28, 25, 0.8]))} />
      <Stars level={2} />
    </Site>
  );
}

export function Hoard() {
  return (
    <Site>
      <Halo y={-2} radius={45} />
      <path class="gold" d="M-45 23q5-19 18-24h54q13 5 18 24-45 18-90 0z" />
      <Chest paint="crimson" bands="gold" y={2} size={1.05} />
      <Clump of="shard" at={places([-36, 22, 0.55], [36, 23, 0.65])} />
      <Stars level={3} />
    </Site>
  );
}

export function Plundered() {
  return (
    <g class="fabled">
      <ellipse class="shade" cx="3" cy="17" rx="31" ry="7" />
      <g transform="rotate(-24 -23 -4)">
        <path class="hide" d="M-23-4v-4q0-11 10-11h24q10 0 10 11v4z" />
        <path class="crag" d="M-23-4v-3h6v-11l4-1v12h24v-12l4 1v11h6v3z" />
      </g>
      <path class="soot" d="M-23-1l5-6h36l5 6z" />
      <path class="hide" d="M-23-1h46v19h-46z" />
      <path class="crag" d="M-23-1h46v3h-6v16h-4V2H4v7h-8V2h-9v16h-4V2h-6z" />
    </g>
  );
}
