/** The small things that the larger drawings are made of. Each stands on its origin, lit from the left. */

import { type Place, put } from "../place.ts";

export function Spire({ height, ...place }: Place & { height: number }) {
  return (
    <g transform={put(place)}>
      <path class="ivory" d={`M-8 0l2 ${-height}h12L8 0q-8 3-16 0z`} />
      <path class="dusk" d={`M2 1.5V${-height}h4L8 0z`} />
      <g transform={`translate(0 ${-height})`}>
        <path class="lamp" d="M-2.5 13V8q0-2 2-4 2 2 2 4v5z" />
        <path class="jade" d="M-9 1l-2-9 4 3Q-3-12 0-26 3-12 7-5l4-3-2 9q-9 2-18 0z" />
        <path class="gleam" d="M-7 0Q-2-9 0-21L-1 1z" />
        <path class="gilding" d="M-8 .5q8 3 16 0" />
      </g>
    </g>
  );
}

export function Crystals(place: Place) {
  return (
    <g transform={put(place)}>
      <path class="emerald" d="M-4 0l-8-10v-7l7 3 5 14zM3 0l3-12 7-3-1 7-5 8z" />
      <path class="emerald" d="M-3 1l-2-19 5-8 6 8-2 19z" />
      <path class="gleam" d="M-2 0l-2-18 4-6 1 24z" />
    </g>
  );
}

export function Flame(place: Place) {
  return (
    <g transform={put(place)}>
      <path class="fire" d="M0 0C-10-1-9-9-5-14q0 4 2 4-2-8 4-13-1 7 4 10l1-3C10-9 9-1 0 0z" />
      <path class="lamp" d="M0 0c-6-2-3-7 0-11 1 4 6 9 0 11z" />
    </g>
  );
}

export function Smoke(place: Place) {
  return (
    <path
      class="smoke"
      transform={put(place)}
      d="M-3 0q-4-5 0-8-2-8 6-8 3-7 10-4 8-2 9 4 1 7-7 7-2 5-8 4-1 4-4 5z"
    />
  );
}

export function Tree(place: Place) {
  return (
    <g transform={put(place)}>
      <ellipse class="shade" cx="4" rx="11" ry="3.5" />
      <path class="bark" d="M-1.5 1v-9h3v9z" />
      <path class="foliage" d="M0-5C-15-5-14-15-9-18-11-30 9-33 9-19 15-16 14-5 0-5z" />
      <path class="dusk" d="M-6-5.5C4-8 8-13 9-19 15-16 14-3-6-5.5z" />
      <path class="gleam" d="M-7-18c-1-8 8-11 11-6-5 0-8 2-11 6z" />
    </g>
  );
}

export function Cypress(place: Place) {
  return (
    <g transform={put(place)}>
      <ellipse class="shade" cx="4" rx="8" ry="2.5" />
      <path class="evergreen" d="M0 1C-11-2-5-19 0-32 5-19 11-2 0 1z" />
      <path class="dusk" d="M0 1c4-8 2-22 0-33C5-19 11-2 0 1z" />
    </g>
  );
}

export function Stump(place: Place) {
  return (
    <g transform={put(place)}>
      <ellipse class="shade" cx="2" rx="11" ry="4" />
      <path class="bark" d="M-4 1l2-11-7-7-1-6 3 5 5 3 0-12 3 11 5-4 2-5v7l-6 7L4 1z" />
    </g>
  );
}

export function Ruin(place: Place) {
  return (
    <g transform={put(place)}>
      <ellipse class="shade" cx="3" rx="16" ry="4" />
      <path class="marble" d="M-12 1v-16q0-9 10-14l2 3-2 2q-5 3-5 9V1zM5 1v-12l2 2 3-4V1zM-3 4l1-4 6 1v4z" />
      <path class="dusk" d="M-9 1v-16q0-7 8-10l-1 1q-5 3-5 9V1zM8 1v-11l2-3V1z" />
      <path class="evergreen" d="M-15 2q-1-6 3-6 0-5 3-3 3 5 1 9z" />
    </g>
  );
}

export function Rock(place: Place) {
  return (
    <g transform={put(place)}>
      <path class="granite" d="M-10 3l1-10 5-9 7 2 6 8 1 9q-10 4-20 0z" />
      <path class="dusk" d="M3-14l6 8 1 9q-5 2-10 2l2-10z" />
      <path class="gleam" d="M-8-7l4.5-8 5 1.5-1 6z" />
    </g>
  );
}
