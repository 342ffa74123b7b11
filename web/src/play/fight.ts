/** The clash that is being played back, and how long each of its moments stays. */

import { signal } from "@preact/signals";
import type { Clash, TableState } from "../api/types.ts";

/** Milliseconds. A turn has many fights, and those between bots are only glanced at. */
const TIMES = {
  watched: { roll: 1500, other: 900, result: 1700 },
  glanced: { roll: 260, other: 140, result: 800 },
};

export class Fight {
  /** Undefined: as the scene has it. Null: the scene's own has ended since. */
  readonly moment = signal<Clash | null | undefined>(undefined);
  /** The last moment with dice. They stay on the table until the fight ends. */
  readonly thrown = signal<Clash | null>(null);
  /** All cues are passed over until a result. */
  hurrying = false;

  /** Returns how long it should stay. */
  show(clash: Clash, { seats }: TableState): number {
    const watched = clash.camps.some(({ seat }) => seat !== null && !seats[seat]?.bot);
    const times = TIMES[watched ? "watched" : "glanced"];
    this.moment.value = clash;
    if (clash.dice?.length) this.thrown.value = clash;
    this.hurrying = false;
    if (clash.over) return times.result;
    return clash.dice?.length ? times.roll : times.other;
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
  rest({ scene, seats }: TableState): void {
    if (!scene.clash || seats.some(({ bot, waited_for }) => waited_for && !bot)) this.hurrying = false;
  }
}
