/** The log cites cells by name. Naming them all would clutter the board. */

import { type Table, useTable } from "../play/table.ts";
import { CELL, distance, type Spot } from "./geometry.ts";

/** Faint names round the edge, from which the others can be counted. */
export function EdgeNames() {
  const { bareBoards, layout } = useTable();
  const { spots } = layout.value;
  if (layout.value.grows) return null;
  const all = [...spots.values()];
  const onEdge = (spot: Spot) =>
    all.filter((other) => other !== spot && distance(spot, other) < CELL * 1.1).length < spot.corners.length;
  return (
    <g class="edge-names">
      {bareBoards.value
        .flatMap(({ cells }) => cells)
        .map(({ id, name }) => {
          const spot = spots.get(id);
          return (
            spot &&
            onEdge(spot) && (
              <text key={id} x={spot.x} y={spot.y + 27}>
                {name}
              </text>
            )
          );
        })}
    </g>
  );
}

/** The cell under the mouse or the arrows, or the one tapped once. */
export function pointedCell({ bareBoards, gesture }: Table) {
  const pointed = [gesture.armed.value, ...gesture.hovered.value];
  return bareBoards.value.flatMap(({ cells }) => cells).find(({ id }) => pointed.includes(id));
}

export function PointedName() {
  const table = useTable();
  const cell = pointedCell(table);
  const spot = cell && table.layout.value.spots.get(cell.id);
  if (!spot) return null;
  return (
    <text class="pointed-name" x={spot.x} y={spot.y - 42}>
      {cell.name}
    </text>
  );
}
