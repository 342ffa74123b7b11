import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { RowState } from "../../api/types.ts";

/** What any field of a row's form may need. */
export interface Surroundings {
  game: string;
  data: unknown;
  state: RowState;
}

export const FormContext = createContext<Surroundings | null>(null);

export const useSurroundings = () => useContext(FormContext) as Surroundings;
