import type { Piece } from "../api/types.ts";
import { around, type Layout, type Point } from "./geometry.ts";

/** A piece on the ground, and its size beside one that has its cell to itself. */
export interface Stand extends Point {
  piece: Piece;
  size: number;
}

/** Pieces that share a cell shrink and stand in a ring. One that meets a tray keeps to a corner. */
export function standsOf(pieces: Piece[], trayCells: string[], layout: Layout): Stand[] {
  const grounded = pieces.filter(({ on_tray }) => !on_tray);
  return grounded.flatMap((piece) => {
    const spot = layout.spots.get(piece.cell);
    if (!spot) return [];
    const crowd = grounded.filter(({ cell }) => cell === piece.cell);
    if (crowd.length === 1 && !trayCells.includes(piece.cell))
      return { x: spot.x, y: spot.y, piece, size: 1 };
    const angle = Math.PI * (1.12 + (2 * crowd.indexOf(piece)) / crowd.length);
    return { ...around(spot, 25, angle), piece, size: crowd.length > 2 ? 0.54 : 0.68 };
  });
}
