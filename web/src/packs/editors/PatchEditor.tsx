/** The hexes that one thing covers: on a board of the game's, or round its own middle. */

import type { Board } from "../../api/types.ts";
import { distance } from "../../board/geometry.ts";
import { polygon } from "../../board/paths.ts";
import { w } from "../../i18n/workshop.ts";
import { listed } from "../../ui/listed.ts";
import { useSurroundings } from "../form/context.ts";
import { BoardArt } from "../PictureView.tsx";
import { boxRound, hexesWithin, ORIGIN, spotOfCell, stampOf } from "./boards.ts";
import { Canvas, Pin } from "./Canvas.tsx";
import { type Brush, brushesOf, Easel, useHand } from "./Easel.tsx";
import {
  asWords,
  type EditorProps,
  isAtFault,
  type Layer,
  pairOf,
  pairsIn,
  toggled,
  wordsIn,
} from "./layers.ts";
import { Swatch } from "./Swatch.tsx";

const isAxial = ({ editor }: Layer) => editor.kind === "hexes";
const heldBy = (layer: Layer) => (isAxial(layer) ? pairsIn(layer.value).map(String) : wordsIn(layer.value));

export function PatchEditor({ base, overlays, change }: EditorProps) {
  const { game, state } = useSurroundings();
  const [{ face }, { size = 0 }, layers] = [state.exhibit.picture, base.editor, [base, ...overlays]];
  const own: Brush = { sign: "", label: base.input.label ?? "", icon: face.icon, layer: base };
  const hand = useHand([own, ...brushesOf(overlays)]);
  const covered = heldBy(base);
  const ground: Board = base.editor.board ?? {
    id: "",
    shape: "hex",
    cells: hexesWithin(size, "grass").filter(
      (cell) => distance(cell, ORIGIN) < size + 0.1 || covered.includes(cell.id),
    ),
  };
  const cells = covered.filter((name) => ground.cells.some(({ id }) => id === name));
  const passage = overlays.flatMap(heldBy).filter((name) => cells.includes(name));
  const written = (layer: Layer, ids: string[]) => [
    layer.key,
    isAxial(layer) ? ids.map(pairOf) : asWords(layer, ids),
  ];
  const targets = ground.cells.map((cell) => ({
    id: cell.id,
    label: listed(
      cell.name,
      ...hand.brushes.map(({ layer, label }) => heldBy(layer).includes(cell.id) && label),
    ),
    outline: polygon(spotOfCell(cell)),
    isFaulty: layers.some((layer) => isAtFault(layer, cell.id)),
  }));
  const words = w().editor.hints;
  return (
    <Easel
      hand={overlays.length ? hand : undefined}
      swatch={(brush) => <Swatch board={stampOf(brush)} />}
      hint={isAxial(base) ? words.hexes : words.cells}
    >
      <Canvas
        box={boxRound(ground.cells, 12)}
        targets={targets}
        onStroke={({ trail }) =>
          change(Object.fromEntries([written(hand.brush.layer, toggled(heldBy(hand.brush.layer), trail))]))
        }
        onErase={(place) =>
          change(
            Object.fromEntries(
              layers.map((layer) =>
                written(
                  layer,
                  heldBy(layer).filter((id) => id !== place),
                ),
              ),
            ),
          )
        }
      >
        <BoardArt
          board={{ ...ground, features: cells.length ? [{ id: "patch", cells, face, passage }] : [] }}
          game={game}
        />
        {isAxial(base) && <Pin {...ORIGIN} text="✛" />}
      </Canvas>
    </Easel>
  );
}
