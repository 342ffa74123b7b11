/** The cues on screen, and what they have changed since the state on screen. */

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Board, Cue, Scene, TableState, Tray } from "../api/types.ts";
import { type Blow, blowOf, undoing } from "./blows.ts";
import { grows, hasDesk } from "./zones.ts";

type Times = [hold: number, life: number];

/** Milliseconds before the next cue starts, and on screen. A move takes its time for each cell. */
const TIMES: Record<Cue["kind"], Times> = {
  move: [120, 120],
  strike: [380, 380],
  shoot: [450, 450],
  aim: [1500, 1500],
  dice: [850, 1500],
  float: [520, 1400],
  card: [1400, 1400],
  burst: [450, 700],
  vanish: [450, 450],
  banner: [1100, 1100],
  march: [150, 150],
  clash: [0, 0],
  duel: [0, 0],
  reveal: [220, 900],
};

/** Round a desk a turn brings many cards and recruits. They overlap, and a card stays to be read. */
const DESK_TIMES = {
  ...TIMES,
  card: [450, 4000],
  burst: [200, 800],
  banner: [800, 1100],
} satisfies typeof TIMES;

/** What befalls a piece on its way must not halt its walk. */
const MAP_TIMES = { ...DESK_TIMES, float: [220, 1400] } satisfies typeof TIMES;

const timesOf = (scene?: Scene) => (grows(scene) ? MAP_TIMES : scene && hasDesk(scene) ? DESK_TIMES : TIMES);

/** In cells. A single step would be over before the eye found it. */
const SHORTEST_MOVE = 3;

/** On a board that grows, a walk is told step by step, and each step takes as long as so many cells. */
const STEP = 2;

/** A tray's move is the enemy's turn, and its caption must be read. */
const TRAY_SLOWNESS = 1.7;

export interface Effect {
  id: number;
  cue: Cue;
  seat: number | null;
  duration: number;
}

export class Cues {
  readonly effects = signal<Effect[]>([]);
  /** Where they have put pieces. Null: off the board. */
  readonly displaced = signal<Record<string, string | null>>({});
  readonly blows = signal<Blow[]>([]);
  readonly arrived = signal<Tray[]>([]);
  /** Squads that have left their army. */
  readonly marches = signal<Effect[]>([]);
  /** The cells that have come into sight, and the boards that have them. */
  readonly revealed = signal<{ cells: string[]; boards: Board[] } | null>(null);
  private count = 0;

  constructor(private readonly state: ReadonlySignal<TableState | null>) {}

  /** Launches a cue and makes its change. Returns how long the next one should wait. */
  perform(cue: Cue, seat: number | null, coming: TableState, pace: number): number {
    if (cue.kind === "move") this.displace(cue.piece, cue.path?.at(-1));
    if (cue.health) this.blows.value = [...this.blows.value, blowOf(cue)];
    if (cue.kind === "burst") this.bring(cue, coming);
    if (cue.kind === "reveal") this.reveal(cue, coming);
    const { effect, hold } = this.launch(cue, seat, pace);
    if (cue.kind === "march") this.marches.value = [...this.marches.value, effect];
    return hold;
  }

  launch(cue: Cue, seat: number | null, pace: number): { effect: Effect; hold: number } {
    const [hold, life] = timesOf(this.state.value?.scene)[cue.kind];
    const scale = pace * (cue.kind === "move" || cue.kind === "march" ? this.lengthOf(cue) : 1);
    const effect = { id: this.count++, cue, seat, duration: life * scale };
    this.effects.value = [...this.effects.value, effect];
    setTimeout(() => {
      this.effects.value = this.effects.value.filter((other) => other !== effect);
    }, effect.duration);
    return { effect, hold: hold * scale };
  }

  displace(piece?: string, cell?: string | null): void {
    if (piece && cell !== undefined) this.displaced.value = { ...this.displaced.value, [piece]: cell };
  }

  /** Takes back what a cue did to the state on screen, so that it can be played. */
  rewind(cue: Cue): void {
    if (cue.kind === "move") this.displace(cue.piece, cue.path?.[0]);
    if (cue.health) this.blows.value = [...this.blows.value, undoing(cue)];
  }

  /** Called with a new state, which has their changes in it. */
  settle(): void {
    this.displaced.value = {};
    this.blows.value = [];
    this.arrived.value = [];
    this.marches.value = [];
    this.revealed.value = null;
  }

  private reveal({ path = [] }: Cue, { scene: { boards } }: TableState): void {
    this.revealed.value = { cells: [...(this.revealed.value?.cells ?? []), ...path], boards };
  }

  private bring({ piece, path: [cell] = [] }: Cue, coming: TableState): void {
    const tray = traysOf(coming).find(({ id }) => id === piece);
    if (tray && cell) this.arrived.value = [...this.arrived.value, { ...tray, cell }];
  }

  private lengthOf({ piece, path = [] }: Cue): number {
    if (grows(this.state.value?.scene)) return Math.max(path.length - 1, 1) * STEP;
    const isTray = traysOf(this.state.value).some(({ id }) => id === piece);
    return Math.max(path.length, SHORTEST_MOVE) * (isTray ? TRAY_SLOWNESS : 1);
  }
}

const traysOf = (state: TableState | null) => state?.scene.boards.flatMap(({ trays = [] }) => trays) ?? [];

/** A piece may walk, and say what it costs, before it vanishes. A blow may bring down what is on some cells. */
export function partsOf(cue: Cue): Cue[] {
  if (cue.kind === "strike" && cue.path?.length) return [cue, { kind: "burst", path: cue.path }];
  if (cue.kind !== "vanish") return [cue];
  const kinds = [cue.path?.length && "move", cue.text && "float", "vanish"] as const;
  return kinds.flatMap((kind) => (kind ? { ...cue, kind } : []));
}
