import type { Cell } from "../../api/types.ts";
import { SeatMark } from "../../ui/seats.tsx";

/** A building site: cleared ground in a ring of stones, with its owner's mark. */
export function Plot({ cell: { seat } }: { cell: Cell }) {
  return (
    <g class="drawn plot" data-seat={seat}>
      <ellipse class="shade" cy="12" rx="44" ry="34" />
      <ellipse class="earth" cy="7" rx="41" ry="32" />
      <ellipse class="kerb" cy="7" rx="36" ry="27" pathLength="28" />
      {seat == null ? (
        <path class="stone" d="M0-9l5 10 11 2-8 8 2 11-10-5-10 5 2-11-8-8 11-2z" />
      ) : (
        <SeatMark seat={seat} y={7} size={0.38} />
      )}
    </g>
  );
}

/** Where the hordes come from. */
export function Cave() {
  return (
    <g class="drawn">
      <ellipse class="shade" cx="3" cy="28" rx="48" ry="13" />
      <path class="crag" d="M-45 28l4-30 12-14 6-18 19-9 22 7 8 17 14 13 5 34q-45 11-90 0z" />
      <path class="gleam" d="M-37-1l11-13 6-17 16-8 12 4-17 9-7 16z" />
      <path class="dark" d="M-23 32q-3-46 23-48 26 2 23 48-23 3-46 0z" />
      <path class="bone" d="M-15-8l4 10 4-15zM15-8l-4 10-4-15z" />
      <path class="eyes" d="M-12 8l9 4q-7 4-9-4zM12 8l-9 4q7 4 9-4z" />
    </g>
  );
}

/** The kingdom's gate. */
export function Gate() {
  return (
    <g class="drawn">
      <ellipse class="shade" cx="3" cy="38" rx="52" ry="11" />
      <path class="stone" d="M-26 38v-58h9v7h11v-7h12v7h11v-7h9v58z" />
      <path class="wood" d="M-15 38v-22a15 16 0 0130 0v22zM0 0v38M-15 20h30" />
      <path class="pole" d="M0-20v-26" />
      <path class="gold" d="M0-46q9-3 19 5-10 5-19 6z" />
      {[-34, 34].map((x) => (
        <g key={x} transform={`translate(${x} 0)`}>
          <path class="stone" d="M-13 40l2-58h22l2 58q-13 5-26 0z" />
          <path class="joints" d="M-11 12h9m3 8h11m-22 8h8" />
          <path class="dark" d="M-3 2v-8a3 3 0 016 0v8z" />
          <path class="slate" d="M-16-17L0-48l16 31q-16 6-32 0z" />
        </g>
      ))}
    </g>
  );
}
