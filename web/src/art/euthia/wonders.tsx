/** The sites of magic and of great beasts. */

import { type Place, put } from "../place.ts";
import { Clump, Halo, Site, STAR, SWIRL } from "./props.tsx";
import { places, stamp } from "./stamp.ts";

export function Gate(place: Place) {
  return (
    <g transform={put(place)}>
      <path class="crag" d="M-33 28l4-8h58l4 8z" />
      <path class="boulder" d="M-28 21V-13q0-24 28-34 28 10 28 34v34z" />
      <path class="dusk" d="M0-47q28 10 28 34v34H0z" />
      <path class="scratch" d="M-28 5h56M-28-12h56M-21-32l8 7M21-32l-8 7M0-47v10" />
      <path class="tint" d="M-19 21V-12q0-17 19-25 19 8 19 25v33z" />
      <path class="ripple bold" d={stamp(SWIRL, places([-1, -4, 1.15]))} />
    </g>
  );
}

export function Portal() {
  return (
    <Site>
      <Halo y={-6} radius={43} />
      <Gate y={-2} />
    </Site>
  );
}

export function Ritual() {
  return (
    <Site>
      <ellipse class="halo" cy="8" rx="44" ry="30" />
      <ellipse class="rune dotted" cy="10" rx="24" ry="13" />
      <Clump of="menhir" at={places([-13, -8, 1.05], [13, -8, 1.05], [-34, 5, 1], [34, 5, 1])} />
      <path class="menhir" d="M-23-32l1-10 43-1 2 10z" />
      <path class="tint bare" d={stamp(STAR, places([0, -16, 0.9], [0, 9, 0.6]))} />
      <Clump of="menhir" at={places([-24, 32, 0.8], [24, 32, 0.8])} />
    </Site>
  );
}

export function Roost() {
  return (
    <Site>
      <Halo y={-12} radius={35} />
      <ellipse class="shade" cx="3" cy="29" rx="31" ry="8" />
      <path class="boulder" d="M-27 30l9-12 1-20h34l3 17 8 15q-28 7-55 0z" />
      <path class="dusk" d="M6-2h11l3 17 8 15-18 3z" />
      <path
        class="linen"
        d="M-3-8C-8-28-26-26-38-33q-1 9 6 12l-5 1q3 8 11 8l-3 2q8 6 26 2zM3-8C8-28 26-26 38-33q1 9-6 12l5 1q-3 8-11 8l3 2Q21-4 3-8z"
      />
      <path class="gold" d="M-4-44c-12 5-9 21 4 21s16-16 4-21l-1 4c6 3 4 12-3 12s-9-9-3-12z" />
      <path class="timber" d="M-27-8q27 5 54 0l-4 5 4 2-8 3q-19 9-38 0l-8-3 4-2z" />
      <path class="scratch" d="M-17-3l12 4M0-2l14 2" />
    </Site>
  );
}

const EGG = "c-12 0-11-13-7-19q7-10 14 0c4 6 5 19-7 19z";

export function Colony() {
  return (
    <Site>
      <Halo y={-25} radius={26} />
      <Gate y={-23} size={0.6} />
      <ellipse class="hide" cy="14" rx="39" ry="19" />
      <ellipse class="shade" cy="12" rx="30" ry="12" />
      <path class="bone" d="M-31 16C-49 4-46-18-30-29q-10 21 6 38zM31 16C49 4 46-18 30-29q10 21-6 38z" />
      <path class="amber" d={stamp(EGG, places([-16, 17, 0.95], [16, 17, 0.95], [0, 25, 1.05]))} />
      <path class="scratch" d="M-22 5l4 3 3-4 4 3M-6 12l4 3 3-4 5 3M13 2h.1M19 7h.1M13 10h.1" />
    </Site>
  );
}
