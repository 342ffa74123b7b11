/** Moves at a table where several play at once, and each move may renumber the others' decisions. */

import { api, Failure } from "./http.ts";
import type { Committed, TableState } from "./types.ts";

const MOST_TRIES = 8;

/** Names a seat's turn to act at a cooperative table. Team-mates' moves leave it alone; nothing else does. */
function occasionOf({ team, seat, decision, scene }: TableState): string | undefined {
  // The next question to the team may look just like the one that someone else has answered.
  if (!team || !decision || decision.shared) return decision?.id;
  const last = team.moves.filter((move) => move.seat === seat).at(-1);
  return JSON.stringify([seat, decision.question, scene.status, last?.id]);
}

export const asksTheSame = (earlier: TableState, later: TableState) =>
  earlier.team !== null && earlier.decision !== null && occasionOf(earlier) === occasionOf(later);

/** Sends a choice, and again if it was refused only because a team-mate moved first. */
export async function sendMove(
  state: TableState,
  key: string,
  choice: string,
  chained: boolean,
): Promise<Committed> {
  let decision = state.decision?.id ?? "";
  for (let tries = 1; ; tries++) {
    try {
      return await api.move(state.id, key, { decision, choice, chained });
    } catch (error) {
      const overtaken = state.team && error instanceof Failure && error.code === "stale";
      if (!overtaken || tries === MOST_TRIES) throw error;
      const now = await api.state(state.id, key);
      if (!asksTheSame(state, now) || !now.decision?.choices.some(({ id }) => id === choice)) throw error;
      decision = now.decision.id;
    }
  }
}
