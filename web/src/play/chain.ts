/** The later choices of a gesture, such as the steps of a walk or the attack at its end. */

import type { TableState } from "../api/types.ts";
import { type Frame, isAtOnce } from "./frames.ts";

const actorOf = ({ scene }: TableState) =>
  scene.boards.flatMap(({ pieces = [] }) => pieces).find(({ active }) => active)?.id;

export class Chain {
  /** `from` is where the choice before them was made. */
  constructor(
    readonly choices: string[],
    private readonly from: Frame,
  ) {}

  goesOn({ state, lines }: Frame): boolean {
    if (!state.decision?.choices.some(({ id }) => id === this.choices[0])) return false;
    // A piece may fall on its way, and the next one, or the next turn, be offered the very same choice.
    const actor = actorOf(this.from.state);
    const ended = lines.slice(this.from.lines.length).some(({ heading }) => heading);
    return isAtOnce(state) || !actor || (actor === actorOf(state) && !ended);
  }
}
