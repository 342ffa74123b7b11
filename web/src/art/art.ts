/** A game may bring its own drawings. Whatever it leaves out is drawn from icons. */

import type { FunctionComponent } from "preact";
import type { Cell, Face, Piece } from "../api/types.ts";
import type { Tree } from "../board/Woods.tsx";
import { kingdomRush } from "./kingdom-rush/index.ts";

/** Each drawing fills a cell round the origin. */
export interface Art {
  /** By `Cell.terrain`. */
  cells?: Record<string, FunctionComponent<{ cell: Cell }>>;
  /** By `Face.kind`. */
  features?: Record<string, FunctionComponent<{ face: Face }>>;
  pieces?: Record<string, FunctionComponent<{ piece: Piece }>>;
  /** The wilds round the boards. */
  Forest?: FunctionComponent<{ trees: Tree[] }>;
}

const ART: Record<string, Art> = { "kingdom-rush": kingdomRush };

export const artOf = (game: string): Art => ART[game] ?? {};
