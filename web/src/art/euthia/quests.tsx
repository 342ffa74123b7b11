/** What the adventures and the campaign add: three figures, and the centres of the Legends' tiles. */

import { Hub } from "./hubs.tsx";
import { Clump, Eyes, Halo, STAR } from "./props.tsx";
import { places, stamp } from "./stamp.ts";

export function StoneHead() {
  return (
    <g class="fabled inked centre">
      <ellipse class="shade" cx="4" cy="36" rx="38" ry="11" />
      <path
        class="menhir"
        d="M-29 38l3-24-7-4v-20l5-3 2-24 11-10h30l11 10 2 24 5 3v20l-7 4 3 24q-29 8-58 0z"
      />
      <path class="dusk" d="M15-47l11 10 2 24 5 3v20l-7 4 3 24-15 3 5-60z" />
      <path class="moss" d="M-27-27l1-10 11-10H8q-3 8-12 7-3 8-12 5-3 8-11 8z" />
      <path class="soot bare" d="M-22-21h44v5L7-8 0-17l-7 9-15-8z" />
      <Eyes y={-16} paint="gold" />
      <path class="boulder" d="M-4-18h8l6 26h-20z" />
      <path class="soot" d="M-14 18q14-5 28 0l-4 10h-20z" />
    </g>
  );
}

export function Ghost() {
  return (
    <g class="fabled inked centre">
      <Halo y={-6} radius={46} />
      <path class="timber" d="M-44 16l14 6 8-7 9 10 31-2 7-8 20-4Q38 42 6 42h-26q-19-5-24-26z" />
      <path class="scratch" d="M-36 30q36 8 72-2" />
      <path
        class="glass"
        d="M-17-26h34q2 14 15 22-7 6-14 2 2 14-5 28l-7-9-7 12-6-12-9 7q-4-14-2-26-7 4-14-2 13-8 15-22z"
      />
      <path class="slate" d="M-31-27q10-3 13-14 18-15 36 0 3 11 13 14-31 6-62 0z" />
      <path class="soot bare" d="M-12-18h8v9h-8zM4-18h8v9H4zM-4 8q-1-11 4-11t4 11z" />
    </g>
  );
}

export function Runestone() {
  return (
    <g class="fabled inked centre">
      <Halo y={-4} radius={44} />
      <ellipse class="shade" cx="4" cy="35" rx="32" ry="9" />
      <path class="basalt" d="M-24 36l-4-50 10-25 22-7 19 19 2 63q-25 7-49 0z" />
      <path class="dusk" d="M4-46l19 19 2 63-13 3 2-62z" />
      <path class="ripple bold" d="M-10 24v-52L7-16-10-3 8 22" />
    </g>
  );
}

export function ElementalRitual() {
  return (
    <Hub>
      <Halo y={-14} radius={48} />
      <Clump of="menhir" at={places([-30, 14, 1.5], [30, 14, 1.5])} />
      <path class="boulder" d="M-20 32l6-26h28l6 26q-20 6-40 0zM-22-2h44v9h-44z" />
      <path class="tint" d="M0-62l20 32L0-6l-20-24z" />
      <path class="gleam" d="M0-62v56l-20-24z" />
    </Hub>
  );
}

export function RuinedLibrary() {
  return (
    <Hub>
      <path class="hide" d="M-30-24h44l16 22v28h-60z" />
      <path class="sand" d="M-37-26h11v52h-11zM26 26V-8l5 5 6-9v38zM-42-26L-4-56l14 12-6 6 9 12z" />
      <path class="sand" d="M-40 24q40 7 80 0v7q-40 11-80 0z" />
      <path class="linen" d="M0-4q-10-9-22-6v24q12-3 22 6 10-9 22-6v-24Q10-13 0-4z" />
      <path class="scratch" d="M0-4v24M-17-2l11 3M-17 5l11 3M17-2L6 1M17 5L6 8" />
    </Hub>
  );
}

export function DarkBarrier() {
  return (
    <Hub>
      <Halo y={-10} radius={50} />
      <path class="murk" d="M-38 24C-46-66 46-66 38 24q-38 16-76 0z" />
      <path class="rune" d="M-38-2q38 14 76 0M-26-32q26 9 52 0M0-44v76" />
      <path class="tint" d={stamp(STAR, places([0, -10, 2.2]))} />
      <Clump of="shard" at={places([-36, 30, 1.2], [36, 30, 1.2])} />
    </Hub>
  );
}
