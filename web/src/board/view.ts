/** What the drawings of a board need. An open table gives it, and so does a mere picture of a board. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { TableContext } from "../play/table.ts";
import type { Tabletop } from "../play/tabletop.ts";

export type View = Pick<
  Tabletop,
  "art" | "layout" | "boards" | "bareBoards" | "features" | "edges" | "pieces" | "piece" | "onScreen"
>;

export const ViewContext = createContext<View | null>(null);

export function useView(): View {
  const [view, table] = [useContext(ViewContext), useContext(TableContext)];
  return (view ?? table) as View;
}
