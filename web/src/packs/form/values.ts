/** A row's values are plain JSON, and may not fit their inputs. */

import type { Input } from "../../api/types.ts";

export type Place = (string | number)[];

export interface FieldProps {
  input: Input;
  value: unknown;
  place: Place;
  onChange: (value: unknown) => void;
}

export const asObject = (value: unknown) =>
  (value && typeof value === "object" && !Array.isArray(value) ? value : {}) as Record<string, unknown>;

export const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

export const isSimple = ({ kind, editor }: Input) =>
  !editor && ["number", "flag", "text", "choice"].includes(kind);

/** A pile of cards is only one of a row's values. Any other editor draws the row itself. */
export const isPicture = ({ editor }: Input) => Boolean(editor && editor.kind !== "stack");

export const startsWith = (place: Place, start: Place) =>
  start.every((step, at) => `${step}` === `${place[at]}`);
