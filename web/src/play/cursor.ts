/** The arrow keys aim at what glows on the board, as the mouse would. */

import type { Point } from "../board/geometry.ts";
import type { Square } from "../trays/squares.ts";
import type { Table } from "./table.ts";

/** How much more a step aside counts than a step ahead. */
const STRAYING = 2;

/** Aims at the nearest target that way. Tells whether the board has any. */
export function steer(table: Table, [across, down]: Square): boolean {
  const { targets, aim, picks, hovered } = table.gesture;
  const places = [...targets.value.keys()].flatMap((id) => {
    const spot = table.spot(id);
    return spot ? { id, spot } : [];
  });
  const active = table.stands.value.find(({ piece }) => piece.active)?.piece.id;
  const from = table.spot(aim.value) ?? table.spot(picks.value.at(-1)) ?? table.spot(active);
  const ahead = ({ x, y }: Point) => (from ? (x - from.x) * across + (y - from.y) * down : 0);
  const aside = ({ x, y }: Point) => (from ? Math.abs((x - from.x) * down - (y - from.y) * across) : 0);
  const effort = (spot: Point) => Math.abs(ahead(spot)) + STRAYING * aside(spot);
  const thatWay = places.filter(({ spot }) => ahead(spot) > 1);
  // The first key always finds something, even behind.
  const [next] = (thatWay.length || aim.value ? thatWay : places).sort(
    (a, b) => effort(a.spot) - effort(b.spot),
  );
  if (next) hovered.value = [next.id, table.piece(next.id)?.cell ?? next.id];
  return places.length > 0;
}

/** Picks what is aimed at or, with nothing left to aim at, plays what is shown. */
export function pickAimed({ gesture }: Table): void {
  if (gesture.aim.value) gesture.pick([gesture.aim.value], false);
  else gesture.confirm();
}
