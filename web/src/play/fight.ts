/** The clash or the duel that is being played back, and how long each of its moments stays. */

import { signal } from "@preact/signals";
import type { Clash, Cue, Duel, TableState } from "../api/types.ts";
import { speed } from "./pace.ts";

export type Moment = Clash | Duel;

/** Milliseconds. Two dice are read sooner than an army's. */
const CLASH_TIMES = { roll: 1400, other: 800, result: 1300 };
const DUEL_TIMES = { roll: 1100, other: 700, result: 1400 };

/** The moment of a cue, or of a scene. */
export const momentOf = ({ clash, duel }: Pick<Cue, "clash" | "duel">) => clash ?? duel ?? undefined;

export const isDuel = (moment: Moment): moment is Duel => "fighters" in moment;

export class Fight {
  /** Undefined: as the scene has it. Null: the scene's own has ended since. */
  readonly moment = signal<Moment | null | undefined>(undefined);
  /** The last moment with dice. They stay on the table until the fight ends. */
  readonly thrown = signal<Moment | null>(null);
  /** The moment on screen stays, and the next are passed over, until a result. */
  hurrying = false;

  passesOver(cue: Cue): boolean {
    const moment = momentOf(cue);
    return this.hurrying && Boolean(moment && !moment.over);
  }

  /** Returns how long it should stay. A turn has many fights: of those between bots, only both ends are shown. */
  show(moment: Moment, { seats }: TableState): number {
    const [sides, times] = isDuel(moment) ? [moment.fighters, DUEL_TIMES] : [moment.camps, CLASH_TIMES];
    const watched = speed.value === "slow" || sides.some(({ seat }) => seat !== null && !seats[seat]?.bot);
    this.moment.value = moment;
    if (moment.dice?.length) this.thrown.value = moment;
    this.hurrying = !watched && !moment.over;
    if (moment.over) return times.result;
    return moment.dice?.length ? times.roll : times.other;
  }

  /** Called with each new state. */
  settle({ scene }: TableState): void {
    if (!momentOf(scene)) this.hurrying = false;
    if (!this.hurrying) this.moment.value = undefined;
  }

  end(): void {
    this.moment.value = null;
    this.forget();
  }

  /** Called when the dice on the table may no longer be the last. */
  forget(): void {
    this.thrown.value = null;
  }

  /** A fight that waits for a bot is still hurried when it goes on. */
  rest(state: TableState): void {
    if (state.seats.some(({ bot, waited_for }) => waited_for && !bot)) this.hurrying = false;
    this.settle(state);
  }
}
