import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { OpenPack, RowState } from "../../api/types.ts";

/** What any field of a row's form may need. */
export interface Surroundings {
  open: OpenPack;
  game: string;
  state: RowState;
  /** The pack is a built-in one. */
  isLocked: boolean;
  /** Has the row drawn and checked again, after another has changed. */
  refresh: () => void;
  /** The changes that are made under the same `step` are undone together. */
  asOneStep: (step: object, change: () => void) => void;
  /** Takes such a step back for good, if it is the last that changed anything. */
  withdraw: (step: object) => void;
}

export const FormContext = createContext<Surroundings | null>(null);

export const useSurroundings = () => useContext(FormContext) as Surroundings;
