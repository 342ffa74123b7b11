import type { Face, Shape } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Glyph } from "../icons/Glyph.tsx";
import { extentOf, type Square } from "../trays/squares.ts";
import { ShapeArt } from "../trays/TileArt.tsx";
import { classes } from "../ui/classes.ts";

const keyOf = ({ kind, cells }: Shape) => kind + cells;

/** Where a thing hits and with what, in small. */
export function Plan({ reach = [], shapes = [] }: Pick<Face, "reach" | "shapes">) {
  if (!reach.length && !shapes.length) return null;
  const kinds = [...new Map(shapes.map((shape) => [keyOf(shape), shape]))];
  const countOf = (key: string) => shapes.filter((shape) => keyOf(shape) === key).length;
  return (
    <span class={classes("plan", { crowded: kinds.length > 1 && reach.length })}>
      {reach.length > 0 && <Reach squares={reach} />}
      <span class="shapes">
        {kinds.map(([key, shape]) => (
          <b key={key}>
            <ShapeArt shape={shape} />
            {countOf(key) > 1 && `×${countOf(key)}`}
          </b>
        ))}
        {shapes.some(({ free, cells }) => free && cells.length > 1) && (
          <span class="free" role="img" aria-label={t().bench.free} title={t().bench.free}>
            <Glyph name="rotate" />
          </span>
        )}
      </span>
    </span>
  );
}

function Reach({ squares }: { squares: Square[] }) {
  const { left, top, width, height } = extentOf([...squares, [-1, -1], [1, 0]]);
  const box = ([column, row]: Square) => `M${column + 0.08} ${row + 0.08}h.84v.84h-.84z`;
  const all = Array.from(
    { length: width * height },
    (_, at): Square => [left + (at % width), top + Math.floor(at / width)],
  );
  return (
    <svg
      class="reach-plan"
      viewBox={`${left} ${top} ${width} ${height}`}
      role="img"
      aria-label={t().table.reach}
    >
      <path class="around" d={all.map(box).join("")} />
      <path class="hits" d={squares.map(box).join("")} />
      <path d="M.5.08L.92.92H.08z" />
    </svg>
  );
}
