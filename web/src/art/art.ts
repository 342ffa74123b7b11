/** A game may bring its own drawings. Whatever it leaves out is drawn from icons. */

import type { FunctionComponent } from "preact";
import type { Cell, Edge, Face, Feature, Piece } from "../api/types.ts";
import type { Layout } from "../board/geometry.ts";
import type { Tree } from "../board/Woods.tsx";
import { clashOfRage } from "./clash-of-rage/index.ts";
import { euthia } from "./euthia/index.ts";
import { homm3 } from "./homm3/index.ts";
import { kingdomRush } from "./kingdom-rush/index.ts";

/** Each drawing fills a cell round the origin, unless told otherwise. */
export interface Art {
  /** By `Cell.terrain`. That of a hub keeps within HUB_RADIUS. */
  cells?: Record<string, FunctionComponent<{ cell: Cell }>>;
  /** By `Face.kind`. A feature shrinks to the top of its cell when an army stands there. */
  features?: Record<string, FunctionComponent<{ face: Face }>>;
  /** Features that are drawn whole, across all their cells, at their place on the board. */
  works?: Record<string, FunctionComponent<{ feature: Feature }>>;
  /** The features that are tokens. They are drawn as large as the others, then shrunk to a third. */
  tokens?: Record<string, FunctionComponent<{ face: Face; seat?: number | null }>>;
  pieces?: Record<string, FunctionComponent<{ piece: Piece }>>;
  /** By `Edge.kind`. It lies along the x axis, from -29 to 29, and is turned by `angle` degrees, -90 to 90. */
  edges?: Record<string, FunctionComponent<{ edge: Edge; angle: number }>>;
  /** The wilds round the boards. */
  Forest?: FunctionComponent<{ trees: Tree[] }>;
  /** In place of any forest: what lies under the boards and round them. */
  Wilds?: FunctionComponent<{ layout: Layout }>;
  /** The picture on the game's lid. */
  Vista?: FunctionComponent;
}

const ART: Record<string, Art> = { homm3, "kingdom-rush": kingdomRush, "clash-of-rage": clashOfRage, euthia };

export const artOf = (game: string): Art => ART[game] ?? {};
