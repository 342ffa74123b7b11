/** A map that is put together: things are laid, dragged and turned, on a board or in the open. */

import type { Cell } from "../../api/types.ts";
import { centreOf, distance } from "../../board/geometry.ts";
import { outline, polygon } from "../../board/paths.ts";
import { w } from "../../i18n/workshop.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { listed } from "../../ui/listed.ts";
import { useSurroundings } from "../form/context.ts";
import { BoardArt } from "../PictureView.tsx";
import { boxRound, cellAt, hexesWithin, merged, ORIGIN, spotOfCell, stampOf, sum } from "./boards.ts";
import { Canvas } from "./Canvas.tsx";
import { type Brush, brushesOf, Easel, useHand } from "./Easel.tsx";
import { type EditorProps, isAtFault } from "./layers.ts";
import { Swatch } from "./Swatch.tsx";
import type { Stroke } from "./strokes.ts";
import { itemsOf, keepingOf, withItems } from "./things.ts";

/** In the open, how far from what is laid there is room for more. */
const ROOM = 2.1;

export function LayoutEditor({ base, overlays, change }: EditorProps) {
  const { game } = useSurroundings();
  const [{ kind, board: given, size = 0 }, layers, words] = [base.editor, [base, ...overlays], w().editor];
  const [ground, isRanked] = [kind === "tokens" ? given : undefined, kind === "anchors"];
  const eraser: Brush = { sign: "", label: words.eraser, layer: base };
  const hand = useHand([...brushesOf(layers), eraser]);
  const things = layers.flatMap((layer) =>
    itemsOf(layer).flatMap((item, rank) => {
      const read = keepingOf(layer).read(item, `${layer.key}/${rank}`);
      const isFaulty = layer.input.kind === "list" ? isAtFault(layer, rank) : layer.faults.length > 0;
      return read ? { ...read, layer, item, rank, isFaulty } : [];
    }),
  );
  const board = merged([...(ground ? [ground] : []), ...things.map(({ board }) => board)]);
  const land = board.cells.length ? board.cells : [ORIGIN];
  const field =
    ground?.cells ??
    (given?.cells ?? hexesWithin(size)).filter((hex) => land.some((cell) => distance(cell, hex) < ROOM));
  const cellNamed = (place: string) => field.find(({ id }) => id === place) as Cell;
  const thingOn = (place: string) => things.findLast(({ board }) => cellAt(board.cells, cellNamed(place)));
  const isFull = ({ layer }: Brush) =>
    layer.input.kind === "list" && itemsOf(layer).length >= (layer.input.most ?? Infinity);

  const erase = (places: string[]) => {
    const gone = places.map(thingOn);
    const left = layers.map((layer) =>
      withItems(
        layer,
        itemsOf(layer).filter(
          (_, rank) => !gone.some((thing) => thing?.layer === layer && thing.rank === rank),
        ),
      ),
    );
    change(Object.assign({}, ...left));
  };
  const onStroke = ({ trail, first, last, isTap }: Stroke) => {
    const [{ brush }, thing] = [hand, thingOn(first)];
    if (brush === eraser) return erase(trail);
    if (thing) {
      const [{ layer, item, rank }, { tapped, moved }] = [thing, keepingOf(thing.layer)];
      const next = isTap ? tapped(item, brush) : moved(item, sum(cellNamed(last), cellNamed(first), -1));
      if (next) change(withItems(layer, itemsOf(layer).with(rank, next)));
    } else if (!isFull(brush)) {
      const item = keepingOf(brush.layer).laid(brush, cellNamed(last));
      if (item) change(withItems(brush.layer, [...itemsOf(brush.layer), item]));
    }
  };

  const targets = field.map((cell) => ({
    id: cell.id,
    label: listed(cell.name, thingOn(cell.id)?.sign.label),
    outline: polygon(spotOfCell(cell)),
    isFaulty: thingOn(cell.id)?.isFaulty,
    isBare: !ground && !thingOn(cell.id),
  }));
  const hint =
    hand.brush === eraser
      ? words.hints.eraser
      : words.hints[isFull(hand.brush) ? "full" : isRanked ? "anchors" : "layout"];
  return (
    <Easel
      hand={hand}
      swatch={(brush) => (brush === eraser ? <Glyph name="erase" /> : <Swatch board={stampOf(brush)} />)}
      hint={hint}
    >
      <Canvas
        box={boxRound(field.length ? field : land, 8)}
        targets={targets}
        onStroke={onStroke}
        onErase={(place) => erase([place])}
      >
        <BoardArt board={board} game={game} />
        {things.map(
          ({ board, layer }) =>
            layer === base && (
              <path
                class="laid-thing"
                d={outline(board.cells.filter(({ hub }) => !hub).map((cell) => spotOfCell(cell)))}
              />
            ),
        )}
        {isRanked &&
          things.map(({ board, rank, sign }) => {
            const { x, y } = centreOf(boxRound(board.cells, 0));
            return (
              <g class="rank" transform={`translate(${x} ${y})`}>
                <text y={sign.text ? 0 : 56}>{listed(`${rank + 1}`, sign.text)}</text>
              </g>
            );
          })}
      </Canvas>
    </Easel>
  );
}
