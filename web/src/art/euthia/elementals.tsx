/** Each elemental rises from a ring of runes, and has an outline of its own. */

import type { ComponentChildren } from "preact";
import { Eyes, Halo, Site } from "./props.tsx";

function Summoned({ children }: { children: ComponentChildren }) {
  return (
    <Site>
      <Halo y={-4} radius={43} />
      <ellipse class="shade" cy="25" rx="29" ry="9" />
      <ellipse class="rune dotted" cy="25" rx="34" ry="13" />
      {children}
    </Site>
  );
}

export function Air() {
  return (
    <Summoned>
      <path
        class="tint"
        d="M-32-31c6-14 58-14 64 0q1 7-7 11 2 8-7 13 1 7-7 12 1 6-5 10 0 7 4 12Q-6 23-7 13q-7-4-6-10-8-5-6-11-9-5-7-12-7-4-6-11z"
      />
      <path
        class="dusk"
        d="M-23-31c8-8 38-8 46 0-8 7-38 7-46 0zM25-20q2 8-7 13 1 7-7 12 1 6-5 10l-4 2Q15-3 17-19z"
      />
      <path class="scratch" d="M-19-8Q-4 0 12-4M-13 3Q-4 8 6 6M-7 13l8 2" />
      <path class="ripple" d="M-40-12q2 9 14 13M39-10q-2 10-15 15M-29 9q4 6 13 8" />
      <Eyes y={-16} paint="soot" />
    </Summoned>
  );
}

export function Earth() {
  return (
    <Summoned>
      <path class="ochre" d="M-18 27l3-20h30l3 20H5L0 16l-5 11z" />
      <path class="ochre" d="M-25-25l12-7h26l12 7-5 23-7 13h-26l-7-13z" />
      <path
        class="ochre"
        d="M-22-29l-13 5-6 16 3 6-3 13 8 6 9-5-2-14 5-10zM22-29l13 5 6 16-3 6 3 13-8 6-9-5 2-14-5-10z"
      />
      <path class="dusk" d="M22-29l13 5 6 16-3 6 3 13-8 6-1-26zM8-16l13 3-1 11-7 13H2z" />
      <path class="moss" d="M-22-30l-14 6-2 7 7-3 4 3 6-5zM22-30l14 6 2 7-7-4-5 2-5-3z" />
      <path class="ochre" d="M-14-36l7-9H7l7 9-2 18-12 4-12-4z" />
      <path class="soot bare" d="M-13-35L0-31l13-4-1 10h-24z" />
      <path class="rune" d="M-5-8l5 5 6-4M0-3v8" />
      <Eyes y={-30} paint="tint" />
    </Summoned>
  );
}

export function Fire() {
  return (
    <Summoned>
      <path
        class="tint"
        d="M0 27C-30 26-39-2-29-24q2 10 9 12C-24-30-10-36-3-51 0-38 12-38 14-24q6-4 7-12C40-14 36 26 0 27z"
      />
      <path
        class="lamp"
        d="M0 24C-18 22-23 6-19-5l5 3c-3-15 6-20 11-31 3 11 12 12 13 25l8-6C25 4 20 22 0 24z"
      />
      <path class="linen bare" d="M0 23C-11 20-7 10 0 3c5 7 11 17 0 20z" />
      <Eyes x={-1} y={-11} paint="soot" />
    </Summoned>
  );
}

export function Water() {
  return (
    <Summoned>
      <path
        class="tint"
        d="M-36 23C-22 10-36-8-24-28-12-48 22-48 33-26q3 10-4 15 0-9-9-9C8-14 14 12 36 23q-36 11-72 0z"
      />
      <path class="dusk" d="M20-20C8-14 14 12 36 23L4 28C-4 10 2-18 20-20z" />
      <path
        class="linen"
        d="M-24-28C-12-48 22-48 33-26q3 10-4 15 0-9-9-9 1-7-7-7-2-7-10-4-5-6-11-1-8-3-16 4z"
      />
      <path class="ripple" d="M-20-6q3 14-4 25M-10 2q1 11-3 20M34-3v.1M29 4v.1M39 5v.1" />
      <Eyes x={-6} y={-18} paint="soot" />
    </Summoned>
  );
}

export function Corrupted() {
  return (
    <Summoned>
      <path
        class="murk"
        d="M0 28l-9-13-13 7 3-15-19 1 13-13-15-12 17-1q-10-14-3-27 3 13 15 14L0-42l11 11q12-1 15-14 7 13-3 27l17 1L25-5 38 8 19 7l3 15-13-7z"
      />
      <path class="rune" d="M-10-5l5 5 5-4 5 4 5-5M0 4v11" />
      <Eyes y={-18} paint="lamp" />
    </Summoned>
  );
}
