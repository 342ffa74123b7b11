/** The four classes of tower. Cloth and roofs take the owner's colour, trim that of the level. */

import type { ComponentChildren } from "preact";
import type { Piece } from "../../api/types.ts";
import { SeatMark } from "../../ui/seats.tsx";

const LEVELS = ["bronze", "silver", "gold", "azure"];

interface Props {
  piece: Pick<Piece, "seat" | "rank" | "spent">;
}

function Tower({ piece: { seat, rank = "", spent }, children }: Props & { children: ComponentChildren }) {
  const level = LEVELS.indexOf(rank) + 1;
  return (
    <g class="drawn tower">
      <ellipse class="shade" cx="3" cy="27" rx="36" ry="13" />
      <g class="walls" transform={`translate(0 28) scale(${0.86 + level * 0.05}) translate(0 -28)`}>
        {children}
      </g>
      {seat !== null && <SeatMark seat={seat} x={-29} y={27} size={0.27} />}
      {level > 0 && (
        <g class="level" transform="translate(29 27)">
          <circle class="trim" r="10.5" />
          <text>{level}</text>
        </g>
      )}
      {spent && <path class="flipped" d="M0 0a4 4 0 017 3 9 9 0 01-16 2 14 14 0 0122-16" />}
    </g>
  );
}

export const ArcherTower = ({ piece }: Props) => (
  <Tower piece={piece}>
    <path class="stone" d="M-21 28l4-30h34l4 30q-21 8-42 0z" />
    <path class="joints" d="M-18 10h13m6 8h17m-36 3h9" />
    <path class="cloth" d="M-10-16q0-19 10-25 10 6 10 25z" />
    <circle class="skin" cy="-25" r="5.5" />
    <path class="bow" d="M14-40q17 13 0 27z" />
    <path class="wood" d="M-26-18h10v5h10v-5h12v5h10v-5h10v18q-26 8-52 0z" />
    <path class="trim" d="M-26-3q26 8 52 0v5q-26 8-52 0z" />
  </Tower>
);

export const MageTower = ({ piece }: Props) => (
  <Tower piece={piece}>
    <path class="stone" d="M-21 28q8-16 8-38h26q0 22 8 38-21 8-42 0z" />
    <path class="cloth" d="M-7-4h14v24l-7-5-7 5z" />
    <path class="trim" d="M-21-22l8 8h26l8-8-2 15q-19 7-38 0z" />
    <circle class="aura" cy="-30" r="18" />
    <path class="crystal" d="M0-47l10 15-10 16-10-16zM0-47v31" />
  </Tower>
);

export const Bombard = ({ piece }: Props) => (
  <Tower piece={piece}>
    <path class="stone" d="M-29 26v-17h58v17q-29 11-58 0z" />
    <ellipse class="cloth" cy="8" rx="29" ry="11" />
    <g transform="rotate(28 0 -4)">
      <path class="iron" d="M-11-34h22l4 28a15 15 0 01-30 0z" />
      <path class="trim" d="M-14-19h28v6h-28z" />
      <ellipse class="dark" cy="-34" rx="13" ry="6" />
    </g>
    <circle class="wood" cx="-3" cy="4" r="10" />
    <circle class="trim" cx="-3" cy="4" r="3.5" />
  </Tower>
);

export const Barracks = ({ piece }: Props) => (
  <Tower piece={piece}>
    <path class="stone" d="M-26 28v-32h52v32q-26 8-52 0z" />
    <path class="wood" d="M-9 32v-14a9 10 0 0118 0v14z" />
    <path class="joints" d="M-25 10h10m30 4h10" />
    <path class="pole" d="M0-26v-19" />
    <path class="trim" d="M0-45l18 5-18 6z" />
    <path class="cloth" d="M-33 0l16-27h34l16 27q-33 8-66 0z" />
    <path class="gleam" d="M-28-2l13-22h10l-6 25z" />
  </Tower>
);
