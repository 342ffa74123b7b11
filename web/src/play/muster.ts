/** The group that the player is counting out. It is kept from one destination to the next. */

import { computed, signal } from "@preact/signals";
import type { Action, Party, Squad } from "../api/types.ts";
import { firstWish, groupOf, hasParty, isEnough, type PartyAction, type Wish } from "./party.ts";
import type { Table } from "./table.ts";

export class Muster {
  private readonly chosen = signal<{ occasion: string; wish: Wish } | null>(null);

  constructor(private readonly table: Table) {}

  /** Another army, or another question, starts afresh. */
  private readonly occasion = computed(
    () => `${this.table.state.decision?.id} ${this.actions.value[0]?.picks?.at(-2)}`,
  );

  /** The actions with a party that are at most one click away. */
  private readonly actions = computed(() => {
    const { open, picks } = this.table.gesture;
    return open.value
      .filter(hasParty)
      .filter((action) => (action.picks?.length ?? 0) <= picks.value.length + 1);
  });

  /** The one that needs no click on the board, only a count. */
  readonly lone = computed(() => this.actions.value.find(({ picks }) => !picks?.length));

  /** All who could take part in any of them. */
  readonly party = computed<Party | undefined>(() => {
    const parties = this.actions.value.map(({ party }) => party);
    if (!parties.length) return undefined;
    const fullest = new Map<string, Squad>();
    for (const squad of parties
      .toSorted((a, b) => b.squads.length - a.squads.length)
      .flatMap(({ squads }) => squads)) {
      if (squad.count > (fullest.get(squad.key)?.count ?? 0)) fullest.set(squad.key, squad);
    }
    return {
      squads: [...fullest.values()],
      least: Math.min(...parties.map(({ least }) => least)),
      most: Math.max(...parties.map(({ most }) => most)),
    };
  });

  readonly wish = computed<Wish>(() => {
    const [chosen, lone] = [this.chosen.value, this.lone.value];
    if (chosen?.occasion === this.occasion.value) return chosen.wish;
    return lone ? firstWish(lone) : {};
  });

  choose(wish: Wish): void {
    this.chosen.value = { occasion: this.occasion.value, wish };
  }

  groupFor({ party }: PartyAction): Squad[] {
    return groupOf(party, this.wish.value);
  }

  /** Whether enough of the group could take part. */
  allows(action: Action): boolean {
    return !hasParty(action) || isEnough(action.party, this.groupFor(action));
  }
}
