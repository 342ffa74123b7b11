/** A tile of seven hexes: one of the ring for each building, and any edges for what lies between. */

import type { Board, Cell, Edge, Sign } from "../../api/types.ts";
import { around, between, CELL, type Spot } from "../../board/geometry.ts";
import { headingOf, line, polygon } from "../../board/paths.ts";
import { w } from "../../i18n/workshop.ts";
import { listed } from "../../ui/listed.ts";
import { useSurroundings } from "../form/context.ts";
import { asArray } from "../form/values.ts";
import { BoardArt } from "../PictureView.tsx";
import { boxRound, cellAt, featuresOf, ORIGIN, SIXTH, spotOfCell, stampOf } from "./boards.ts";
import { Canvas, type Target } from "./Canvas.tsx";
import { type Brush, brushesOf, Easel, useHand } from "./Easel.tsx";
import { type EditorProps, toggled } from "./layers.ts";
import { Swatch } from "./Swatch.tsx";
import type { Stroke } from "./strokes.ts";

const RING = [0, 1, 2, 3, 4, 5];
const isBuilding = ({ layer }: Brush) => layer.editor.kind === "ring";

/** A lozenge along the edge between two cells. */
function astride(cells: Cell[]): string {
  const [a, b] = cells.map((cell) => spotOfCell(cell)) as [Spot, Spot];
  const corners = [0, 1, 2, 3].map((n) =>
    around(between(a, b), (n % 2 ? 0.28 : 0.3) * CELL, headingOf(a, b) + (n * Math.PI) / 2),
  );
  return `${line(corners)}Z`;
}

export function RingEditor({ base, overlays, change }: EditorProps) {
  const { game, state } = useSurroundings();
  const [ground, words] = [base.editor.board as Board, w().editor];
  const hand = useHand(brushesOf([base, ...overlays]));
  const [buildings, fences] = [
    hand.brushes.filter(isBuilding),
    hand.brushes.filter((each) => !isBuilding(each)),
  ];
  const hex = (index: number) => cellAt(ground.cells, around(ORIGIN, 1, index * SIXTH)) as Cell;
  const standingOn = (index: number | string) => buildings.find(({ layer }) => layer.value === Number(index));
  const sides = fences.flatMap((fence) =>
    RING.map((index) => {
      const isSpoke = fence.layer.editor.kind === "spokes";
      const [here = "", next = ""] = [words.ring[index], words.ring[(index + 1) % RING.length]];
      return {
        id: `${fence.layer.key}/${index}`,
        name: `${here} | ${isSpoke ? words.centre : next}`,
        fence,
        index,
        cells: [hex(index), isSpoke ? (cellAt(ground.cells, ORIGIN) as Cell) : hex(index + 1)],
        isBuilt: asArray(fence.layer.value).includes(index),
      };
    }),
  );
  const built = sides.filter(({ isBuilt }) => isBuilt);

  const fence = (ids: string[]) => {
    const kept = (brush: Brush) =>
      sides.flatMap((side) => (side.fence === brush && ids.includes(side.id) ? side.index : []));
    change(Object.fromEntries(fences.map((brush) => [brush.layer.key, kept(brush)])));
  };
  const onStroke = ({ trail, first, last, isTap }: Stroke) => {
    if (!isBuilding(hand.brush))
      return fence(
        toggled(
          built.map(({ id }) => id),
          trail,
        ),
      );
    if (!isTap && trail.length === 1) return;
    const [{ layer }, displaced] = [(!isTap && standingOn(first)) || hand.brush, standingOn(last)];
    change({ ...(displaced && { [displaced.layer.key]: layer.value }), [layer.key]: Number(last) });
  };

  // The server's face of a building knows the row's other fields.
  const drawn = state.exhibit.picture.board?.features ?? [];
  const features = RING.flatMap((index) => {
    const building = standingOn(index);
    return (building ? featuresOf(building, hex(index).id) : []).map((feature) => ({
      ...feature,
      face: drawn.find(({ face }) => face.kind === building?.kind)?.face ?? feature.face,
    }));
  });
  const board: Board = {
    ...ground,
    cells: ground.cells.map((cell) => ({
      ...cell,
      terrain: features.find(({ cells }) => cells[0] === cell.id)?.face.kind ?? cell.terrain,
    })),
    features: [...(ground.features ?? []), ...features],
    edges: built.map(({ cells, fence }) =>
      edgeOf(
        fence,
        cells.map(({ id }) => id),
      ),
    ),
  };
  const targets: Target[] = isBuilding(hand.brush)
    ? RING.map((index) => ({
        id: String(index),
        label: listed(words.ring[index], standingOn(index)?.label),
        outline: polygon(spotOfCell(hex(index))),
        isFaulty: Boolean(standingOn(index)?.layer.faults.length),
      }))
    : sides.map(({ id, name, cells, fence, isBuilt }) => ({
        id,
        label: listed(name, isBuilt && fence.label),
        outline: astride(cells),
        isBare: !isBuilt,
      }));
  return (
    <Easel
      hand={hand}
      swatch={(brush) => <Swatch board={isBuilding(brush) ? stampOf(brush) : fenced(brush)} />}
      hint={words.hints[isBuilding(hand.brush) ? "ring" : "edges"]}
    >
      <Canvas
        box={boxRound(ground.cells, 26)}
        targets={targets}
        onStroke={onStroke}
        onErase={(place) => fence(built.flatMap(({ id }) => (id === place ? [] : id)))}
      >
        <BoardArt board={board} game={game} />
      </Canvas>
    </Easel>
  );
}

const edgeOf = ({ kind = "" }: Sign, [a = "", b = ""]: string[]): Edge => ({ cells: [a, b], kind });

/** An edge across the middle of a hex. */
const fenced = (sign: Sign): Board => ({
  id: "",
  shape: "hex",
  cells: [-0.01, 0.01].map((y) => ({ id: String(y), name: "", x: 0, y, terrain: "" })),
  edges: [edgeOf(sign, ["-0.01", "0.01"])],
});
