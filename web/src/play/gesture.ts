/** Narrows the scene's actions, click by click, down to the one that the player means. */

import { batch, computed, signal } from "@preact/signals";
import type { Action } from "../api/types.ts";

interface Options {
  /** What may be played now. */
  actions: () => Action[];
  /** The id of the decision that they answer. */
  decision: () => string | undefined;
  /** A card with sockets does not count: like a cell, it is a place for others. */
  isCard: (id: string) => boolean;
  /** Of an inventory or a shop: its menu lists all that can be done with it, with a second pick or without. */
  isGood: (id: string) => boolean;
  /** Whether a piece is picked to be moved, and not to be struck: the player's own, or any army. */
  isMover: (id: string) => boolean;
  /** Which facing to start on: the higher, the better. */
  merit: (action: Action) => number;
  play: (action: Action) => void;
}

export class Gesture {
  /** The ids picked so far. */
  readonly picks = signal<string[]>([]);
  /** The ids under the mouse: a piece and its cell, say. */
  readonly hovered = signal<string[]>([]);
  /** What a finger has tapped once. A second tap plays it. */
  readonly armed = signal<string | null>(null);
  /** Null until the player turns what they hold. */
  private readonly facing = signal<number | null>(null);
  /** The choice of a button whose odds are being read before it is confirmed. */
  private readonly weighed = signal<string | null>(null);

  private readonly way = signal<string | null>(null);

  /** The key of the action that a hint suggests, until the player goes another way. */
  private readonly tip = signal<string | null>(null);

  constructor(private readonly options: Options) {}

  /** The actions that the picks leave open. */
  readonly open = computed(() => this.after(this.picks.value));

  readonly advised = computed(() =>
    this.tip.value === null
      ? undefined
      : this.open.value.find((action) => this.keyOf(action) === this.tip.value),
  );

  /** What can be picked next, with the actions behind each. */
  readonly targets = computed(() => groupByPick(this.open.value, this.picks.value.length));

  /** What can begin a gesture. */
  readonly starts = computed(() => groupByPick(this.options.actions(), 0));

  /** The actions that have nothing more to pick. */
  readonly finished = computed(() =>
    this.open.value.filter(({ picks }) => picks?.length && picks.length === this.picks.value.length),
  );

  /** Those that lay a shape on the picked tray. */
  readonly fittings = computed(() => this.finished.value.filter(({ fitting }) => fitting));

  /** Whether the buttons give way to the gesture. A tray that was the first pick leaves them open. */
  readonly begun = computed(
    () => this.armed.value !== null || this.picks.value.length > (this.fittings.value.length ? 1 : 0),
  );

  /** A card that stands on its cell, to be turned and then confirmed. */
  readonly standing = computed(() =>
    this.favourite(this.finished.value.filter((action) => this.stands(action))),
  );

  /** While a card stands or a tray is picked: the cells or trays that could take its place. */
  readonly siblings = computed(() => {
    const earlier = this.picks.value.slice(0, -1);
    return groupByPick(
      this.standing.value || this.fittings.value.length ? this.after(earlier) : [],
      earlier.length,
    );
  });

  /** The actions to choose from, or the one to confirm. */
  readonly menu = computed(() => {
    if (this.weighed.value)
      return distinct(this.open.value.filter(({ choices }) => choices.join() === this.weighed.value));
    const [first = "", second] = this.picks.value;
    if (!second && this.options.isGood(first)) return distinct(this.open.value);
    return this.siblings.value.size ? [] : this.finished.value;
  });

  /** Of a menu's several ways to one cell, the one that is shown. */
  readonly considered = computed(() => {
    const ways = this.finished.value;
    if (this.options.isCard(this.picks.value[0] ?? "") || !ways.some(({ path }) => path?.length))
      return undefined;
    return ways.find(({ choices }) => choices.join() === this.way.value) ?? ways[0];
  });

  /** The target that the next click would pick. */
  readonly aim = computed(
    () => this.armed.value ?? this.hovered.value.find((id) => this.targets.value.has(id)),
  );

  /** What picking the same piece again would play: the best of the ways to go on from it. */
  readonly suggestion = computed(() => {
    const last = this.picks.value.at(-1);
    const aimedAt = last && !this.options.isCard(last) && !this.options.isMover(last);
    return aimedAt && this.targets.value.size && !this.open.value[0]?.party
      ? this.open.value[0]
      : (this.standing.value ?? this.considered.value);
  });

  /** The action whose effect is shown beforehand. */
  readonly preview = computed(() => {
    const aim = this.aim.value;
    return aim && !this.options.isCard(aim)
      ? this.favourite(this.targets.value.get(aim))
      : this.suggestion.value;
  });

  /** A card is turned only once it is over a cell. */
  readonly turnable = computed(
    () =>
      this.preview.value?.facing != null ||
      this.open.value.some((action) => action.facing != null && !this.stands(action)),
  );

