/** Taking moves back: one's own last move, or any open move of a team. */

import { api } from "../api/http.ts";
import type { OpenMove, TableState } from "../api/types.ts";
import type { Connection } from "./connection.ts";
import type { Seating } from "./seating.ts";

export function canUndo({ seating }: Connection, state: TableState): boolean {
  return seating.onlookers.undoer(state) !== null || lastMove(seating, state) !== undefined;
}

export function undo(connection: Connection): void {
  const { playback, settled, seating } = connection;
  const state = playback.state.value;
  if (!state || !settled.value) return;
  const [move, seat] = [lastMove(seating, state), seating.onlookers.undoer(state)];
  if (move) takeBack(connection, state, move);
  else if (seat !== null) connection.sendAs(seat, (table, key) => api.undo(table, key, state.revision));
}

/** Whoever picks the move of someone at this screen could as well have opened their tab first. */
export function takeBack(connection: Connection, state: TableState, { id, seat }: OpenMove): void {
  const asker = connection.seating.seatsHere(state).includes(seat) ? seat : state.seat;
  if (asker === null) return;
  connection.sendAs(asker, (table, key) => api.takeBack(table, key, id));
  connection.seating.takeSeat(state, asker);
}

function lastMove(seating: Seating, state: TableState): OpenMove | undefined {
  const seats = seating.followed.value ? seating.seatsHere(state) : [state.seat];
  return state.team?.moves.filter(({ seat }) => seats.includes(seat)).at(-1);
}
