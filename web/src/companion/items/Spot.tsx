import type { ShownDiagram, ShownSpot } from "../../api/types.ts";
import { Emblem } from "../../icons/Icon.tsx";
import { SeatMark } from "../../ui/seats.tsx";

/** A cell's width in the drawing. */
export const CELL = 100;

const OUTLINES = { hex: "M0-55L48-27.5v55L0 55l-48-27.5v-55z", square: "M-47-47h94v94h-94z" };

/** Each kind has a pattern as well as a colour. */
const PATTERNS: Partial<Record<NonNullable<ShownSpot["kind"]>, string>> = {
  blocked: "M-24-24l48 48m0-48l-48 48",
  path: "M0-8a8 8 0 100 16 8 8 0 000-16z",
  lit: "M0-20L20 0 0 20-20 0z",
  good: "M-18 2L-5 15l24-28",
  bad: "M0-22V6m0 15v1",
};

interface Props {
  spot: ShownSpot;
  shape: ShownDiagram["shape"];
  turned?: boolean;
}

/** A cell about the origin. What it holds stays upright when the diagram is turned. */
export function Spot({ spot: { kind = "plain", text = "", icon, seat }, shape, turned }: Props) {
  const isSeated = typeof seat === "number";
  const size = Math.min(icon ? 30 : 44, 128 / text.length);
  return (
    <g class="spot" data-spot-kind={kind} data-seat={seat ?? undefined}>
      <path class="outline" d={OUTLINES[shape]} transform={turned ? "rotate(90)" : undefined} />
      {!icon && (!text || kind === "blocked") && <path class="pattern" d={PATTERNS[kind]} />}
      {icon && <Emblem name={icon} size={text ? 46 : 64} y={text ? -14 : 0} />}
      {text && (
        <text y={icon ? 25 : 0} font-size={size}>
          {text}
        </text>
      )}
      {isSeated && (icon || text) && <SeatMark seat={seat} size={0.4} x={-30} y={-30} />}
      {isSeated && !icon && !text && <SeatMark seat={seat} size={0.7} />}
    </g>
  );
}
