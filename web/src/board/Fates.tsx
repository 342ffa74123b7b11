/** The outlook, drawn on the board: an arrow for what would move, a badge for all else. */

import type { Fate } from "../api/types.ts";
import { GLYPHS } from "../icons/Glyph.tsx";
import { useTable } from "../play/table.ts";
import { remembered } from "../remembered.ts";
import { classes } from "../ui/classes.ts";
import { arrow } from "./arrows.ts";
import { type Point, spotsOf } from "./geometry.ts";
import { EVERYWHERE } from "./paths.ts";
import { countOn } from "./Trays.tsx";

export const outlookSetting = remembered("outlook", ["on", "off"], "on");

const SIGNS = {
  destroyed: GLYPHS.skull,
  held: GLYPHS.pause,
  escapes: GLYPHS.heart,
  hurt: GLYPHS.health,
  moves: "",
};

export function Fates() {
  const table = useTable();
  const { scene, connection, layout } = table;
  if (outlookSetting.value === "off" || connection.playback.caption.value) return null;
  const fates = scene.outlook?.fates ?? [];
  const cellOf = ({ thing }: Fate) => table.spot(thing);
  const taken = [...table.trays.value, ...table.pieces.value].map(({ cell }) => cell);
  const counts = table.trays.value.flatMap(({ id, below }) => (!below && table.spot(id)) || []);
  const watched = [...table.gesture.hovered.value, table.bench.tray.value?.id];
  // The short arrows go on top.
  const ways = fates
    .map((fate) => ({ fate, cells: table.wayOf(fate.thing, fate.path) }))
    .filter(({ cells }) => cells.length > 1)
    .sort((a, b) => b.cells.length - a.cells.length);
  const badged = fates.filter(({ kind, badge }) => SIGNS[kind] || badge);
  return (
    <g class={classes("fates", { watching: ways.some(({ fate }) => watched.includes(fate.thing)) })}>
      <clipPath id="off-counts">
        <path clip-rule="evenodd" d={EVERYWHERE + counts.map(countOn).join("")} />
      </clipPath>
      {ways.map(({ fate: { thing, kind, unsure }, cells }) => {
        const leaps = cells.slice(1, -1).some((cell) => taken.includes(cell));
        const { shaft, head } = arrow(spotsOf(layout.value, cells), leaps);
        return (
          <g
            key={thing}
            class={classes("way", { unsure, watched: watched.includes(thing) })}
            data-fate={kind}
            clip-path="url(#off-counts)"
          >
            <path class="casing shaft" d={shaft} />
            <path class="casing" d={head} />
            <path class="shaft" d={shaft} />
            <path d={head} />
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
