/** How fast the table is played back. */

import { remembered } from "../remembered.ts";

const PACES = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };
type Speed = keyof typeof PACES;

export const speed = remembered("speed", Object.keys(PACES) as Speed[], "normal");

export class Clock {
  skipping = false;
  /** Ends the wait that is under way. */
  interrupt = () => {};

  /** What every duration is multiplied by. */
  get pace(): number {
    return this.skipping || document.hidden ? 0 : PACES[speed.value];
  }

  wait(duration: number): Promise<void> {
    return new Promise((resolve) => {
      this.interrupt = resolve;
      setTimeout(resolve, duration);
    });
  }
}
