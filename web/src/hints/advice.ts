/** Asks for a hint, and makes its gesture for the player, short of the last click. */

import { batch, signal } from "@preact/signals";
import { api } from "../api/http.ts";
import type { Action } from "../api/types.ts";
import type { Job } from "../play/bench.ts";
import { hasParty, wishIn } from "../play/party.ts";
import type { Table } from "../play/table.ts";
import { attempt } from "../ui/Toast.tsx";

export class Advice {
  readonly awaited = signal(false);

  constructor(private readonly table: Table) {}

  async ask(): Promise<void> {
    const { state, connection } = this.table;
    const asked = state.decision?.id;
    if (!asked || this.awaited.value) return;
    if (state.guide) return this.show(state.guide.gesture);
    this.awaited.value = true;
    await attempt(async () => {
      const { choices } = await api.hint(state.id, connection.seating.key, asked);
      if (this.table.state.decision?.id === asked) this.show(choices);
    });
    this.awaited.value = false;
  }

  follow(): void {
    const action = this.table.gesture.advised.value;
    if (action?.fitting) this.table.bench.lay();
    else if (action) this.table.play(action);
  }

  show(choices: string[]): void {
    const { actions, gesture, bench, muster } = this.table;
    const action =
      actions.value.find((each) => makes(each, choices)) ??
      actions.value.find((each) => each.choices[0] === choices[0]);
    if (!action) return;
    const last = choices.at(-1) ?? "";
    batch(() => {
      bench.look(null);
      gesture.advise(action);
      const cell = this.table.piece(action.picks?.at(-1))?.cell ?? action.picks?.at(-1);
      if (cell && this.table.layout.value.grows) this.table.point(cell);
      if (!makes(action, choices)) return;
      if (hasParty(action)) muster.choose(wishIn(action.party, last));
      if (action.fitting) bench.take(action as Job);
      bench.laying.value?.moveToPlace(last);
    });
  }
}

function makes({ choices, fitting, party }: Action, line: string[]): boolean {
  if (!fitting && !party) return String(choices) === String(line);
  const last = line.at(-1) ?? "";
  return String(choices) === String(line.slice(0, -1)) && (!fitting || last in fitting.places);
}
