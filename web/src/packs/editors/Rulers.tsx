import { CELL } from "../../board/geometry.ts";
import { type Grid, letterOf } from "./grids.ts";

/** The names of the columns and rows, by which problems point at squares. */
export function Rulers({ grid, offset }: { grid: Grid; offset: number }) {
  return (
    <g class="rulers">
      {grid[0]?.map((_, column) => (
        <text x={(column + 0.5) * CELL} y={-offset}>
          {letterOf(column)}
        </text>
      ))}
      {grid.map((_, row) => (
        <text x={-offset} y={(row + 0.5) * CELL}>
          {row + 1}
        </text>
      ))}
    </g>
  );
}
