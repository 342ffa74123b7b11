/** A map of squares, with the spaces that other columns pick on it. */

import { CELL, clamp } from "../../board/geometry.ts";
import { polygon } from "../../board/paths.ts";
import { t } from "../../i18n/language.ts";
import { w } from "../../i18n/workshop.ts";
import { Emblem } from "../../icons/Icon.tsx";
import { type Square, spotOf } from "../../trays/squares.ts";
import { listed } from "../../ui/listed.ts";
import { Tool } from "../../ui/Tool.tsx";
import { useSurroundings } from "../form/context.ts";
import { asArray, asObject } from "../form/values.ts";
import { BoardArt } from "../PictureView.tsx";
import { stampOf } from "./boards.ts";
import { Canvas, Pin } from "./Canvas.tsx";
import { type Brush, brushesOf, Easel, EaselTool, useHand } from "./Easel.tsx";
import { type Grid, nameOf, resized, signAt, squareNamed, squaresIn, withSign } from "./grids.ts";
import { type Changes, type EditorProps, isAtFault, pairsIn, toggled, wordsIn } from "./layers.ts";
import { arrowTowards, boardOf, paved, signOn } from "./maps.ts";
import { Rulers } from "./Rulers.tsx";
import { Swatch } from "./Swatch.tsx";
import type { Stroke } from "./strokes.ts";

const RULERS = 40;

/** A column that has a list for each key has a brush for each. */
const byKey = (brush: Brush): Brush[] =>
  brush.layer.input.keys?.choices?.map(({ id, label }) => ({ ...brush, sign: id, variant: label })) ?? [
    brush,
  ];

const spacesOf = ({ layer: { value }, sign, variant }: Brush) =>
  pairsIn(variant ? asObject(value)[sign] : value).map(nameOf);

function withSpaces(changes: Changes, { layer, sign, variant }: Brush, names: string[]): Changes {
  const spaces = names.map(squareNamed);
  const lists = Object.entries({ ...asObject(changes[layer.key] ?? layer.value), [sign]: spaces });
  const kept = Object.fromEntries(lists.filter(([, list]) => asArray(list).length));
  return { ...changes, [layer.key]: variant ? kept : spaces };
}

