import { explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import type { Spot } from "./geometry.ts";
import { polygon } from "./paths.ts";

/** Invisible cells above all else, so that a whole cell answers for whatever is on it. */
export function HitLayer() {
  return (
    <g>
      {Array.from(useTable().layout.value.spots, ([id, spot]) => (
        <Hit key={id} cell={id} spot={spot} />
      ))}
    </g>
  );
}

function Hit({ cell, spot }: { cell: string; spot: Spot }) {
  const { gesture, pieces, features } = useTable();
  const piece = pieces.value.find((piece) => piece.cell === cell);
  const feature = features.value.find(({ cells }) => cells.includes(cell));
  const ids = [piece?.id, feature?.id, cell].filter((id) => id !== undefined);
  const face = (piece ?? feature)?.face;
  const click = (byTouch: boolean) => {
    if (gesture.pick(ids, byTouch)) return true;
    if (!face) gesture.reset();
    return false;
  };
  const hover = (hovered: string[]) => (event: PointerEvent) => {
    if (event.pointerType === "mouse" && String(hovered) !== String(gesture.hovered.value)) {
      gesture.hovered.value = hovered;
    }
  };
  return (
    <path
      class="hit"
      d={polygon(spot)}
      data-cell={cell}
      data-occupant={piece?.id}
      data-target={ids.find((id) => gesture.targets.value.has(id))}
      onPointerMove={hover(ids)}
      onPointerOut={hover([])}
      {...explains(face && { face, piece }, click)}
    />
  );
}
