import { Clump, REEDS, RIPPLE, Site } from "./props.tsx";
import { places, stamp } from "./stamp.ts";

export function Mountain() {
  return (
    <Site>
      <ellipse class="shade" cx="2" cy="23" rx="45" ry="10" />
      <path class="crag" d="M-46 20l17-45 9 9L-6 22zM6 22l22-51L46 20z" />
      <path class="dusk" d="M28-29L46 20l-18 1zM-29-25l9 9-7 19z" />
      <path class="boulder" d="M-35 26l14-37 6-4L-2-51l10 17 5 2 23 58q-35 8-71 0z" />
      <path class="linen" d="M-2-51l10 17 5 2 6 15-9-6-4 9-7-11-6 9-3-5-4 3z" />
      <path class="dusk" d="M-2-51l10 17 5 2 23 58-22 4L5 2l4-10-10-17z" />
      <path class="timber" d="M-14 31V11h-3V6h28v5H8v20z" />
      <path class="soot" d="M-9 31V12H3v19z" />
      <circle class="lamp" cx="-3" cy="18" r="2.5" />
    </Site>
  );
}

export function Lake() {
  return (
    <Site>
      <path
        class="water shored"
        d="M-42 0c-4-14 6-22 16-22C-16-24-16-41 0-41 14-42 16-31 28-29 44-25 44-10 39-2 35 6 44 16 34 24 24 32 14 26 6 33-6 43-18 34-22 25-26 17-39 14-42 0z"
      />
      <path
        class="dusk"
        d="M-30-3c0-12 14-10 19-18S10-30 20-22 32-6 27 4 20 18 6 21-10 24-15 14-30 8-30-3z"
      />
      <path
        class="ripple"
        d={stamp(RIPPLE, places([-24, -6, 1], [22, 10, 1], [-9, 15, 1.2], [4, 29, 0.8]))}
      />
      <path class="timber" d="M-13-13q17 5 36-1-3 11-11 11H-4q-7-2-9-10z" />
      <path class="sand" d="M-6-42h21q5 12 1 24H-5q3-12-1-24z" />
      <path class="scratch" d="M5-47v35M-8-42h25" />
      <path class="reeds" d={stamp(REEDS, places([-35, 18, 1], [-26, 31, 0.9], [30, 30, 0.9]))} />
    </Site>
  );
}

export function Cave() {
  return (
    <Site>
      <ellipse class="shade" cx="2" cy="24" rx="46" ry="10" />
      <path class="ochre" d="M-44 23l3-26 9-8 4-16 14-6 9-9 19 5 7 11 12 7 3 16 8 9v17q-44 10-88 0z" />
      <path class="dusk" d="M14-37l7 11 12 7 3 16 8 9v17l-17 4-3-31-11-15z" />
      <path class="gleam" d="M-31-11l4-15 14-6 8-8 8 2-9 10-12 6z" />
      <path class="soot" d="M-24 27l1-24 6-15L-2-22l16 7 9 17 2 25q-25 4-49 0z" />
      <path class="ochre bare" d="M-19-11L-2-24l18 9-3 11-5-9-5 12-5-13-5 9-4-6-4 10z" />
      <Clump of="shard" at={places([-33, 27, 0.85], [33, 28, 0.75], [-5, 25, 0.55])} />
      <Clump of="shard" at={places([-25, 32, 0.5], [25, 32, 0.45], [4, 27, 0.4])} />
    </Site>
  );
}
