/** Things that are laid on a map, moved and turned, as each kind of column keeps them. */

import type { Board, Editor, Sign } from "../../api/types.ts";
import type { Point } from "../../board/geometry.ts";
import { asArray, asObject } from "../form/values.ts";
import { cellAt, hexAt, ORIGIN, placed, pointOf, stampOf, sum, turnedAbout } from "./boards.ts";
import { bears, isPair, type Layer, wordsIn } from "./layers.ts";

/** Each gives nothing for an item that is malformed, or that would leave the board. */
interface Keeping {
  read: (item: unknown, name: string) => { sign: Sign; board: Board } | undefined;
  laid: (sign: Sign, at: Point) => unknown;
  moved: (item: unknown, by: Point) => unknown;
  /** Most things turn. */
  tapped: (item: unknown, brush: Sign) => unknown;
}

const SIXTHS = [0, 1, 2, 3, 4, 5];

const signNamed = ({ editor }: Layer, name: unknown): Sign =>
  editor.signs?.find(({ sign }) => sign === name) ?? { sign: `${name}`, label: `${name}` };

const shifted = (hex: unknown, by: Point) => (isPair(hex) ? hexAt(sum(pointOf(hex), by)) : undefined);

const hexes = ({ editor: { brush } }: Layer): Keeping => ({
  read: (hex, name) =>
    isPair(hex) && brush ? { sign: brush, board: placed(stampOf(brush), pointOf(hex), 0, name) } : undefined,
  laid: (_, at) => hexAt(at),
  moved: shifted,
  tapped: (hex) => hex,
});

const layout = (layer: Layer): Keeping => ({
  read(item, name) {
    const { tile, centre, rotation } = asObject(item);
    const sign = signNamed(layer, tile);
    return isPair(centre)
      ? { sign, board: placed(stampOf(sign), pointOf(centre), Number(rotation) || 0, name) }
      : undefined;
  },
  laid: ({ sign }, at) => ({ tile: sign, centre: hexAt(at), rotation: 0 }),
  moved: (item, by) => ({ ...asObject(item), centre: shifted(asObject(item).centre, by) }),
  tapped: (item) => ({
    ...asObject(item),
    rotation: ((Number(asObject(item).rotation) || 0) + 1) % SIXTHS.length,
  }),
});

function tokens(layer: Layer): Keeping {
  const ground = layer.editor.board?.cells ?? [];
  const cellsOf = (item: unknown) =>
    wordsIn(asObject(item).hexes).flatMap((name) => ground.find(({ id }) => id === name) ?? []);
  const on = (token: unknown, points: Point[]) => {
    const names = points.map((point) => cellAt(ground, point)?.id);
    return names.every(Boolean) ? { token, hexes: names } : undefined;
  };
  const firstFit = (token: unknown, points: Point[], pivot: Point, turns: number[]) =>
    turns
      .map((sixths) =>
        on(
          token,
          points.map((point) => turnedAbout(point, pivot, sixths)),
        ),
      )
      .find(Boolean);
  return {
    read(item, id) {
      const [sign, cells] = [signNamed(layer, asObject(item).token), cellsOf(item)];
      const features = sign.board?.features?.map(({ face }) => ({
        id,
        face,
        cells: cells.map(({ id }) => id),
      }));
      return cells.length ? { sign, board: { id, shape: "hex", cells, features } } : undefined;
    },
    laid: (sign, at) =>
      firstFit(
        sign.sign,
        stampOf(sign).cells.map((cell) => sum(cell, at)),
        at,
        SIXTHS,
      ),
    moved: (item, by) =>
      on(
        asObject(item).token,
        cellsOf(item).map((cell) => sum(cell, by)),
      ),
    tapped: (item) =>
      firstFit(asObject(item).token, cellsOf(item), cellsOf(item)[0] ?? ORIGIN, SIXTHS.slice(1)),
  };
}

function anchors({ editor: { board, signs = [] } }: Layer): Keeping {
  const field = board?.cells ?? [];
  const cellOf = (item: unknown) => field.find(({ id }) => id === asObject(item).anchor);
  const on = (item: unknown, at?: Point) => {
    const anchor = at && cellAt(field, at)?.name;
    return anchor && { ...asObject(item), anchor };
  };
  return {
    read(item, name) {
      const [cell, sign] = [cellOf(item), signs.find((each) => bears(item, each)) ?? signs[0]];
      return cell && sign && { sign, board: placed(stampOf(sign), cell, 0, name) };
    },
    laid: ({ fields }, at) => on(fields, at),
    moved: (item, by) => on(item, sum(cellOf(item) ?? ORIGIN, by)),
    tapped: (item, { fields }) => on(fields, cellOf(item)),
  };
}

const KEEPINGS: Partial<Record<Editor["kind"], (layer: Layer) => Keeping>> = { layout, tokens, anchors };

export const keepingOf = (layer: Layer) => (KEEPINGS[layer.editor.kind] ?? hexes)(layer);

/** A column that is no list holds one thing at most. */
export const itemsOf = ({ input, value }: Layer) =>
  input.kind === "list" ? asArray(value) : value == null ? [] : [value];

export const withItems = ({ key, input }: Layer, items: unknown[]) => ({
  [key]: input.kind === "list" ? items : (items.at(-1) ?? null),
});