export function MapEditor({ base, overlays, change }: EditorProps) {
  const { game, asOneStep } = useSurroundings();
  const { signs = [], size = 1 } = base.editor;
  const pickers = brushesOf(overlays).flatMap(byKey);
  const hand = useHand([...brushesOf([base]), ...pickers], 1);
  const [blank, typed] = [signs[0]?.sign ?? "", asArray(base.value).map(wordsIn)];
  const [width, height] = [
    clamp(Math.max(...typed.map((row) => row.length)), 1, size),
    clamp(typed.length, 1, size),
  ];
  const grid = resized(typed, width, height, blank);
  const names = squaresIn(grid).map(nameOf);

  /** Of the picked spaces, only those that pass stay. */
  const draw = (next: Grid, stays = (name: string) => Boolean(signAt(next, squareNamed(name)))) =>
    change(
      pickers
        .filter((picker) => !spacesOf(picker).every(stays))
        .reduce<Changes>((changes, picker) => withSpaces(changes, picker, spacesOf(picker).filter(stays)), {
          [base.key]: next.map((row) => row.join(" ")),
        }),
    );
  const holding = (sign: string) => names.filter((name) => signAt(grid, squareNamed(name)) === sign);
  const put = (on: string[], { sign, single }: Pick<Brush, "sign" | "single">) =>
    draw(
      single ? withSign(withSign(grid, holding(sign), blank), on.slice(-1), sign) : withSign(grid, on, sign),
    );
  const erase = (on: string[]) => draw(withSign(grid, on, blank), (name) => !on.includes(name));

  const onStroke = ({ trail, first, isTap }: Stroke) => {
    const [{ brush }, there, isDrag] = [hand, signOn(grid, signs, first), trail.length > 1];
    if (brush.layer !== base) change(withSpaces({}, brush, toggled(spacesOf(brush), trail)));
    else if (brush.sign === blank) erase(trail);
    else if (brush.heading != null && isDrag) draw(paved(grid, signs, trail));
    else if (there?.single && isDrag) put(trail, there);
    else if (!isTap && !isDrag) return;
    else if (brush.heading != null) put(trail, { sign: arrowTowards(signs, (there?.heading ?? 0) + 1) });
    else if (there?.sign === brush.sign) put(trail, { sign: blank });
    else {
      put(trail, brush);
      // Numbered things are laid one after the other.
      const isNext = (each: Brush) =>
        each.label === brush.label && each.sign > brush.sign && !holding(each.sign).length;
      if (brush.single && isTap && !holding(brush.sign).length) hand.take(hand.brushes.find(isNext) ?? brush);
    }
  };

  const pins = pickers.flatMap((picker) => spacesOf(picker).map((name, rank) => ({ picker, name, rank })));
  const isWrong = ({ picker: { layer, sign, variant }, rank }: (typeof pins)[number]) =>
    variant ? layer.faults.some(([key, at]) => key === sign && at === rank) : isAtFault(layer, rank);
  const words = w().editor;
  const targets = names.map((name) => {
    const [sign, here] = [signOn(grid, signs, name), pins.filter((pin) => pin.name === name)];
    const way = sign?.heading == null ? sign?.text : words.headings[sign.heading];
    return {
      id: name,
      label: listed(
        name,
        sign?.label,
        way,
        ...here.map(({ picker, rank }) => `${picker.variant ?? picker.label} ${rank + 1}`),
      ),
      outline: polygon(spotOf(squareNamed(name))),
      isFaulty: isAtFault(base, name) || here.some(isWrong),
    };
  });
  const stepper = (label: string, count: number, to: (count: number) => Grid) => (
    <span class="side-count">
      {label}
      <Tool
        glyph="minus"
        label={t().builder.fewer(label)}
        disabled={count <= 1}
        onClick={() => asOneStep({}, () => draw(to(count - 1)))}
      />
      <b>{count}</b>
      <Tool
        glyph="plus"
        label={t().builder.more(label)}
        disabled={count >= size}
        onClick={() => asOneStep({}, () => draw(to(count + 1)))}
      />
    </span>
  );
  const tools = (
    <>
      {stepper(words.columns, width, (count) => resized(grid, count, height, blank))}
      {stepper(words.rows, height, (count) => resized(grid, width, count, blank))}
      <EaselTool glyph="erase" label={words.clear} onClick={() => erase(names)} />
    </>
  );
  const hint = hand.brush.layer !== base ? "spaces" : hand.brush.heading != null ? "path" : "map";
  const trails = pickers.filter(({ variant }) => variant).map(spacesOf);
  return (
    <Easel hand={hand} swatch={(brush) => <MapSwatch brush={brush} />} hint={words.hints[hint]} tools={tools}>
      <Canvas
        box={{
          x: -RULERS,
          y: -RULERS,
          width: width * CELL + RULERS + 10,
          height: height * CELL + RULERS + 10,
        }}
        targets={targets}
        onStroke={onStroke}
        onErase={(name) => erase([name])}
        onType={(name, character) => signs.some((sign) => sign.sign === character && put([name], sign))}
      >
        <BoardArt board={boardOf(grid, signs, trails)} game={game} />
        {pins.map(
          ({ picker, name, rank }) =>
            (!picker.variant || picker === hand.brush) && (
              <Picked brush={picker} square={squareNamed(name)} rank={rank} />
            ),
        )}
        {squaresIn(grid).map((square) => {
          const [{ x, y }, sign] = [spotOf(square), signOn(grid, signs, nameOf(square))];
          const text = sign ? sign.text : signAt(grid, square);
          if (sign?.heading != null) return <Arrow x={x} y={y} heading={sign.heading} />;
          return text && <Pin x={x} y={y + (sign?.icon ? 26 : 6)} text={text} />;
        })}
        <Rulers grid={grid} offset={RULERS / 2} />
      </Canvas>
    </Easel>
  );
}

function Arrow({ x, y, heading }: { x: number; y: number; heading: number }) {
  return (
    <path
      class="heading"
      d="M0-20L17 2H6V17H-6V2H-17z"
      transform={`translate(${x} ${y}) rotate(${heading * 90})`}
    />
  );
}

function Picked({ brush, square, rank }: { brush: Brush; square: Square; rank: number }) {
  const { x, y } = spotOf(square);
  return (
    <g class="picked-space" data-kind={brush.kind}>
      <rect x={x - 40} y={y - 40} width="80" height="80" rx="12" />
      <Pin x={x + 28} y={y + (brush.variant ? 28 : -28)} text={rank + 1} kind={brush.kind} />
    </g>
  );
}

function MapSwatch({ brush }: { brush: Brush }) {
  const isPicker = Boolean(brush.layer.editor.over);
  return (
    <Swatch board={stampOf(isPicker ? { sign: "", label: "" } : brush, "square")}>
      {brush.heading != null && (
        <>
          <path class="path-scrap" d="M-50 0H50" />
          <Arrow x={0} y={0} heading={1} />
        </>
      )}
      {isPicker && (
        <g class="picked-space filled" data-kind={brush.kind}>
          <rect x="-40" y="-40" width="80" height="80" rx="12" />
          <Emblem name={brush.icon ?? ""} size={60} />
        </g>
      )}
      {brush.text && <Pin x={0} y={brush.icon ? 26 : 6} text={brush.text} />}
    </Swatch>
  );
}
