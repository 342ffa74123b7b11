import { at } from "../../board/paths.ts";
import type { Place } from "../place.ts";

/**
 * One path that repeats a shape, since a map of many hexes cannot afford an element for each tree.
 * The shape is in relative commands, without arcs.
 */
export function stamp(shape: string, places: Place[]): string {
  const scaled = (size: number) =>
    shape.replace(/-?\d*\.?\d+/g, (length) => ` ${(Number(length) * size).toFixed(1)}`);
  return places.map(({ x = 0, y = 0, size = 1 }) => `M${at({ x, y })}${scaled(size)}`).join("");
}

/** Places written as x, y and size. */
export const places = (...triples: [number, number, number][]): Place[] =>
  triples.map(([x, y, size]) => ({ x, y, size }));
