import type { Face, Piece, Tray } from "../api/types.ts";
import { followPress } from "../play/dragging.ts";
import { explains } from "../play/inspection.ts";
import { useTable } from "../play/table.ts";
import { spotOf, squaresOf } from "../trays/squares.ts";
import { measure } from "./Army.tsx";
import type { Stand } from "./crowd.ts";
import { placeOf } from "./Edges.tsx";
import type { Spot } from "./geometry.ts";
import { disc, outline, polygon } from "./paths.ts";
import { tokensOn } from "./Tokens.tsx";
import { onCell } from "./Trays.tsx";

/** Invisible cells above all else, so that a whole cell answers for whatever is on it. */
export function HitLayer() {
  const { layout, edges, gesture } = useTable();
  // A finger that aims at a cell must not land on its edge.
  const inspectable = gesture.picks.value.length ? [] : edges.value;
  return (
    <g>
      {Array.from(layout.value.spots, ([id, spot]) => (
        <CellHits key={id} cell={id} spot={spot} />
      ))}
      {inspectable.map(
        (edge) =>
          edge.face && (
            <path
              key={edge.kind + edge.cells}
              class="hit"
              d="M-24-6h48v12h-48z"
              transform={placeOf(edge, layout.value)?.transform}
              {...explains({ face: edge.face })}
            />
          ),
      )}
    </g>
  );
}

/** Pieces that share the cell, or stand on its tray, each answer for their own part of it. */
function CellHits({ cell, spot }: { cell: string; spot: Spot }) {
  const table = useTable();
  const stands = table.stands.value.filter(({ piece }) => piece.cell === cell);
  const alone = stands.find(({ size, piece }) => size === 1 && !piece.squads?.length)?.piece;
  const armies = stands.flatMap(({ piece }) => (piece.squads?.length ? piece.id : []));
  const tray = table.trays.value.find((tray) => tray.cell === cell && !tray.below);
  const feature = table.features.value.find(({ cells, token }) => !token && cells.includes(cell));
  const ground = [...armies, tray?.id, feature?.id, cell].filter((id) => id !== undefined);
  return (
    <>
      <Hit
        d={polygon(spot)}
        cell={cell}
        ground={ground}
        piece={alone}
        tray={tray}
        face={(tray ?? feature)?.face}
      />
      {tokensOn(cell, table.features.value, table.layout.value).map(({ token, radius, ...place }) => (
        <Hit key={token.id} d={disc(place, radius)} ground={[token.id, ...ground]} face={token.face} />
      ))}
      {!alone &&
        stands.map((stand) => (
          <Hit key={stand.piece.id} d={areaOf(stand)} ground={ground} piece={stand.piece} />
        ))}
      {tray?.tiles?.map(({ cells, piece }) => {
        const rider = table.piece(piece);
        return (
          rider && (
            <g key={piece} transform={`translate(${spot.x} ${spot.y}) ${onCell(tray)}`}>
              <Hit d={outline(squaresOf(cells, tray.side).map(spotOf))} ground={ground} piece={rider} />
            </g>
          )
        );
      })}
    </>
  );
}

function areaOf(stand: Stand): string {
  if (!stand.piece.squads?.length) return disc(stand, 40 * stand.size);
  const { width, height, scale } = measure(stand.piece.squads, stand.flat);
  const [across, down] = [width * scale * stand.size, height * scale * stand.size];
  return `M${stand.x - across / 2} ${stand.y - down / 2}h${across}v${down}h${-across}z`;
}

interface Props {
  d: string;
  /** The ids of what lies under any piece, topmost first. */
  ground: string[];
  cell?: string;
  piece?: Piece;
  tray?: Tray;
  face?: Face;
}

function Hit({ d, ground, cell, piece, tray, face: groundFace }: Props) {
  const { gesture, bench } = useTable();
  // A whole cell glows for a piece on its tray, so the whole cell picks it.
  const riders = gesture.picks.value.length ? [] : (tray?.tiles?.flatMap((tile) => tile.piece || []) ?? []);
  const ids = [...(piece ? [piece.id] : riders), ...ground];
  const face = piece?.face ?? groundFace;
  const army = ids.find((id) => gesture.starts.value.get(id)?.some(({ party }) => party));
  const click = (byTouch: boolean) => {
    const aimed = tray && bench.targets.value.includes(tray);
    if (!aimed && gesture.pick(ids, byTouch)) {
      if (gesture.fittings.value.length) bench.look(null);
      return true;
    }
    if (tray) bench.open(tray.id);
    else if (!face && !gesture.fittings.value.length) gesture.reset();
    return tray !== undefined;
  };
  const hover = (hovered: string[]) => (event: PointerEvent) => {
    if (event.pointerType === "mouse" && String(hovered) !== String(gesture.hovered.value)) {
      gesture.hovered.value = hovered;
    }
  };
  return (
    <path
      class="hit"
      d={d}
      data-cell={cell}
      data-occupant={piece?.id}
      data-tray={tray?.id}
      data-target={ids.find((id) => gesture.targets.value.has(id) || gesture.siblings.value.has(id))}
      onPointerDownCapture={(event) => army && followPress(event, gesture, army)}
      onPointerMove={hover(ids)}
      onPointerOut={hover([])}
      {...explains(face && { face, piece }, click)}
    />
  );
}
