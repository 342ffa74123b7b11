import type { Tray } from "../api/types.ts";
import { Emblem } from "../icons/Icon.tsx";
import { useTable } from "../play/table.ts";
import { TrayArt } from "../trays/TrayArt.tsx";
import { classes } from "../ui/classes.ts";
import { CELL, type Point } from "./geometry.ts";
import { Moving } from "./Moving.tsx";
import { at } from "./paths.ts";

/** The share of its cell that a tray's squares fill. */
const FILL = 0.8;

/** From a tray's own drawing to the middle of its cell. */
export const onCell = ({ side }: Tray) =>
  `scale(${FILL / side}) translate(${(-side * CELL) / 2} ${(-side * CELL) / 2})`;

export function Trays() {
  const table = useTable();
  const trays = [...table.trays.value].sort((a, b) => Number(!a.below) - Number(!b.below));
  const preview = table.gesture.preview.value;
  const aimed = preview && table.gesture.stands(preview) && (preview.cover ?? []);
  return (
    <g>
      {trays.map((tray) => {
        const spot = table.spot(tray.cell);
        const enlarged = tray.id === table.bench.tray.value?.id;
        // While a card is being aimed, the trays beyond its reach fade.
        const missed = aimed && !aimed.includes(tray.cell);
        return (
          spot && (
            <Moving
              key={tray.id}
              id={tray.id}
              home={spot}
              class={classes("tray", { below: tray.below, enlarged, missed })}
            >
              <g class="body" data-kind={tray.face.kind}>
                <rect class="shadow" x="-43" y="-40" width="89" height="89" rx="9" />
                <g transform={onCell(tray)}>
                  <TrayArt tray={tray} />
                </g>
                <g class="crest">
                  <circle r="17" />
                  <Emblem name={tray.face.icon} size={26} />
                </g>
                {tray.left && !tray.below && <Left count={tray.left.value} />}
              </g>
            </Moving>
          )
        );
      })}
    </g>
  );
}

const LEFT = { x: -30, y: -47, width: 24, height: 15 };

/** The outline of a tray's count, which nothing may be drawn over. */
export const countOn = ({ x, y }: Point) =>
  `M${x + LEFT.x - LEFT.width / 2} ${y + LEFT.y - LEFT.height / 2}h${LEFT.width}v${LEFT.height}h${-LEFT.width}z`;

function Left({ count }: { count: number }) {
  return (
    <g class={classes("left", { none: !count })} transform={`translate(${at(LEFT)})`}>
      <rect x={-LEFT.width / 2} y={-LEFT.height / 2} width={LEFT.width} height={LEFT.height} rx="6" />
      {count ? <text>{count}</text> : <path d="M-5 0l3.5 3.5 6.5-7" />}
    </g>
  );
}
