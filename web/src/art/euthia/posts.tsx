/** The trading posts. */

import { Site } from "./props.tsx";

export function Merchants() {
  return (
    <Site>
      <ellipse class="clearing" cy="22" rx="43" ry="18" />
      <path class="hide" d="M-29-8h58v32h-58z" />
      <path class="lamp" d="M-23-4h46v17h-46z" />
      <path class="soot bare" d="M-8 13q0-7 5-8-4-8 3-8t3 8q5 1 5 8z" />
      <path class="timber" d="M-32 12h64v5h-3v11h-58V17h-3z" />
      <path class="gold" d="M0-36v-17l15 5-15 5z" />
      <path
        class="linen"
        d="M0-39Q14-24 39-12v5q-8 8-16 1-7 8-15 1-8 7-16 0-8 7-15-1-8 7-16-1v-5Q-14-24 0-39z"
      />
      <path
        class="crimson bare"
        d="M0-38L8-11v6q-8 6-16 0v-6zM0-38Q14-24 38-12v5q-7 7-15 1v-6zM0-38Q-14-24-38-12v5q7 7 15 1v-6z"
      />
      <path class="dusk" d="M0-39Q14-24 39-12v5q-8 8-16 1-4 4-8 4z" />
      <path class="timber" d="M-41 27q-3-8 0-16h12q3 8 0 16-6 3-12 0zM-42 16h14M-42 23h14" />
      <path class="sand" d="M27 29q-4-9 4-14l-2-4h9l-2 4q8 5 4 14z" />
    </Site>
  );
}

export function Alchemists() {
  return (
    <Site>
      <ellipse class="clearing" cy="22" rx="43" ry="18" />
      <path class="sand" d="M-33 25l3-35H6l3 35q-21 5-42 0z" />
      <path class="dusk" d="M-3-10h9l3 35-11 2z" />
      <path class="hide" d="M-18 27V14q6-9 12 0v13z" />
      <path class="lamp" d="M-27 0h7v8h-7z" />
      <path class="violet" d="M-41-6q18-13 23-32L0-50l-6 13Q0-18 16-6q-28 8-57 0z" />
      <path class="dusk" d="M0-50l-6 13Q0-18 16-6L-3-2Q-13-22-11-38z" />
      <circle class="lamp" cx="-14" cy="-17" r="3.5" />
      <circle class="halo" cx="24" cy="3" r="25" />
      <path class="glass" d="M19-25h11v14C49-3 45 24 24.5 24S0-3 19-11z" />
      <path class="tint bare" d="M10 0q7-3 15 0t14 0c5 12-4 21-14.5 21S5 12 10 0z" />
      <path class="timber" d="M17-29h15v5H17z" />
      <path class="bubbles" d="M22-35h.1M28-39h.1M19-42h.1" />
      <path class="gleam" d="M13 4q-1 9 6 13-3-6-2-13z" />
    </Site>
  );
}
