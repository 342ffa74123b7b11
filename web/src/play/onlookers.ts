/** Rivals who share a screen. They watch it together, hands face down, until a secret needs the curtain. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Scene, TableState } from "../api/types.ts";

export class Onlookers {
  /** They have been watching since the curtain was last lifted. */
  private readonly gathered = signal(false);
  readonly peeking = signal(false);
  /** A game that never plays in the open leaves the screen to its holder. */
  private expected = false;
  /** How the screen goes to the next seat, once that is known. A bot's move must not lift a curtain. */
  private readonly passage = signal<"open" | "curtain" | null>(null);
  /** Where the screen left a seat with no curtain, and so with no time to undo. */
  private left: Pick<TableState, "seat" | "revision"> | null = null;

  /** `state` is null at a screen that no rivals share. */
  constructor(private readonly state: ReadonlySignal<TableState | null>) {}

  /** A request to go back is for all of them to read. */
  readonly present = computed(
    () => this.gathered.value || Boolean(this.state.value?.scene.in_the_open || this.state.value?.rewind),
  );

  readonly veiled = computed(() => this.present.value && !this.peeking.value);

  /** The seat for which the curtain is down, if it is. */
  curtainFor(holder: number | null, settled: boolean): number | null {
    const [state, passage] = [this.state.value, this.passage.value];
    if (!state || state.outcome) return null;
    const here = seatsAtScreen(state);
    const wanted = here.find((seat) => isAsked(state, seat));
    if (holder === null) return wanted ?? here.find((seat) => !state.seats[seat]?.bot) ?? here[0] ?? null;
    if (holder !== state.seat) return passage === "open" ? null : holder;
    if (state.decision) return this.gathered.value && !state.scene.in_the_open ? holder : null;
    return settled || passage === "curtain" ? (wanted ?? null) : null;
  }

  /** The seat whose move Undo would take back. */
  undoer({ can_undo, seat, revision }: TableState): number | null {
    if (this.left?.revision === revision) return this.left.seat;
    return can_undo ? seat : null;
  }

  /** Called with each state, and each new holder. */
  notice(holder: number | null): void {
    const state = this.state.value;
    if (!state || state.seat !== holder) return;
    if (state.decision) this.passage.value = null;
    if (state.scene.in_the_open || (this.expected && !state.decision)) this.gather();
  }

  /** Called once it is known what the next seat is asked. */
  pass(from: TableState, to: TableState): void {
    this.passage.value = to.scene.in_the_open ? "open" : "curtain";
    if (!to.scene.in_the_open) return;
    this.left = from.can_undo ? from : null;
    this.gather();
  }

  /** Called when the screen changes hands. */
  dismiss(): void {
    this.passage.value = null;
    this.gathered.value = false;
    this.peeking.value = false;
  }

  private gather(): void {
    // Towns give way to a battle, which is never played in the open.
    this.expected = !this.state.value?.scene.country;
    this.gathered.value = true;
  }
}

export const seatsAtScreen = ({ seats }: TableState) =>
  seats.flatMap(({ kind }, seat) => (kind === "screen" ? seat : []));

/** Whether the table waits for the seat's person, and not for a bot in their place. */
export const isAsked = ({ seats }: TableState, seat: number) =>
  Boolean(seats[seat]?.waited_for && !seats[seat].bot);

/** Even a card's id may tell its face. */
export const withHandsDown = (scene: Scene): Scene => ({
  ...scene,
  zones: scene.zones.map((zone) =>
    zone.layout === "hand" || zone.secret
      ? { ...zone, cards: zone.cards?.map((_, index) => ({ id: `${zone.id}-back-${index}` })) }
      : zone,
  ),
});
