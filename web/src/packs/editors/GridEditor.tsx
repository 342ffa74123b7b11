/** A card's grid, drawn as its tray; or a shape, drawn as the tile that is laid on one. */

import { useRef } from "preact/hooks";
import type { Mark, Sign } from "../../api/types.ts";
import { CELL, clamp, grown } from "../../board/geometry.ts";
import { polygon } from "../../board/paths.ts";
import { w } from "../../i18n/workshop.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { extentOf, maskOf, mirrored, type Square, spotOf, turned } from "../../trays/squares.ts";
import { TileArt } from "../../trays/TileArt.tsx";
import { FRAME, MarkArt } from "../../trays/TrayArt.tsx";
import { listed } from "../../ui/listed.ts";
import { useSurroundings } from "../form/context.ts";
import { TrayAlone } from "../PictureView.tsx";
import { Canvas, Pin } from "./Canvas.tsx";
import { type Brush, brushesOf, Easel, EaselTool, useHand } from "./Easel.tsx";
import { blockAt, figuresIn, type Grid, nameOf, resized, squareNamed, squaresIn, withSign } from "./grids.ts";
import { asWords, type EditorProps, isAtFault, type Layer, toggled, wordsIn } from "./layers.ts";
import { Rulers } from "./Rulers.tsx";
import type { Stroke } from "./strokes.ts";

const RULERS = 30;

const markOf = ({ kind = "", icon = "", label, text }: Sign, cells: number): Mark => ({
  cells,
  kind,
  icon,
  label,
  text,
});

/** A shape is kept without the blank round it. */
function cropped(grid: Grid, signs: Sign[]): Grid {
  const drawn = figuresIn(grid, signs).flatMap(({ squares }) => squares);
  const { left, top, width, height } = extentOf(drawn.length ? drawn : [[0, 0]]);
  return grid.slice(top, top + height).map((row) => row.slice(left, left + width));
}

export function GridEditor({ base, overlays, change }: EditorProps) {
  const { game, state } = useSurroundings();
  const { signs = [], size = 0, fixed } = base.editor;
  const [blank, hand] = [signs[0]?.sign ?? "", useHand(brushesOf([base, ...overlays]), 1)];
  const textOf = (grid: Grid) => (fixed ? grid : cropped(grid, signs)).map((row) => row.join("")).join("/");
  // A shape stays where it was painted.
  const painted = useRef<Grid>([]);
  const typed = `${base.value ?? ""}`.split("/").map((row) => [...row]);
  const grid = resized(textOf(painted.current) === base.value ? painted.current : typed, size, size, blank);
  const figures = figuresIn(grid, signs);
  const figureOn = (name: string) => figures.find(({ names }) => names.includes(name));

  /** It replaces whole figures, and whatever is drawn over those squares. */
  const paint = (names: string[], sign: string, from = grid) => {
    const replaced = names.flatMap((name) => figureOn(name)?.names ?? []);
    painted.current = withSign(withSign(from, replaced, blank), names, sign);
    const left = (layer: Layer) => wordsIn(layer.value).filter((name) => !names.includes(name));
    const lifted = overlays.map((layer) => [layer.key, asWords(layer, left(layer))]);
    change({ [base.key]: textOf(painted.current), ...Object.fromEntries(lifted) });
  };
  const stamp = ({ sign, block = 1 }: Sign, name: string) => {
    const corner = squareNamed(name).map((at) => clamp(at, 0, size - block)) as Square;
    paint(blockAt(corner, block).map(nameOf), sign);
  };
  const onStroke = ({ trail, first, last }: Stroke) => {
    const { layer, sign, block } = hand.brush;
    if (layer !== base) change({ [layer.key]: asWords(layer, toggled(wordsIn(layer.value), trail)) });
    else if (figureOn(first)?.sign.sign === sign) paint(trail, blank);
    else if (block) stamp(hand.brush, last);
    else paint(trail, sign);
  };
  const onType = (name: string, character: string) => {
    const sign = signs.find(({ sign }) => sign === character);
    if (sign) stamp(sign, name);
  };

  const all = squaresIn(grid);
  const pins = overlays.flatMap((layer) => wordsIn(layer.value).map((name, rank) => ({ layer, name, rank })));
  const targets = all.map((square) => {
    const name = nameOf(square);
    const over = pins.flatMap((pin) =>
      pin.name === name ? `${pin.layer.editor.brush?.label} ${pin.rank + 1}` : [],
    );
    return {
      id: name,
      label: listed(name, (figureOn(name)?.sign ?? signs[0])?.label, ...over),
      outline: polygon(spotOf(square)),
      isFaulty: [base, ...overlays].some((layer) => isAtFault(layer, name)),
    };
  });
  const [drawn, ink] = [figures.flatMap(({ squares }) => squares), signs[1] as Sign];
  const { face, tray } = state.exhibit.picture;
  const marks = fixed ? figures.map(({ sign, squares }) => markOf(sign, maskOf(squares, size))) : [];
  const redraw = (squares: Square[]) => paint(squares.map(nameOf), ink.sign, resized([], size, size, blank));
  const words = w().editor;
  const tools = (
    <>
      {!fixed && <EaselTool glyph="rotate" label={words.turn} onClick={() => redraw(turned(drawn, 1))} />}
      {!fixed && <EaselTool glyph="mirror" label={words.mirror} onClick={() => redraw(mirrored(drawn))} />}
      <EaselTool glyph="erase" label={words.clear} onClick={() => paint(all.map(nameOf), blank)} />
    </>
  );
  const swatch = (brush: Brush) =>
    brush.layer === base && brush.sign === blank ? (
      <Glyph name="erase" />
    ) : (
      <svg viewBox={`0 0 ${CELL} ${CELL}`} aria-hidden="true">
        <g class={brush.layer === base ? undefined : "pencilled"}>
          <MarkArt mark={markOf(brush, 1)} side={1} />
        </g>
        {brush.layer !== base && <Pin x={76} y={76} text="1" />}
      </svg>
    );
  const { x, y, width, height } = grown({ x: 0, y: 0, width: size * CELL, height: size * CELL }, FRAME + 6);
  const ruled = fixed ? RULERS : 0;
  return (
    <Easel
      hand={fixed ? hand : undefined}
      swatch={swatch}
      hint={fixed ? words.hints.grid : words.hints.shape}
      tools={tools}
    >
      <Canvas
        box={{ x: x - ruled, y: y - ruled, width: width + ruled, height: height + ruled }}
        targets={targets}
        onStroke={onStroke}
        onErase={(name) => paint([name], blank)}
        onType={onType}
      >
        <TrayAlone game={game} tray={{ id: "", cell: "", face: tray?.face ?? face, side: size, marks }} />
        {!fixed && drawn.length > 0 && (
          <TileArt squares={drawn} kind={ink.kind ?? ""} icon={ink.icon ?? ""} />
        )}
        {pins.map(({ layer, name, rank }) => {
          const square = squareNamed(name);
          const spot = spotOf(square);
          return (
            targets.some(({ id }) => id === name) && (
              <g class={layer === hand.brush.layer ? undefined : "set-back"}>
                <g class="pencilled">
                  <MarkArt mark={markOf(layer.editor.brush as Sign, maskOf([square], size))} side={size} />
                </g>
                <Pin x={spot.x + 26} y={spot.y + 26} text={rank + 1} />
              </g>
            )
          );
        })}
        {fixed && <Rulers grid={grid} offset={FRAME + 21} />}
      </Canvas>
    </Easel>
  );
}
