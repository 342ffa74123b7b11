/** A tile of three hexes, each with its ground and what stands on it, and a hub where they meet. */

import { useState } from "preact/hooks";
import type { Board, Cell, Input, Sign } from "../../api/types.ts";
import { polygon } from "../../board/paths.ts";
import { w } from "../../i18n/workshop.ts";
import { listed } from "../../ui/listed.ts";
import { Segments } from "../../ui/Segments.tsx";
import { Group } from "../form/Compounds.tsx";
import { useSurroundings } from "../form/context.ts";
import { asArray, asObject, isSame } from "../form/values.ts";
import { BoardArt } from "../PictureView.tsx";
import { boxRound, pointOf, spotOfCell, stampOf } from "./boards.ts";
import { Canvas } from "./Canvas.tsx";
import { type Brush, brushesOf, Easel, useHand } from "./Easel.tsx";
import { bears, type EditorProps, isAtFault, type Pair } from "./layers.ts";
import { Swatch } from "./Swatch.tsx";
import type { Stroke } from "./strokes.ts";

const HEXES: Pair[] = [
  [0, 0],
  [-1, 1],
  [0, 1],
];
const HUB = { id: "hub", name: "", x: 0, y: 1 / Math.sqrt(3), hub: true };

const keysOf = (signs: Sign[]) => signs.flatMap(({ fields }) => Object.keys(fields ?? {}));

const without = (hex: unknown, keys: string[]) =>
  Object.fromEntries(Object.entries(asObject(hex)).filter(([key]) => !keys.includes(key)));

export function TrefoilEditor({ base, overlays: [hub], change }: EditorProps) {
  const { game, state } = useSurroundings();
  const [{ signs = [] }, { parts = [] }, words] = [base.editor, base.input, w().editor];
  const centres = brushesOf(hub ? [hub] : []).map((each) => ({
    ...each,
    label: hub?.input.label ?? "",
    variant: each.label,
  }));
  const hand = useHand([...brushesOf([base]), ...centres.slice(1)], 1);
  const [shown, setShown] = useState(0);
  const hexes = HEXES.map((_, at) => asArray(base.value)[at] ?? {});
  const centre = centres.find(({ sign }) => sign === (hub?.value ?? ""));
  const signsOn = (at: number) => signs.filter((sign) => bears(hexes[at], sign));

  const set = (places: string[], to: (hex: unknown) => unknown) =>
    change({ [base.key]: hexes.map((hex, at) => (places.includes(String(at)) ? to(hex) : hex)) });
  const onStroke = ({ trail, first }: Stroke) => {
    const { brush } = hand;
    if (first === HUB.id)
      return change({ [brush.layer.key]: brush.sign === centre?.sign ? centres[0]?.sign : brush.sign });
    const given = bears(hexes[Number(first)], brush)
      ? []
      : Object.entries(brush.fields ?? {}).filter(([, value]) => value);
    set(trail, (hex) => ({ ...without(hex, keysOf([brush])), ...Object.fromEntries(given) }));
    setShown(Number(first));
  };

  // Once the server has drawn this very tile, its grounds are truer: they follow the row's other fields.
  const drawn = state.exhibit.picture.board?.cells.toSorted(
    (a, b) => Number(a.hub ?? 0) - Number(b.hub ?? 0) || a.y - b.y || a.x - b.x,
  );
  const saved = asObject(state.value?.data);
  const isDrawn =
    isSame(asArray(saved[base.key] ?? base.input.default), base.value) &&
    (saved[hub?.key ?? ""] ?? "") === centre?.sign;
  const groundOf = (at: number, sign?: Sign) => (isDrawn && drawn?.[at]?.terrain) || sign?.kind || "";
  const cells: Cell[] = HEXES.map((hex, at) => ({
    id: String(at),
    name: parts[at]?.label ?? "",
    ...pointOf(hex),
    terrain: groundOf(
      at,
      signsOn(at).find(({ text }) => !text),
    ),
  }));
  const board: Board = {
    id: "",
    shape: "hex",
    cells: centre?.sign ? [...cells, { ...HUB, terrain: groundOf(HEXES.length, centre) }] : cells,
    pieces: cells.flatMap(({ id }, at) =>
      signsOn(at)
        .flatMap((sign) => sign.board?.pieces ?? [])
        .map((piece) => ({ ...piece, id, cell: id })),
    ),
    grows: true,
  };
  const targets =
    hand.brush.layer === hub
      ? [
          {
            id: HUB.id,
            label: listed(hub.input.label, centre?.variant),
            outline: polygon(spotOfCell(HUB)),
            isBare: true,
          },
        ]
      : cells.map((cell, at) => ({
          id: cell.id,
          label: listed(cell.name, ...signsOn(at).map(({ label, text }) => `${label} ${text ?? ""}`.trim())),
          outline: polygon(spotOfCell(cell)),
          isFaulty: isAtFault(base, at),
        }));
  const hex = parts[shown] as Input;
  const figures = { ...hex, parts: hex.parts?.filter(({ key = "" }) => !keysOf(signs).includes(key)) };
  const swatch = (brush: Brush) => <Swatch board={{ ...stampOf(brush), grows: false }} />;
  return (
    <>
      <Easel hand={hand} swatch={swatch} hint={words.hints[hand.brush.layer === hub ? "hub" : "trefoil"]}>
        <Canvas
          box={boxRound(cells, 12)}
          targets={targets}
          onStroke={onStroke}
          onErase={(place) => set([place], () => ({}))}
        >
          <BoardArt board={board} game={game} />
        </Canvas>
      </Easel>
      <div class="hex-figures">
        <Segments
          label={words.figuresOf}
          values={cells.map(({ name }, id) => ({ id, label: name }))}
          value={shown}
          onChange={setShown}
        />
        <Group
          key={shown}
          input={figures}
          value={hexes[shown]}
          place={[base.key, shown]}
          onChange={(next) => set([String(shown)], () => next)}
        />
      </div>
    </>
  );
}
