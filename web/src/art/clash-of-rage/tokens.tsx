/** Tokens are seen at a third of this size: each has a shape of its own, and one bold sign. */

import { Flame } from "./props.tsx";

const SWIRL = "M0 2c-7-2-4-13 5-12 13 2 14 20 1 25-17 6-30-10-24-24 3-9 11-15 21-15";

export function Portal() {
  return (
    <g class="painted tokened">
      <ellipse class="void" rx="42" ry="50" />
      <path class="sign" d={SWIRL} transform="scale(1.15 1.3)" />
    </g>
  );
}

export function OwnPortal() {
  return (
    <g class="painted tokened">
      <path class="azure" d="M-40 44V-8q0-30 40-44Q40-38 40-8v52z" />
      <path class="sign" d={SWIRL} transform="translate(1 6) scale(1.1)" />
    </g>
  );
}

export function Rift() {
  return (
    <g class="painted tokened">
      <path
        class="magma"
        d="M0-54l15 19 25-4-3 24L54 2 35 16l3 25-24-3L0 54l-15-17-24 3 3-24-18-15 18-15-3-25 24 4z"
      />
      <Flame y={29} size={2.8} />
    </g>
  );
}

export function Quake() {
  return (
    <g class="painted tokened">
      <path class="hide" d="M0-52L52 0 0 52-52 0z" />
      <path class="sign" d="M-33 0h11l8-19L-2 25 9-25l9 32 5-7h10" />
    </g>
  );
}

export function Prisoner() {
  return (
    <g class="painted tokened">
      <circle class="brass" r="48" />
      <path class="soot" d="M-30 30q2-17 17-21C-25-6-18-27 0-36 18-27 25-6 13 9q15 4 17 21-30 22-60 0z" />
      <path class="lamp" d="M-9-10q9-14 18 0Q7 4 0 5-7 4-9-10z" />
      <path class="sign" d="M-17 24q17 12 34 0" stroke-dasharray="3 12" />
    </g>
  );
}
