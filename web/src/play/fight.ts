/** The clash that is being played back, and how long each of its moments stays. */

import { signal } from "@preact/signals";
import type { Clash, Cue, TableState } from "../api/types.ts";
import { speed } from "./pace.ts";

/** Milliseconds. */
const TIMES = { roll: 1400, other: 800, result: 1300 };

export class Fight {
  /** Undefined: as the scene has it. Null: the scene's own has ended since. */
  readonly moment = signal<Clash | null | undefined>(undefined);
  /** The last moment with dice. They stay on the table until the fight ends. */
  readonly thrown = signal<Clash | null>(null);
  /** The moment on screen stays, and the next are passed over, until a result. */
  hurrying = false;

  passesOver({ clash }: Cue): boolean {
    return this.hurrying && Boolean(clash && !clash.over);
  }

  /** Returns how long it should stay. A turn has many fights: of those between bots, only both ends are shown. */
  show(clash: Clash, { seats }: TableState): number {
    const watched =
      speed.value === "slow" || clash.camps.some(({ seat }) => seat !== null && !seats[seat]?.bot);
    this.moment.value = clash;
    if (clash.dice?.length) this.thrown.value = clash;
    this.hurrying = !watched && !clash.over;
    if (clash.over) return TIMES.result;
    return clash.dice?.length ? TIMES.roll : TIMES.other;
  }

  /** Called with each new state. */
  settle({ scene }: TableState): void {
    if (!scene.clash) this.hurrying = false;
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
