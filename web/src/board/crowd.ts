import type { Piece } from "../api/types.ts";
import { growth } from "./Army.tsx";
import { around, between, CELL, distance, hubsOf, type Layout, type Point, type Spot } from "./geometry.ts";

export type Flat = "above" | "below";

/** A piece on the ground, and its size beside one that has its cell to itself. */
export interface Stand extends Point {
  piece: Piece;
  size: number;
  /** It is an army that shares its cell, and so is drawn in one line. */
  flat?: Flat;
}

/** How far below the middle of its cell an army stands, which leaves the top to a building. */
const BELOW_BUILDING = 19;
const LINE_HEIGHT = 28;

/** Pieces that share a cell shrink and stand in a ring. One that meets a tray keeps to a corner. */
export function standsOf(
  pieces: Piece[],
  trayCells: string[],
  builtCells: string[],
  layout: Layout,
  isFar = false,
): Stand[] {
  const grounded = pieces.filter(({ on_tray }) => !on_tray);
  return grounded.flatMap((piece) => {
    const spot = layout.spots.get(piece.cell);
    if (!spot) return [];
    const crowd = grounded.filter(({ cell }) => cell === piece.cell);
    if (piece.squads?.length) {
      const line = (crowd.indexOf(piece) - (crowd.length - 1) / 2) * LINE_HEIGHT;
      const y = spot.y + line + (builtCells.includes(piece.cell) ? BELOW_BUILDING : 2);
      if (line) return { x: spot.x, y, piece, size: 1, flat: line < 0 ? "above" : "below" };
      const size = isFar ? growth(piece.squads) : 1;
      // It grows downward, clear of the building.
      return { x: spot.x, y: y + (size - 1) * LINE_HEIGHT, piece, size };
    }
    if (layout.grows) return travelling(piece, crowd, spot, layout);
    if (crowd.length === 1 && !trayCells.includes(piece.cell))
      return { x: spot.x, y: spot.y, piece, size: 1 };
    const angle = Math.PI * (1.12 + (2 * crowd.indexOf(piece)) / crowd.length);
    return { ...around(spot, 25, angle), piece, size: crowd.length > 2 ? 0.54 : 0.68 };
  });
}

/** By the number of pieces on a cell. */
const SIZES = [0.66, 0.54, 0.46] as const;
/** Of a piece that has health of its own, such as a hero or a boss, alone on its cell. */
const LOOMING = 0.8;
const FOOT = 19;

/** On land that grows, pieces stand in a row at the foot of their cell, and further ones behind. */
function travelling(piece: Piece, crowd: Piece[], spot: Spot, layout: Layout): Stand {
  const rows = Math.ceil(crowd.length / (spot.hub && crowd.length < 5 ? 2 : 3));
  const [across, index] = [Math.ceil(crowd.length / rows), crowd.indexOf(piece)];
  const looms = crowd.length === 1 && piece.health;
  const size = Math.min(looms ? LOOMING : (SIZES[crowd.length - 1] ?? SIZES[2]), spot.hub ? SIZES[1] : 1);
  const row = Math.floor(index / across);
  const beside = Math.min(across, crowd.length - row * across);
  const { x, y } = footOf(spot, layout);
  return {
    x: x + ((index % across) - (beside - 1) / 2) * size * 74,
    y: y + (row - (rows - 1) * 0.85) * 35,
    piece,
    size,
  };
}

/** A hub that lies over it pushes it back. */
function footOf(spot: Spot, layout: Layout): Point {
  const foot = { x: spot.x, y: spot.y + (spot.hub ? FOOT - 6 : FOOT) };
  const hub = hubsOf(layout).find((hub) => hub !== spot && distance(hub, foot) < CELL / 2);
  return hub ? between(spot, hub, -0.15) : foot;
}
