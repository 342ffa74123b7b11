import type { Cell } from "../../api/types.ts";
import { around } from "../../board/geometry.ts";
import { at } from "../../board/paths.ts";
import { SeatMark } from "../../ui/seats.tsx";
import { Flame } from "./props.tsx";

const STAKES = Array.from({ length: 40 }, (_, index) => around({ x: 0, y: 5 }, 42, (index * Math.PI) / 20))
  .filter(({ y }) => y < 45)
  .sort((a, b) => a.y - b.y)
  .map((foot) => `M${at(foot)}h-3v-10l3-5 3 5v10z`);

/** A Bastion's site, which flies its owner's colour once it has one. */
export function Stockade({ cell: { seat } }: { cell: Cell }) {
  return (
    <g class="painted inked" data-seat={seat}>
      <circle class="yard" cy="3" r="43" />
      {STAKES.map((stake) => (
        <path key={stake} class="timber" d={stake} />
      ))}
      {seat != null &&
        [-1, 1].map((side) => (
          <g key={side} transform={`scale(${side} 1)`}>
            <path class="bars" d="M30-14v-38" />
            <path class="colours" d="M30-51q9-3 19 1l-5 7 5 8q-10-4-19-1z" />
          </g>
        ))}
      {seat != null && <SeatMark seat={seat} y={37} size={0.24} />}
    </g>
  );
}

/** A clan's hall, under the horns of some great beast. */
export function Bastion() {
  return (
    <g class="painted inked">
      <ellipse class="shade" cx="3" cy="24" rx="35" ry="8" />
      <path class="timber" d="M-24 24V0L0-26 24 0v24q-24 4-48 0zM-16 25V-6M16 25V-6" />
      <path class="hide" d="M0-36L33 6l-9 6L0-17l-24 29-9-6z" />
      <path class="dusk" d="M0-36L33 6l-9 6L0-17z" />
      <path class="soot" d="M-9 26V9l9-9 9 9v17z" />
      <Flame y={25} size={0.7} />
      <path class="ivory" d="M-5-26Q-24-28-19-49-16-35-4-34h8q12-1 15-15 5 21-14 23z" />
      <path class="ivory" d="M-8-33q8-6 16 0l-1 10-4 9h-6l-4-9z" />
      <path class="bars" d="M-4.5-28l2 2M4.5-28l-2 2" />
    </g>
  );
}
