import { useMemo } from "preact/hooks";
import type { Cell } from "../api/types.ts";
import { useTable } from "../play/table.ts";
import { spotsOf } from "./geometry.ts";
import { at, outline } from "./paths.ts";

/** Each seat's ground, and the game's own drawings of cells. Unlike the landscape, they change in play. */
export function Grounds() {
  const { scene, layout } = useTable();
  const cells = scene.boards.flatMap((board) => board.cells);
  const seats = [...new Set(cells.flatMap(({ seat }) => seat ?? []))];
  const heldBy = (seat: number) => cells.flatMap((cell) => (cell.seat === seat ? cell.id : []));
  return (
    <g>
      {seats.map((seat) => (
        <path key={seat} class="ground" data-seat={seat} d={outline(spotsOf(layout.value, heldBy(seat)))} />
      ))}
      {cells.map((cell) => (
        <Scenery key={cell.id} cell={cell} />
      ))}
    </g>
  );
}

function Scenery({ cell }: { cell: Cell }) {
  const { art, layout } = useTable();
  const [Drawing, spot] = [art.value.cells?.[cell.terrain], layout.value.spots.get(cell.id)];
  return useMemo(
    () =>
      Drawing && spot ? (
        <g transform={`translate(${at(spot)})`} data-terrain={cell.terrain}>
          <Drawing cell={cell} />
        </g>
      ) : null,
    [Drawing, spot, cell.seat],
  );
}
