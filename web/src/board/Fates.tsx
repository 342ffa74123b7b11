/** The outlook, drawn on the board: an arrow for what would move, a badge for all else. */

import type { Fate } from "../api/types.ts";
import { GLYPHS } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";
import { remembered } from "../remembered.ts";
import { around, between, CELL, distance, type Point, spotsOf } from "./geometry.ts";
import { at, headingOf } from "./paths.ts";

export const outlookSetting = remembered("outlook", ["on", "off"], "on");

const EDGE = 40;
const BOW = 84;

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
  const trays = table.trays.value.flatMap(({ cell }) => table.spot(cell) ?? []);
  const badged = fates.filter(({ kind, badge }) => SIGNS[kind] || badge);
  return (
    <g class="fates">
      {fates.map(({ thing, kind, path }) => {
        const d = arrow(spotsOf(layout.value, path), trays);
        return (
          <g key={thing + kind} class="way" data-fate={kind}>
            <path class="casing" d={d} />
            <path d={d} />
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

/** From the edge of the first cell, through each stop, to the edge of the last. */
function arrow(stops: Point[], trays: Point[]): string {
  const legs = stops.slice(1).map((to, index) => {
    const from = stops[index] as Point;
    const bend = bendOf(from, to, trays);
    const tail = around(from, index ? 0 : EDGE, headingOf(from, bend));
    if (index < stops.length - 2) return `M${at(tail)}Q${at(bend)} ${at(to)}`;
    const tip = around(to, EDGE, headingOf(to, bend));
    const barb = (side: number) => at(around(tip, 10, headingOf(to, bend) + side));
    return `M${at(tail)}Q${at(bend)} ${at(tip)}M${barb(0.75)}L${at(tip)} ${barb(-0.75)}`;
  });
  return legs.join("");
}

/** A leap bows out if that keeps it clear of the trays that it passes. */
function bendOf(from: Point, to: Point, trays: Point[]): Point {
  const bow = distance(from, to) > CELL * 1.5 ? BOW : 0;
  const aside = (by: number) => around(between(from, to), by, headingOf(from, to) - Math.PI / 2);
  const room = (by: number) => Math.min(CELL * 0.7, ...trays.map((tray) => distance(tray, aside(by / 2))));
  return aside([0, bow, -bow].sort((a, b) => room(b) - room(a))[0] ?? 0);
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
