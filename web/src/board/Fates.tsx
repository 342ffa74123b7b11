/** The outlook, drawn on the board: an arrow for what would move, a badge for all else. */

import type { Fate } from "../api/types.ts";
import { GLYPHS } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";
import { remembered } from "../remembered.ts";
import { around, between, CELL, distance, type Point, spotsOf } from "./geometry.ts";
import { at, headingOf } from "./paths.ts";

export const outlookSetting = remembered("outlook", ["on", "off"], "on");

const SIGNS = {
  destroyed: GLYPHS.skull,
  held: GLYPHS.pause,
  escapes: GLYPHS.heart,
  hurt: GLYPHS.heart,
  moves: "",
};

export function Fates() {
  const table = useTable();
  const { scene, connection, layout } = table;
  if (outlookSetting.value === "off" || connection.playback.caption.value) return null;
  const fates = scene.outlook?.fates ?? [];
  const cellOf = ({ thing }: Fate) => table.spot(thing);
  const badged = fates.filter(({ kind, badge }) => SIGNS[kind] || badge);
  return (
    <g class="fates">
      {fates.map(({ thing, kind, path }) => {
        const stops = spotsOf(layout.value, path);
        const arrows = stops.slice(1).map((to, index) => arrow(stops[index] as Point, to));
        return (
          <g key={thing + kind} class="way" data-fate={kind}>
            <path class="casing" d={arrows.join("")} />
            <path d={arrows.join("")} />
          </g>
        );
      })}
      {badged.map((fate, index) => {
        const spot = cellOf(fate);
        const earlier = badged.slice(0, index).filter((other) => cellOf(other) === spot);
        const right = earlier.reduce((edge, other) => edge - widthOf(other), 45);
        return spot && <Badge key={fate.thing + fate.kind} fate={fate} x={spot.x + right} y={spot.y - 47} />;
      })}
    </g>
  );
}

/** A step is a short arrow across the border. A leap bows out, round whatever it passes. */
function arrow(from: Point, to: Point): string {
  const length = distance(from, to);
  if (!length) return "";
  const bow = length > CELL * 1.5 ? 84 : 0;
  const bend = around(between(from, to), bow, headingOf(from, to) - Math.PI / 2);
  const [tail, tip] = [around(from, 41, headingOf(from, bend)), around(to, 40, headingOf(to, bend))];
  const barb = (side: number) => at(around(tip, 10, headingOf(to, bend) + side));
  return `M${at(tail)}Q${at(bend)} ${at(tip)}M${barb(0.75)}L${at(tip)} ${barb(-0.75)}`;
}

const widthOf = ({ badge = "" }: Fate) => 20 + badge.length * 7.5;

/** It ends at `x`, and is low enough to lie between two trays. */
function Badge({ fate, x, y }: { fate: Fate } & Point) {
  const width = widthOf(fate);
  return (
    <g class="fate" data-fate={fate.kind} transform={`translate(${x - width} ${y})`}>
      <rect y="-8.5" width={width} height="17" rx="8.5" />
      <path d={SIGNS[fate.kind]} transform="translate(3 -7) scale(.58)" />
      <text x={(width + 14) / 2}>{fate.badge}</text>
    </g>
  );
}
