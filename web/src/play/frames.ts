/** What kind of news a state brings. */

import type { Line, Log, TableState } from "../api/types.ts";

/** After more cues than these a game is under way, and is not introduced. */
const OPENING_CUES = 12;

/** Holds the place of an old line that the server has not sent. */
export const UNREAD: Line = { text: "", rule: "" };

export const joined = (held: Line[], { start, lines, skipped = 0 }: Log): Line[] =>
  held.slice(0, start - skipped).concat(Array(skipped).fill(UNREAD), lines);

/** A state with its log. */
export interface Frame {
  state: TableState;
  lines: Line[];
}

export const isTheirs = ({ seat }: Line, reader: TableState) => seat != null && seat !== reader.seat;

/** Whether team-mates play while the reader does. */
export const isAtOnce = ({ team, scene }: TableState) => team !== null && !scene.in_turns;

/** Whether a frame only brings what team-mates did, while the reader went on playing, or waiting. */
export function isAside({ state, lines }: Frame, before: TableState | null, known: number): boolean {
  if (!isAtOnce(state) || !before || !state.decision !== !before.decision) return false;
  return lines.slice(known).every((line) => !line.cue || isTheirs(line, state));
}

/** Every seat has a face to show, little has happened, and one seat has yet to move or shoot. */
export function isOpening({ state, lines }: Frame): boolean {
  if (
    state.outcome ||
    state.guide ||
    lines[0] === UNREAD ||
    lines.filter(({ cue }) => cue).length > OPENING_CUES
  )
    return false;
  const hasActed = (seat: number) =>
    lines.some((line) => line.seat === seat && ["move", "march", "shoot"].includes(line.cue?.kind ?? ""));
  const { panels } = state.scene;
  return panels.every(({ face }) => face) && !panels.every(({ seat }) => hasActed(seat));
}
