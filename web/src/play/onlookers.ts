/** Rivals who share a screen all watch it while play is in the open. Hands then lie face down. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Scene, TableState } from "../api/types.ts";

export class Onlookers {
  /** They have been watching since the curtain was last lifted. */
  private readonly gathered = signal(false);
  readonly peeking = signal(false);
  /** A game that never plays in the open leaves the screen to its holder. */
  private expected = false;

  /** `state` is null at a screen that no rivals share. */
  constructor(private readonly state: ReadonlySignal<TableState | null>) {}

  readonly present = computed(() => this.gathered.value || Boolean(this.state.value?.scene.in_the_open));

  readonly veiled = computed(() => this.present.value && !this.peeking.value);

  /** The holder is asked something that they must not see. */
  readonly mustLeave = computed(() => {
    const state = this.state.value;
    return this.gathered.value && Boolean(state?.decision) && !state?.scene.in_the_open;
  });

  /** Called with each state of the holder's. */
  notice({ scene, decision }: TableState): void {
    if (scene.in_the_open || (this.expected && !decision)) this.gather();
  }

  gather(): void {
    this.expected = true;
    this.gathered.value = true;
  }

  /** Called when the screen changes hands. */
  dismiss(): void {
    this.gathered.value = false;
    this.peeking.value = false;
  }
}

/** Even a card's id may tell its face. */
export const withHandsDown = (scene: Scene): Scene => ({
  ...scene,
  zones: scene.zones.map((zone) =>
    zone.layout === "hand"
      ? { ...zone, cards: zone.cards?.map((_, index) => ({ id: `${zone.id}-back-${index}` })) }
      : zone,
  ),
});
