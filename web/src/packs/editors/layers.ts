/** The columns that make one picture. Their values are as they were typed, so they may be malformed. */

import type { Editor, Input, Sign } from "../../api/types.ts";
import { asArray, asObject, type Place } from "../form/values.ts";

export interface Layer {
  key: string;
  input: Input;
  editor: Editor;
  value: unknown;
  /** Where the server found fault, within the value. */
  faults: Place[];
}

/** New values, by the keys of layers. */
export type Changes = Record<string, unknown>;

export interface EditorProps {
  base: Layer;
  /** The columns that are drawn over it. */
  overlays: Layer[];
  change: (changes: Changes) => void;
}

export type Pair = [number, number];

export const isPair = (value: unknown): value is Pair =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);

export const pairsIn = (value: unknown) => asArray(value).filter(isPair);

/** As an id, a pair is what `String` makes of it. */
export const pairOf = (id: string) => id.split(",").map(Number) as Pair;

export const wordsIn = (value: unknown) =>
  typeof value === "string" ? value.split(/\s+/).filter(Boolean) : asArray(value).map(String);

/** In the form that the column keeps them. */
export const asWords = ({ input }: Layer, words: string[]) =>
  input.kind === "list" ? words : words.join(" ");

export const isAtFault = ({ faults }: Layer, step: string | number) =>
  faults.some(([first]) => first === step);

export const bears = (item: unknown, { fields }: Sign) =>
  Object.entries(fields ?? {}).every(([key, value]) => (asObject(item)[key] || "") === (value || ""));

/** A stroke takes away if it begins on something, and adds otherwise. */
export const toggled = (held: string[], trail: string[]) =>
  held.includes(trail[0] ?? "")
    ? held.filter((id) => !trail.includes(id))
    : [...new Set([...held, ...trail])];
