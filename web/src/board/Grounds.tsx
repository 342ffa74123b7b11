import { useMemo } from "preact/hooks";
import type { Cell } from "../api/types.ts";
import { put } from "../art/place.ts";
import { HUB_RADIUS, spotsOf, stacked } from "./geometry.ts";
import { outline } from "./paths.ts";
import { useView } from "./view.ts";

/** Each seat's ground, and the game's own drawings of cells. Unlike the landscape, they change in play. */
export function Grounds() {
  const { boards, layout } = useView();
  const cells = stacked(boards.value.flatMap((board) => board.cells));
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
  const { art, layout } = useView();
  const [Drawing, spot] = [art.value.cells?.[cell.terrain], layout.value.spots.get(cell.id)];
  const place = spot && put(spot);
  return useMemo(
    () =>
      (Drawing || cell.hub) && place ? (
        <g transform={place} data-terrain={cell.terrain}>
          {Drawing ? <Drawing cell={cell} /> : <circle class="hub" r={HUB_RADIUS} />}
        </g>
      ) : null,
    [Drawing, place, cell.seat, cell.terrain, cell.hidden],
  );
}
