/** A tray at any size. Its squares are CELL wide, from the origin, and its frame lies round them. */

import { useRef } from "preact/hooks";
import type { Mark, Tile, Tray } from "../api/types.ts";
import { CELL } from "../board/geometry.ts";
import { polygon } from "../board/paths.ts";
import { useView } from "../board/view.ts";
import { Emblem } from "../icons/Icon.tsx";
import { classes } from "../ui/classes.ts";
import { extentOf, type Square, spotOf, squaresOf } from "./squares.ts";
import { blocksOf, TileArt } from "./TileArt.tsx";

export const FRAME = 26;

export const viewBoxOf = ({ side }: Tray, margin = FRAME + 6) =>
  `${-margin} ${-margin} ${side * CELL + 2 * margin} ${side * CELL + 2 * margin}`;

/** `coming` is a tile that the server has yet to confirm. */
export function TrayArt({ tray, coming }: { tray: Tray; coming?: Tile | null }) {
  const view = useView();
  const { side, marks, face } = tray;
  const tiles = [
    ...(tray.tiles ?? []).filter(({ cells }) => cells !== coming?.cells),
    ...(coming ? [coming] : []),
  ];
  const there = useRef(tiles.map(({ cells }) => cells)).current;
  const [width, all] = [side * CELL, squaresOf(2 ** (side * side) - 1, side)];
  const chequer = all.filter(([column, row]) => (column + row) % 2).map((square) => polygon(spotOf(square)));
  return (
    <g class={classes("tray-art", { cleared: tray.left?.value === 0 })} data-kind={face.kind}>
      <rect
        class="frame"
        x={-FRAME}
        y={-FRAME}
        width={width + 2 * FRAME}
        height={width + 2 * FRAME}
        rx="44"
      />
      <rect class="field" width={width} height={width} rx="14" />
      <path class="chequer" d={chequer.join("")} />
      {marks.map((mark) => (
        <MarkArt key={mark.cells} mark={mark} side={side} />
      ))}
      {tiles.map(({ cells, kind, icon, piece }) => (
        <g key={cells} class={classes("laid", { fresh: !there.includes(cells) })}>
          <TileArt squares={squaresOf(cells, side)} kind={kind} icon={icon} seat={view.piece(piece)?.seat} />
          <Health squares={squaresOf(cells, side)} health={view.piece(piece)?.health?.value} />
        </g>
      ))}
    </g>
  );
}

/** A figure on a tray is drawn as a tile, so its health goes on that tile's corner. */
function Health({ squares, health }: { squares: Square[]; health?: number }) {
  if (health === undefined) return null;
  const { left, top, width, height } = extentOf(squares);
  return (
    <g
      class="tile-health"
      transform={`translate(${(left + width - 0.36) * CELL} ${(top + height - 0.36) * CELL})`}
    >
      <circle r="44" />
      <text>{health}</text>
    </g>
  );
}

export function MarkArt({ mark: { cells, kind, icon, text }, side }: { mark: Mark; side: number }) {
  return (
    <g class="printed" data-mark={kind}>
      {blocksOf(squaresOf(cells, side)).map(({ x, y, size }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${size})`}>
          <rect x="-45" y="-45" width="90" height="90" />
          {text ? <text>{text}</text> : <Emblem name={icon} size={68} />}
        </g>
      ))}
    </g>
  );
}
