/** The seats that have asked for their routine passes to be played unasked. */

import { type ReadonlySignal, signal } from "@preact/signals";
import type { TableState } from "../api/types.ts";

export class Quiet {
  /** By seat: the scene's status, such as the round, through which that holds. */
  private readonly through = signal<Record<number, string | null>>({});

  constructor(private readonly state: ReadonlySignal<TableState | null>) {}

  has(seat: number | null): boolean {
    return seat !== null && this.through.value[seat] === this.state.value?.scene.status;
  }

  set({ seat, scene }: TableState, quiet: boolean): void {
    if (seat !== null) this.through.value = { ...this.through.value, [seat]: quiet ? scene.status : null };
  }

  clear(): void {
    this.through.value = {};
  }

  /** The choices to play for the seat of this state, if any. */
  pass({ seat, scene }: TableState): string[] {
    return (this.has(seat) && scene.actions.find(({ routine }) => routine)?.choices) || [];
  }
}
