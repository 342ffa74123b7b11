/** Narrows the scene's actions, click by click, down to the one that the player means. */

import { batch, computed, signal } from "@preact/signals";
import type { Action } from "../api/types.ts";

interface Options {
  /** What may be played now. */
  actions: () => Action[];
  isCard: (id: string) => boolean;
  play: (action: Action) => void;
}

export class Gesture {
  /** The ids picked so far. */
  readonly picks = signal<string[]>([]);
  /** The ids under the mouse: a piece and its cell, say. */
  readonly hovered = signal<string[]>([]);
  /** What a finger has tapped once. A second tap plays it. */
  readonly armed = signal<string | null>(null);
  private readonly facing = signal(0);
  /** A button whose odds are being read before it is confirmed. */
  private readonly weighed = signal<Action | null>(null);

  constructor(private readonly options: Options) {}

  /** The actions that the picks leave open. */
  private readonly open = computed(() =>
    this.options.actions().filter(({ picks = [] }) => this.picks.value.every((id, at) => picks[at] === id)),
  );

  /** What can be picked next, with the actions behind each. */
  readonly targets = computed(() => groupByPick(this.open.value, this.picks.value.length));

  /** What can begin a gesture. */
  readonly starts = computed(() => groupByPick(this.options.actions(), 0));

  /** The actions to choose from, or the one to confirm, once there is nothing more to pick. */
  readonly menu = computed(() => {
    if (this.weighed.value) return [this.weighed.value];
    return this.picks.value.length && !this.targets.value.size ? this.open.value : [];
  });

  /** The target that the next click would pick. */
  readonly aim = computed(
    () => this.armed.value ?? this.hovered.value.find((id) => this.targets.value.has(id)),
  );

  /** What picking the same piece again would play: the best of the ways to go on from it. */
  readonly suggestion = computed(() => {
    const last = this.picks.value.at(-1);
    return last && !this.options.isCard(last) && this.targets.value.size ? this.open.value[0] : undefined;
  });

  /** The action whose effect is shown beforehand. */
  readonly preview = computed(() => {
    const aim = this.aim.value;
    return aim && !this.options.isCard(aim) ? this.favourite(aim) : this.suggestion.value;
  });

  readonly turnable = computed(() => this.open.value.some(({ facing }) => facing != null));

  readonly hint = computed(() => (this.picks.value.length ? this.open.value[0]?.hint : undefined));

  /** Takes a click on some ids, topmost first. Tells whether it meant anything. */
  pick(ids: string[], byTouch: boolean): boolean {
    const last = this.picks.value.at(-1);
    const target = ids.find((id) => this.targets.value.has(id));
    const start = ids.find((id) => this.starts.value.has(id));
    if (target) {
      this.advance(target, byTouch);
    } else if (last && ids.includes(last)) {
      if (this.suggestion.value) this.confirm();
      else this.back();
    } else if (start) {
      this.reset();
      this.advance(start, byTouch);
    } else {
      return false;
    }
    return true;
  }

  /** Takes a click on the button of an action that has no picks. */
  press(action: Action): void {
    if (action.forecasts?.length) this.weighed.value = action;
    else this.options.play(action);
  }

  confirm(): void {
    if (this.preview.value) this.options.play(this.preview.value);
  }

  back(): void {
    this.reset(this.armed.value ? this.picks.value : this.picks.value.slice(0, -1));
  }

  reset(picks: string[] = []): void {
    batch(() => {
      this.picks.value = picks;
      this.weighed.value = null;
      this.armed.value = null;
    });
  }

  /** Turns to the next facing that fits where the player aims. */
  turn(step: 1 | -1): void {
    const actions = this.targets.value.get(this.aim.value ?? "") ?? this.open.value;
    const facings = [...new Set(actions.flatMap(({ facing }) => facing ?? []))].sort((a, b) => a - b);
    const now = facings.indexOf(this.preview.value?.facing ?? this.facing.value);
    this.facing.value = facings.at((now + step) % facings.length) ?? 0;
  }

  private advance(id: string, byTouch: boolean): void {
    const [actions, picks] = [this.targets.value.get(id) ?? [], [...this.picks.value, id]];
    const action = this.favourite(id);
    const complete = action?.picks?.length === picks.length;
    const unambiguous = actions.length === 1 || action?.facing != null;
    // A click on a card never plays it: it opens the menu, even one of a single line.
    if (!complete || !unambiguous || this.options.isCard(id)) this.reset(picks);
    else if (byTouch && this.armed.value !== id) this.armed.value = id;
    else this.options.play(action);
  }

  /** Of a target's actions, the one that faces most nearly as wished, or else the first. */
  private favourite(id: string): Action | undefined {
    const actions = this.targets.value.get(id) ?? [];
    const gap = ({ facing }: Action) => Math.abs((facing ?? 0) - this.facing.value);
    return [...actions].sort((a, b) => gap(a) - gap(b))[0];
  }
}

function groupByPick(actions: Action[], depth: number): Map<string, Action[]> {
  const groups = new Map<string, Action[]>();
  for (const action of actions) {
    const id = action.picks?.[depth];
    if (id) groups.set(id, [...(groups.get(id) ?? []), action]);
  }
  return groups;
}

/** How a target glows: by what it does, and less if all it does has no bearing on the moment. */
export function glowOf(actions: Action[] | undefined) {
  if (!actions) return undefined;
  if (actions.every(({ role }) => role === "idle")) return "idle";
  const tone = actions[0]?.tone;
  return tone && actions.every((action) => action.tone === tone) ? tone : "plain";
}
