/** An army is a banner in its seat's colour, with the picture and the count of each squad. */

import type { Piece, Squad, Stat } from "../api/types.ts";
import { Emblem } from "../icons/Icon.tsx";
import { classes } from "../ui/classes.ts";
import { SeatMark } from "../ui/seats.tsx";
import type { Flat } from "./crowd.ts";

const WIDEST = 94;
const HEM = 5;
const MOST_GROWTH = 1.25;

/** A squad's room, and the places of its picture and its count: one above the other, or side by side. */
const CUTS = {
  tall: { step: 28, height: 48, icon: { size: 25, x: 0, y: -9 }, count: { x: 0, y: 13 }, most: 1.12 },
  flat: { step: 33, height: 27, icon: { size: 19, x: -7, y: 0 }, count: { x: 9, y: 0 }, most: 1 },
};

/** A banner's size before it is scaled to fit its cell, and that scale. */
export function measure(squads: Squad[], flat?: Flat) {
  const cut = CUTS[flat ? "flat" : "tall"];
  const width = Math.max(squads.length, 1.3) * cut.step + 2 * HEM;
  return { ...cut, width, scale: Math.min(cut.most, WIDEST / width) };
}

/** How much a banner grows when it is seen from afar: a little, and never wider than its cell. */
export function growth(squads: Squad[]): number {
  const { width, scale } = measure(squads);
  return Math.min(MOST_GROWTH, WIDEST / (width * scale));
}

interface Props extends Pick<Piece, "seat" | "stats" | "marks"> {
  squads: Squad[];
  flat?: Flat;
}

export function Army({ seat, squads, stats = [], marks = [], flat }: Props) {
  const { step, width, height, icon, count, scale } = measure(squads, flat);
  const [right, top] = [width / 2, -height / 2];
  const cloth = `M${-right} ${top}H${right}V${-top - 3}L0 ${-top + (flat ? -3 : 4)} ${-right} ${-top - 3}z`;
  const corner = { x: right * scale - 3, y: top * scale - (flat ? -4 : 3) };
  return (
    <g class={classes("army", { flat, neutral: seat === null })}>
      <g transform={`scale(${scale})`}>
        <path class="shadow" d={cloth} transform="translate(2 4)" />
        <path class="cloth" d={cloth} />
        <path d={cloth} fill="url(#sheen)" opacity="0.7" />
        {!flat && <path class="staff" d={`M${-right - 2} ${top}H${right + 2}`} />}
        {squads.map((squad, index) => (
          <g
            key={squad.key}
            class={classes("squad", { escorted: squad.escorted })}
            transform={`translate(${(index - (squads.length - 1) / 2) * step} -1)`}
          >
            <Emblem name={squad.icon} {...icon} />
            <text class={squad.count > 9 ? "wide" : undefined} {...count}>
              {squad.count}
            </text>
          </g>
        ))}
      </g>
      {seat !== null && (
        <SeatMark
          seat={seat}
          size={flat ? 0.19 : 0.25}
          x={-corner.x - (flat ? 6 : 0)}
          y={flat ? -1 : corner.y - 2}
        />
      )}
      {marks.map((mark, index) => (
        <g
          class="mark"
          data-tone={mark.tone}
          transform={`translate(${corner.x - index * 19} ${corner.y - 3}) scale(.75)`}
        >
          <circle r="13" />
          <Emblem name={mark.icon} size={19} />
        </g>
      ))}
      {stats.map((stat, index) => (
        <Pennant stat={stat} y={((height * scale) / 2 + 8 + index * 20) * (flat === "above" ? -1 : 1)} />
      ))}
    </g>
  );
}

function Pennant({ stat: { icon, value = "", tone }, y }: { stat: Stat; y: number }) {
  const width = 24 + value.length * 11;
  return (
    <g class="plate pennant" data-tone={tone} transform={`translate(0 ${y})`}>
      <rect x={-width / 2} y="-10" width={width} height="20" rx="10" />
      <Emblem name={icon} size={14} x={11 - width / 2} />
      <text x="8">{value}</text>
    </g>
  );
}
