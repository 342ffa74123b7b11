/** The table at an earlier step. While it is open, the screen shows that, and live states only wait. */

import { batch, computed, signal } from "@preact/signals";
import { type Place, past } from "../api/history.ts";
import type { Past, TableState } from "../api/types.ts";
import type { Connection } from "../play/connection.ts";
import { type Frame, joined } from "../play/frames.ts";
import { attempt } from "../ui/Toast.tsx";

/** How long a step stays on screen, after its cues, when they are played through. */
const BEAT_MS = 650;

export class History {
  readonly shown = signal<Past | null>(null);
  readonly isOpen = computed(() => this.shown.value !== null);
  /** Where the slider is, which the screen may not have reached yet. */
  readonly step = signal(0);
  readonly playing = signal(false);
  /** Counts the jumps made from elsewhere than its own bar. */
  readonly visits = signal(0);
  /** The step to which the player is about to ask to go back. */
  readonly proposal = signal<Past | null>(null);

  private wanted: Place | null = null;
  private fetching = false;
  private beat?: number;
  /** The revision at which a request to go back was last seen waiting. */
  private askedAt?: number;

  constructor(private readonly connection: Connection) {}

  /** Rivals who share a screen look at it together, so they see only what is public. */
  get isPublic(): boolean {
    const { route, present } = this.connection;
    return route.keys.length > 1 && !present.value?.state.team;
  }

  get last(): number {
    return this.connection.present.value?.state.step ?? 0;
  }

  open(place: Place = {}): void {
    this.visits.value++;
    this.pause();
    this.fetch(place);
  }

  goTo(step: number): void {
    this.pause();
    this.fetch({ step: Math.min(Math.max(step, 0), this.last) });
  }

  togglePlay(): void {
    const start = !this.playing.value;
    this.pause();
    this.playing.value = start;
    if (start) this.fetch({ step: this.step.value < this.last ? this.step.value + 1 : 0 });
  }

  close(): void {
    const { present, playback } = this.connection;
    this.pause();
    this.wanted = null;
    if (!this.isOpen.value) return;
    batch(() => {
      this.shown.value = null;
      if (present.value) playback.add(present.value, false);
    });
  }

  /** Without a place: to before the player's last move or, if the present is lost, to the step on screen. */
  propose(place?: Place): void {
    const { route, seating, present } = this.connection;
    const step = present.value?.state.fault?.step;
    this.pause();
    void attempt(async () => {
      const usual = step == null ? { before_own_move: true } : { step };
      this.proposal.value = await past.read(route.table, seating.key, place ?? usual);
    });
  }

  /** Called with each live state. Only the loss of the step on screen brings the reader back. */
  hear({ state }: Frame, follows: boolean): void {
    const wentBack = state.revision > (this.askedAt ?? state.revision);
    this.askedAt = state.rewind ? state.revision : undefined;
    if (state.step < (this.proposal.value?.step ?? 0) || state.rewind) this.proposal.value = null;
    if (!this.isOpen.value) return;
    if (wentBack || state.step < this.step.value) this.close();
    // It may be another seat's, or in another language.
    else if (!follows) this.fetch({ step: this.step.value });
  }

  /** Called when the cues of a step have been played. */
  rest(): void {
    window.clearTimeout(this.beat);
    if (this.step.value >= this.last) this.pause();
    if (!this.playing.value) return;
    this.beat = window.setTimeout(() => this.fetch({ step: this.step.value + 1 }), BEAT_MS);
  }

  private pause(): void {
    window.clearTimeout(this.beat);
    this.playing.value = false;
  }

  /** One request at a time, so that a dragged slider skips the steps that it has passed. */
  private async fetch(place: Place): Promise<void> {
    this.wanted = place;
    this.step.value = place.step ?? this.step.value;
    if (this.fetching) return;
    this.fetching = true;
    for (let asked: Place | null = null; this.wanted && this.wanted !== asked; ) {
      const sought: Place = this.wanted;
      asked = sought;
      if (!(await attempt(async () => this.show(await this.read(sought), sought)))) this.pause();
    }
    this.fetching = false;
  }

  private async read(place: Place): Promise<Past> {
    const { route, seating } = this.connection;
    // In the present, the lines on screen are counted as the seat's.
    const isSeats = this.isPublic && !this.isOpen.value && place.line !== undefined;
    const found = await past.read(route.table, seating.key, place, this.isPublic && !isSeats);
    return isSeats ? past.read(route.table, seating.key, { step: found.step }, true) : found;
  }

  private show(step: Past, place: Place): void {
    const { playback, present } = this.connection;
    const live = present.value?.state;
    if (!live || !this.wanted) return;
    const follows = this.shown.value?.step === step.step - 1 && !playback.playing.value;
    batch(() => {
      this.shown.value = step;
      if (this.wanted === place) this.step.value = step.step;
      playback.add({ state: stateAt(step, live), lines: joined([], step.log) }, follows);
    });
  }
}

/** The table as it was, with nothing to decide or to settle. */
const stateAt = ({ scene, waiting_for }: Past, live: TableState): TableState => ({
  ...live,
  scene,
  seats: live.seats.map((seat, number) => ({ ...seat, waited_for: waiting_for.includes(number) })),
  team: live.team && { ...live.team, moves: [], request: null, bots_held: false },
  decision: null,
  outcome: null,
  can_undo: false,
  rewind: null,
  fault: null,
});
