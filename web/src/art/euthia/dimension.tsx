/** The hexes of the Arcane Dimension. */

import type { Cell } from "../../api/types.ts";
import { randomFrom } from "../../board/paths.ts";
import { Clump, Halo, Site, STAR } from "./props.tsx";
import { places, stamp } from "./stamp.ts";

export function Arcane({ cell }: { cell: Cell }) {
  const turn = Math.round(randomFrom(`${cell.id} arcane`)() * 360);
  return (
    <g class="fabled" transform={`rotate(${turn})`}>
      <circle class="clearing" r="38" />
      <circle class="rune dotted faint" r="33" />
      <path class="rune faint" d="M0-25l22 37h-44z" />
    </g>
  );
}

export function Rift({ cell }: { cell: Cell }) {
  const random = randomFrom(`${cell.id} rift`);
  const stars = [-32, -16, 0, 16, 32].map((y) => ({ x: random() * 60 - 30, y, size: 0.2 + random() * 0.3 }));
  return (
    <g class="fabled">
      <path class="rune faint" d="M-8-46l9 17-10 13L7-2-3 14l12 12-4 20M7-2l17-7 16 5M-3 14l-19 2-14-9" />
      <path class="tint" d={stamp(STAR, stars)} />
    </g>
  );
}

export function Crystal() {
  return (
    <Site>
      <Halo y={-6} radius={42} />
      <Clump of="shard" at={places([-23, 19, 1.3], [24, 19, 1.45])} />
      <Clump of="shard" at={places([0, 22, 2.5])} />
      <path class="gleam" d="M-15-20L-1-46v26L-5 20z" />
      <Clump of="boulder" at={places([-15, 28, 0.9], [15, 29, 0.75])} />
    </Site>
  );
}

export function Entity() {
  return (
    <Site>
      <Halo y={-6} radius={43} />
      <path
        class="murk"
        d="M-24-10q-16 8-17 26 7-11 19-12-6 14 2 26-1-13 9-19 1 16 11 25 10-9 11-25 10 6 9 19 8-12 2-26 12 1 19 12-1-18-17-26l11-19-16 3-4-17-9 9-6-15-6 15-9-9-4 17-16-3z"
      />
      <path class="linen" d="M-20-14q20-23 40 0-20 20-40 0z" />
      <circle class="tint" cy="-15" r="9" />
      <path class="soot bare" d="M0-23q6 8 0 16-6-8 0-16z" />
    </Site>
  );
}

export function Barrier() {
  return (
    <Site>
      <Halo y={-2} radius={45} />
      <path class="veil" d="M-34 24v-46L0-46l34 24v46L0 34z" />
      <path
        class="rune"
        d="M-34-22L0-46l34 24M0-46v20l-15 9v18L0 10l15-9v-18L0-26M-15-17l-19-5M15-17l19-5M-15 1l-19 12M15 1l19 12M0 10v24"
      />
      <path class="soot" d="M-43 27l3-47 5-11 5 11 3 47zM43 27l-3-47-5-11-5 11-3 47z" />
      <path class="tint bare" d={stamp(STAR, places([0, -8, 1], [-35, -10, 0.5], [35, -10, 0.5]))} />
    </Site>
  );
}

export function Relic() {
  return (
    <Site>
      <Halo y={-14} radius={33} />
      <ellipse class="shade" cx="3" cy="27" rx="25" ry="6" />
      <path class="boulder" d="M-20 28l8-8V10l-7-6h38l-7 6v10l8 8z" />
      <path class="gold" d="M-17-36h34q1 21-13 24v8l8 6h-24l8-6v-8q-14-3-13-24z" />
      <path class="dusk" d="M8-36h9q1 21-13 24v8l8 6H2v-15q7-7 6-23z" />
      <path class="linen bare" d={stamp(STAR, places([-28, -18, 0.6], [28, -24, 0.7], [0, -45, 0.6]))} />
    </Site>
  );
}
