/** A row being edited. Each change goes to the pack's draft, and comes back with its picture and problems. */

import { batch, computed, type Signal, signal } from "@preact/signals";
import { Failure } from "../api/http.ts";
import type { RowState, RowValue } from "../api/types.ts";
import type { Calls, RowAddress } from "./calls.ts";
import { isSame } from "./form/values.ts";
import { dropUnsent, keepUnsent, unsentAt } from "./unsent.ts";

const TYPING_MS = 250;
const RETRY_MS = 3000;

/** Counts the changes that this page has made to any pack, so that what shows one is fetched again. */
export const edits = signal(0);

/** How many rows are open, or have just been closed and are sending their last change. */
export const rowsInHand = signal(0);

export class EditedRow {
  readonly value: Signal<RowValue | null>;
  readonly state: Signal<RowState>;
  /** The server has yet to take the value. */
  readonly isUnsent = signal(false);
  readonly failure = signal<Failure | null>(null);
  /** Another tab has changed the row, and its owner must say which version stays. */
  readonly clashes = computed(() => this.failure.value?.code === "stale");
  /** The values that this one has replaced, for undo. */
  readonly past = signal<(RowValue | null)[]>([]);
  /** Those that undo has taken back, for redo. */
  readonly future = signal<(RowValue | null)[]>([]);

  private was: string;
  private timer?: number;
  private turn: Promise<unknown> = Promise.resolve();
  private isOpen = true;
  private step?: object;
  private lastStep?: object;

  constructor(
    private readonly calls: Calls,
    private readonly address: RowAddress,
    state: RowState,
  ) {
    const left = unsentAt(address);
    this.state = signal(state);
    this.value = signal(left ? left.value : state.value);
    this.was = left?.was ?? state.version;
    if (left) this.sendSoon();
    rowsInHand.value = rowsInHand.peek() + 1;
  }

  set(value: RowValue | null): void {
    if (isSame(value, this.value.value)) return;
    // A word that is typed in one go is undone in one go, and so is a stroke.
    const goesOn = this.step === this.lastStep && (this.step || this.timer !== undefined);
    if (!goesOn) this.past.value = [...this.past.value, this.value.value];
    this.future.value = [];
    this.lastStep = this.step;
    this.value.value = value;
    this.sendSoon();
  }

  readonly asOneStep = (step: object, change: () => void): void => {
    this.step = step;
    change();
    this.step = undefined;
  };

  readonly refresh = (): void => this.sendSoon(0);

  readonly withdraw = (step: object): void => {
    if (step !== this.lastStep) return;
    this.undo();
    this.future.value = [];
  };

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Settles a clash. The version that loses can still be brought back by undo. */
  async keep(whose: "mine" | "theirs"): Promise<void> {
    const { state } = await this.calls.row(this.address);
    this.was = state.version;
    this.past.value = [...this.past.value, whose === "mine" ? state.value : this.value.value];
    if (whose === "theirs") this.value.value = state.value;
    this.failure.value = null;
    this.sendSoon();
  }

  /** Resolves once all that was typed has been answered. */
  send(): Promise<unknown> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.turn = this.turn.then(() => (this.isUnsent.value && !this.clashes.value ? this.write() : undefined));
    return this.turn;
  }

  close(): void {
    this.isOpen = false;
    void this.send().finally(() => rowsInHand.value--);
  }

  private travel(from: typeof this.past, to: typeof this.past): void {
    const value = from.value.at(-1);
    if (value === undefined) return;
    batch(() => {
      [from.value, to.value] = [from.value.slice(0, -1), [...to.value, this.value.value]];
      this.value.value = value;
    });
    // What comes next is a step of its own, however soon it is typed.
    this.lastStep = {};
    this.sendSoon();
  }

  private sendSoon(delay = TYPING_MS): void {
    this.isUnsent.value = true;
    keepUnsent(this.address, { was: this.was, value: this.value.value });
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.send(), delay);
  }

  private async write(): Promise<void> {
    const value = this.value.value;
    try {
      const state = await this.calls.write(this.address, { was: this.was, value });
      batch(() => {
        [this.was, this.state.value, this.failure.value] = [state.version, state, null];
        this.isUnsent.value = this.value.value !== value;
        if (this.isUnsent.value) keepUnsent(this.address, { was: this.was, value: this.value.value });
        else dropUnsent(this.address);
        edits.value++;
      });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.failure.value = error;
      if (this.isOpen && ["unreachable", "not_stored"].includes(error.code)) this.sendSoon(RETRY_MS);
    }
  }
}