  readonly hint = computed(() => (this.picks.value.length ? this.open.value[0]?.hint : undefined));

  /** Takes a click on some ids, topmost first. Tells whether it meant anything. */
  pick(ids: string[], byTouch: boolean): boolean {
    const last = this.picks.value.at(-1);
    const target = ids.find((id) => this.targets.value.has(id));
    const sibling = ids.find((id) => this.siblings.value.has(id));
    const start = ids.find((id) => this.starts.value.has(id));
    if (target) {
      this.advance(target, byTouch);
    } else if (last && ids.includes(last)) {
      if (this.suggestion.value) this.confirm();
      else this.back();
    } else if (sibling) {
      this.facing.value = null;
      this.reset(this.picks.value.slice(0, -1));
      this.advance(sibling, byTouch);
    } else if (start) {
      this.reset();
      this.advance(start, byTouch);
    } else {
      return false;
    }
    return true;
  }

  /** Takes a click on the button of an action that has no picks. One with a forecast to read takes two. */
  press(action: Action): void {
    const { choices, forecasts = [], cover, party } = action;
    // The cells that it covers bear their odds already.
    const unread = forecasts.some(({ odds }) => !(odds?.length && cover?.length));
    if (unread && !party && this.weighed.value !== choices.join()) this.weighed.value = choices.join();
    else this.options.play(action);
  }

  /** Makes an action's picks, and stops short of the click that would play it. */
  advise(action: Action): void {
    const { picks = [], facing = null } = action;
    batch(() => {
      this.reset(picks.slice(0, -1));
      for (const last of picks.slice(-1)) this.advance(last, true);
      this.facing.value = facing;
      this.consider(action);
      this.tip.value = this.keyOf(action);
    });
  }

  consider({ choices }: Action): void {
    this.way.value = choices.join();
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
      this.way.value = null;
      this.armed.value = null;
      this.tip.value = null;
    });
  }

  /** After a new scene: keeps as much of the gesture as it still allows. */
  prune(): void {
    let picks = this.picks.value;
    while (picks.length && !this.after(picks).length) picks = picks.slice(0, -1);
    const lost = this.armed.value
      ? !this.targets.value.has(this.armed.value)
      : this.weighed.value && !this.menu.value.length;
    if (lost || picks !== this.picks.value) this.reset(picks);
  }

  face(facing: number): void {
    if (facing !== this.facing.value) this.tip.value = null;
    this.facing.value = facing;
  }

  /** Turns to the next facing that fits where the player aims. */
  turn(step: 1 | -1): void {
    const actions = this.targets.value.get(this.aim.value ?? "") ?? this.open.value;
    const facings = [...new Set(actions.flatMap(({ facing }) => facing ?? []))].sort((a, b) => a - b);
    const now = facings.indexOf(this.preview.value?.facing ?? this.facing.value ?? 0);
    this.face(facings.at((now + step) % facings.length) ?? 0);
  }

  private advance(id: string, byTouch: boolean): void {
    const [actions, picks] = [this.targets.value.get(id) ?? [], [...this.picks.value, id]];
    const action = this.favourite(actions);
    const complete = action?.picks?.length === picks.length;
    const unambiguous = actions.length === 1 || action?.facing != null;
    if (this.options.isCard(id)) this.facing.value = null;
    this.tip.value = null;
    // A click on a card never plays it: it opens the menu, even one of a single line.
    if (!complete || !unambiguous || action.grave || this.options.isCard(id)) this.reset(picks);
    else if (action.fitting || this.stands(action)) this.reset(picks);
    else if (byTouch && this.armed.value !== id) this.armed.value = id;
    else this.options.play(action);
  }

  private keyOf({ choices, picks, fitting }: Action): string {
    return [this.options.decision(), choices, picks, fitting?.shape.kind, fitting?.shape.cells].join();
  }

  private after(picked: string[]): Action[] {
    return this.options.actions().filter(({ picks = [] }) => picked.every((id, at) => picks[at] === id));
  }

  /** Whether an action stands a card on a cell, facing some way. */
  stands({ facing, picks = [] }: Action): boolean {
    return facing != null && this.options.isCard(picks[0] ?? "");
  }

  /** The action that faces most nearly as wished or, with no wish, the best way. Else the first. */
  private favourite(actions: Action[] = []): Action | undefined {
    const wish = this.facing.value;
    const gap = (action: Action) => {
      if (action.facing == null) return 0;
      return wish === null ? -this.options.merit(action) : Math.abs(action.facing - wish);
    };
    return [...actions].sort((a, b) => gap(a) - gap(b))[0];
  }
}

const distinct = (actions: Action[]) =>
  actions.filter(
    ({ choices }, at) => actions.findIndex((other) => other.choices.join() === choices.join()) === at,
  );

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
