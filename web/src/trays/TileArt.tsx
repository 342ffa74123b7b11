import type { Shape } from "../api/types.ts";
import { CELL } from "../board/geometry.ts";
import { outline, polygon } from "../board/paths.ts";
import { Emblem } from "../icons/Icon.tsx";
import { extentOf, type Square, spotOf } from "./squares.ts";

/** Where pictures go: one across a solid square block, or else one on each square. */
export function blocksOf(squares: Square[]) {
  const { left, top, width, height } = extentOf(squares);
  if (width !== height || squares.length !== width * height) {
    return squares.map(spotOf).map(({ x, y }) => ({ x, y, size: 1 }));
  }
  return [{ x: (left + width / 2) * CELL, y: (top + width / 2) * CELL, size: width }];
}

interface Props {
  squares: Square[];
  kind: string;
  icon: string;
  /** For a figure: whose it is. */
  seat?: number | null;
}

export function TileArt({ squares, kind, icon, seat }: Props) {
  const spots = squares.map(spotOf);
  const blocks = blocksOf(squares);
  return (
    <g class="tile" data-tile={kind} data-seat={seat}>
      <path class="slab" d={outline(spots)} />
      {blocks.length > 1 && <path class="facets" d={spots.map((spot) => polygon(spot, 0.76)).join("")} />}
      {blocks.map(({ x, y, size }) => (
        <Emblem key={`${x} ${y}`} name={icon} size={size * 68} x={x} y={y} />
      ))}
    </g>
  );
}

/** A shape among text. Its squares have the size `--square`, so that shapes can be compared. */
export function ShapeArt({ shape: { cells, kind, icon, label } }: { shape: Shape }) {
  const { width, height } = extentOf(cells);
  return (
    <svg
      class="shape"
      viewBox={`-8 -8 ${width * CELL + 16} ${height * CELL + 16}`}
      style={{ "--columns": width, "--rows": height }}
      role="img"
      aria-label={label}
    >
      <TileArt squares={cells} kind={kind} icon={icon} />
    </svg>
  );
}
