import type { Board } from "../api/types.ts";

/** A board with the cells that have come into sight, and all that is on them, as the next scene has them. */
export function withLand(board: Board, coming: Board | undefined, revealed: string[]): Board {
  if (!coming) return board;
  const merged = <Thing extends { id: string }>(
    now: Thing[] = [],
    next: Thing[] = [],
    cellOf: (thing: Thing) => string | undefined,
  ) => {
    const known = new Set(now.map(({ id }) => id));
    return [
      ...now,
      ...next.filter((thing) => !known.has(thing.id) && revealed.includes(cellOf(thing) ?? "")),
    ];
  };
  const kept = board.cells.filter(({ id }) => !revealed.includes(id));
  return {
    ...board,
    cells: merged(kept, coming.cells, ({ id }) => id),
    features: merged(board.features, coming.features, ({ cells }) => cells[0]),
    pieces: merged(board.pieces, coming.pieces, ({ cell }) => cell),
  };
}
