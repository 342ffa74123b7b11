import type { Face } from "../api/types.ts";
import { boxOf, CELL, grown, spotAt } from "../board/geometry.ts";
import { polygon } from "../board/paths.ts";

/** A cell has the same size on every card, so that shapes can be compared. */
const EM_PER_CELL = 1.15;

/** The cells that a thing would cover, in small. */
export function Footprint({ centres }: { centres: Face["footprint"] }) {
  if (!centres?.length) return null;
  const spots = centres.map(([x, y]) => spotAt({ x: x * CELL, y: y * CELL }, "hex"));
  const { x, y, width, height } = grown(boxOf(spots.flatMap(({ corners }) => corners)), 8);
  return (
    <svg
      class="footprint"
      viewBox={`${x} ${y} ${width} ${height}`}
      style={{ width: `${(width / CELL) * EM_PER_CELL}em` }}
      aria-hidden="true"
    >
      <path d={spots.map((spot) => polygon(spot)).join("")} />
    </svg>
  );
}
