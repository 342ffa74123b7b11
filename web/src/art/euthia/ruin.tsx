/** What is left where a site has been destroyed. */

import { type Colour, SIGILS, Site } from "./props.tsx";
import { places, stamp } from "./stamp.ts";

export function Void() {
  return (
    <g class="fabled">
      <path
        class="crag"
        d="M-44-12l10-16 17-4L-2-47l15 11 19 6 12 19-4 16 2 17-20 10L4 47l-17-11-20-7-10-18 3-11z"
      />
      <path class="dusk" d="M-44-12l10-16 17-4L-2-47l15 11 19 6 12 19-4 16H-40z" />
      <path class="pitch" d="M-41 0l9-15 16-3L-2-32l14 11 18 4L40-1l1 22-19 10L4 46l-17-11-19-7-10-17z" />
      <path class="scratch" d="M-34-28l2 13M-17-32l1 14M-2-47v15M13-36l-1 15M32-30l-2 13" />
      <path class="rune faint" d="M-22 8q4-17 24-14M22 6Q18 25-3 23M-9 11q2-9 13-7" />
    </g>
  );
}

export const abyss = (colour: Colour) =>
  function Abyss() {
    return (
      <Site>
        <path
          class="veil"
          d="M-27 14Q-22-10-31-32q9 5 12 14 0-19 8-29Q0-56 11-47q8 10 8 29 3-9 12-14Q22-10 27 14z"
        />
        <path
          class="crag"
          d="M-46 13l9-13 15-1 8-6 15 3 14-3 9 7 14 1 8 12-9 13-16 3-9 8-16-2-12 1-7-8-15-3z"
        />
        <path
          class="pitch"
          d="M-38 13l8-7 12 1 6-6 13 3 12-3 8 7 11-1 7 6-8 8-13 1-8 8-13-3-11 2-6-7-12-2z"
        />
        <path
          class="tint bare"
          d="M-25 17l10-2-2-9 8 6 3-13 6 12 7-11 2 12 8-6-1 9 10 2-10 3-7 7-12-3-10 2-5-6z"
        />
        <path class="tint" d={stamp(SIGILS[colour], places([0, -27, 1.35]))} />
      </Site>
    );
  };
