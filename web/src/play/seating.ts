/** The people at this screen: who holds it, and how it goes from one to the next. */

import { batch, computed, signal } from "@preact/signals";
import { api } from "../api/http.ts";
import type { TableState } from "../api/types.ts";
import type { Connection } from "./connection.ts";
import { isAsked, Onlookers, seatsAtScreen } from "./onlookers.ts";

export class Seating {
  readonly onlookers: Onlookers = new Onlookers(computed(() => this.sharedByRivals()));
  /** With several people at this screen: the seat that last said it holds it, or whose tab is open. */
  readonly holder = signal<number | null>(null);
  /** The screen came to the open tab by itself, so Undo still reaches the moves of the one before. */
  readonly followed = signal(false);
  /** That of the seat whose state is listened to. */
  key: string;

  /** The last revision at which an absent player's decision was looked at for a routine pass, or for secrets. */
  private lookedAt = -1;
  /** The open tab was chosen though its seat had nothing to decide, so the screen stays on it. */
  private visiting = false;

  constructor(
    private readonly connection: Connection,
    private readonly keys: string[],
  ) {
    this.key = keys[0] ?? "";
  }

  /** The seat to which the screen must be passed before anything is shown. */
  readonly handOver = computed(() =>
    this.onlookers.curtainFor(this.holder.value, this.connection.settled.value),
  );

  /** The seats for which this screen has a key. */
  seatsHere(state: TableState): number[] {
    if (this.keys.length > 1) return seatsAtScreen(state);
    return state.seat === null ? [] : [state.seat];
  }

  /** Those of them whose answer a take-back, or a request to go back, awaits. */
  askedToAgree(state: TableState): number[] {
    const request = state.rewind ?? state.team?.request;
    return this.seatsHere(state).filter((seat) => request?.waiting_for.includes(seat));
  }

  keyOf(state: TableState, seat: number): string {
    return this.keys[this.seatsHere(state).indexOf(seat)] ?? "";
  }

  takeSeat(state: TableState, seat: number): void {
    batch(() => {
      this.holder.value = seat;
      this.onlookers.dismiss();
      this.onlookers.notice(seat);
    });
    this.visiting = !isAsked(state, seat);
    this.followed.value = false;
    // The state on screen may still be that of an earlier tab.
    const key = this.keyOf(state, seat);
    if (key === this.key) return;
    this.key = key;
    this.connection.changeSeat(state);
  }

  /** Team-mates hide nothing, so a shared screen goes by itself to one who has something to decide. */
  followTheTurn(state: TableState): void {
    if (state.decision) this.visiting = false;
    if (state.decision || this.visiting) return;
    const next = this.seatsHere(state).find((seat) => isAsked(state, seat));
    if (next === undefined) return;
    this.takeSeat(state, next);
    this.followed.value = true;
  }

  /** Spares a curtain if the next one at this screen would only pass, or is asked in the open. */
  lookAhead(state: TableState): void {
    const waiting = this.seatsHere(state).filter((seat) => isAsked(state, seat));
    const next = waiting.find((seat) => this.connection.quiet.has(seat)) ?? waiting[0];
    if (next === undefined || this.holder.value === null || this.lookedAt === state.revision) return;
    this.lookedAt = state.revision;
    const [table, key] = [state.id, this.keyOf(state, next)];
    void this.connection.commit(async () => {
      const theirs = await api.state(table, key);
      const [decision, choice] = [theirs.decision?.id, this.connection.quiet.pass(theirs)[0]];
      if (decision && choice) return api.move(table, key, { decision, choice });
      batch(() => {
        if (theirs.scene.in_the_open) this.takeSeat(state, next);
        this.onlookers.pass(state, theirs);
      });
      return theirs;
    });
  }

  private sharedByRivals(): TableState | null {
    const state = this.connection.playback.state.value;
    return state?.team || this.keys.length < 2 || this.connection.history.isOpen.value ? null : state;
  }
}
