/** What cues do to a piece's health, between two states. */

import type { Cue, Piece } from "../api/types.ts";

export interface Blow {
  piece?: string;
  change: number;
  /** Layers gained or lost, and the full health of the one that is then on top. */
  turn?: { layers: number; most: number };
}

export const blowOf = ({ piece, health = 0, sheds }: Cue): Blow => ({
  piece,
  change: health,
  turn: sheds ? { layers: -1, most: health } : undefined,
});

export const undoing = ({ piece, health = 0, sheds }: Cue): Blow => ({
  piece,
  change: -health,
  turn: sheds ? { layers: +1, most: sheds } : undefined,
});

/** Health may go below 0, which is how spare damage carries over to the next layer. */
export function struck(piece: Piece, { piece: id, change, turn }: Blow): Piece {
  const { health, layers = 1 } = piece;
  if (id !== piece.id || !health) return piece;
  return {
    ...piece,
    health: { ...health, value: health.value + change, most: turn?.most ?? health.most },
    layers: layers + (turn?.layers ?? 0),
  };
}
