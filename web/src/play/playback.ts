/** Shows the states that the server sends one after the other, each after the cues that lead to it. */

import { batch, signal } from "@preact/signals";
import type { Cue, Line, TableState, Tray } from "../api/types.ts";
import { remembered } from "../remembered.ts";
import { Fight } from "./fight.ts";

const PACES = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };
type Speed = keyof typeof PACES;

export const speed = remembered("speed", Object.keys(PACES) as Speed[], "normal");

/** Milliseconds before the next cue starts, and on screen. A move takes its time for each cell. */
const TIMES: Record<Cue["kind"], [hold: number, life: number]> = {
  move: [120, 120],
  strike: [380, 380],
  shoot: [450, 450],
  dice: [850, 1500],
  float: [520, 1400],
  card: [1400, 1400],
  burst: [450, 700],
  vanish: [450, 450],
  banner: [1100, 1100],
  march: [150, 150],
  clash: [0, 0],
};

/** In cells. A single step would be over before the eye found it. */
const SHORTEST_MOVE = 3;

/** A tray's move is the enemy's turn, and its caption must be read. */
const TRAY_SLOWNESS = 1.7;

/** The time to read what a team-mate did. */
const REMARK_MS = 950;

/** Lets the eye find the result of one state before the next one's cues. */
const BREATH_MS = 280;

const OPENING_MS = 4000;
/** After more cues than these a game is under way, and is not introduced. */
const OPENING_CUES = 12;

/** A state with the whole of its log. */
export interface Frame {
  state: TableState;
  lines: Line[];
}

/** A cue on screen. */
export interface Effect {
  id: number;
  cue: Cue;
  duration: number;
}

/** Squads that have left their army since the state on screen. */
export interface March {
  cue: Cue;
  seat: number | null;
  duration: number;
}

export class Playback {
  readonly state = signal<TableState | null>(null);
  readonly lines = signal<Line[]>([]);
  readonly playing = signal(false);
  /** The seats are being introduced, and all that follows waits. */
  readonly opening = signal(false);
  /** The line whose cue is playing. */
  readonly caption = signal<Line | null>(null);
  /** What a team-mate has just done. Unlike a caption, it leaves the reader's hands free. */
  readonly remark = signal<Line | null>(null);
  readonly effects = signal<Effect[]>([]);
  /** Where cues have put pieces since the state on screen. Null: off the board. */
  readonly displaced = signal<Record<string, string | null>>({});
  /** The trays that cues have brought since then. */
  readonly arrived = signal<Tray[]>([]);
  readonly marches = signal<March[]>([]);
  readonly fight = new Fight();

  private queue: Frame[] = [];
  private skipping = false;
  private interrupt = () => {};
  private effectCount = 0;

  constructor(
    private readonly onRest: () => void,
    private readonly isVeiled: () => boolean,
  ) {}

  /** Shows a frame in its turn. One that does not follow from the last has no cues to play. */
  add(frame: Frame, follows: boolean): void {
    this.queue.push(frame);
    if (!follows) this.skip();
    if (!this.playing.value) void this.run();
  }

  skip(): void {
    this.skipping = true;
    this.fight.forget();
    this.effects.value = [];
    this.interrupt();
  }

  skipToResult(): void {
    this.fight.hurrying = true;
    this.fight.forget();
    this.interrupt();
  }

  /** Ends the introduction, but not the cues that wait behind it. */
  begin(): void {
    if (this.opening.value) this.interrupt();
  }

  private get pace(): number {
    return this.skipping || document.hidden ? 0 : PACES[speed.value];
  }

  private async run(): Promise<void> {
    this.playing.value = true;
    for (let frame = this.queue.shift(); frame; frame = this.queue.shift()) {
      const { state, lines } = frame;
      if (!this.state.value && isOpening(frame)) await this.introduce(frame);
      if (this.isAside(frame)) {
        await this.showAside(frame);
        continue;
      }
      const known = this.lines.value.length;
      for (let index = known; index < lines.length && this.pace; index++) {
        this.lines.value = lines.slice(0, index + 1);
        await this.perform(lines[index] as Line, state);
      }
      this.show(frame);
      const flowing = state.scene.clash || this.fight.hurrying || lines.at(-1)?.cue?.kind === "march";
      if (this.queue.length && lines.length > known && !flowing && this.pace)
        await this.wait(BREATH_MS * this.pace);
    }
    this.skipping = false;
    if (this.state.value) this.fight.rest(this.state.value);
    batch(() => {
      this.caption.value = null;
      this.playing.value = false;
      this.onRest();
    });
  }

  private show({ state, lines }: Frame): void {
    batch(() => {
      this.state.value = state;
      this.lines.value = lines;
      this.displaced.value = {};
      this.arrived.value = [];
      this.marches.value = [];
      this.fight.moment.value = undefined;
    });
  }

  /** Whether a frame only brings what team-mates did, while the reader went on playing, or waiting. */
  private isAside({ state, lines }: Frame): boolean {
    const before = this.state.value;
    if (!state.team || !before || !state.decision !== !before.decision || !this.pace) return false;
    return lines.slice(this.lines.value.length).every((line) => !line.cue || isTheirs(line, state));
  }

  /** Shows such a frame at once, then tells it line by line. */
  private async showAside(frame: Frame): Promise<void> {
    const news = frame.lines.slice(this.lines.value.length).filter((line) => isTheirs(line, frame.state));
    this.caption.value = null;
    this.show(frame);
    for (const line of news) {
      if (!this.pace) break;
      this.remark.value = line;
      if (line.cue && line.cue.kind !== "card") this.launch(line.cue);
      await this.wait(REMARK_MS * this.pace);
    }
    this.remark.value = null;
  }

  /** A bot may have played before the page was there, so its pieces are put back for their cues. */
  private async introduce({ state, lines }: Frame): Promise<void> {
    // Any other first frame is skipped to.
    this.skipping = false;
    if (!this.pace) return;
    const firstCue = lines.findIndex(({ cue }) => cue);
    batch(() => {
      this.state.value = state;
      this.lines.value = firstCue < 0 ? lines : lines.slice(0, firstCue);
      for (const { cue } of [...lines].reverse()) {
        if (cue?.kind === "move") this.displace(cue.piece, cue.path?.[0]);
      }
      this.opening.value = true;
    });
    await this.wait(OPENING_MS * Math.max(this.pace, 0.75));
    this.opening.value = false;
  }

  private async perform(line: Line, coming: TableState): Promise<void> {
    if (line.private && this.isVeiled()) return;
    for (const cue of line.cue ? partsOf(line.cue) : []) {
      if (!this.pace || (this.fight.hurrying && !cue.clash?.over)) return;
      const hold = batch(() => {
        this.caption.value = line;
        if (cue.kind === "move") this.displace(cue.piece, cue.path?.at(-1));
        if (cue.kind === "burst") this.bring(cue, coming);
        if (cue.clash) return this.fight.show(cue.clash, coming) * this.pace;
        const duration = this.launch(cue);
        if (cue.kind === "march")
          this.marches.value = [...this.marches.value, { cue, seat: line.seat ?? null, duration }];
        return duration;
      });
      await this.wait(hold);
      if (cue.kind === "vanish") this.displace(cue.piece, null);
      if (cue.clash?.over) this.fight.end();
    }
  }

  private bring({ piece, path: [cell] = [] }: Cue, coming: TableState): void {
    const tray = traysOf(coming).find(({ id }) => id === piece);
    if (tray && cell) this.arrived.value = [...this.arrived.value, { ...tray, cell }];
  }

  /** Puts a cue on screen. Returns how long the next one should wait. */
  private launch(cue: Cue): number {
    const [hold, life] = TIMES[cue.kind];
    const scale = this.pace * (cue.kind === "move" || cue.kind === "march" ? this.lengthOf(cue) : 1);
    const effect = { id: this.effectCount++, cue, duration: life * scale };
    this.effects.value = [...this.effects.value, effect];
    setTimeout(() => {
      this.effects.value = this.effects.value.filter((other) => other !== effect);
    }, effect.duration);
    return hold * scale;
  }

  private lengthOf({ piece, path = [] }: Cue): number {
    const isTray = traysOf(this.state.value).some(({ id }) => id === piece);
    return Math.max(path.length, SHORTEST_MOVE) * (isTray ? TRAY_SLOWNESS : 1);
  }

  private displace(piece?: string, cell?: string | null): void {
    if (piece && cell !== undefined) this.displaced.value = { ...this.displaced.value, [piece]: cell };
  }

  private wait(duration: number): Promise<void> {
    return new Promise((resolve) => {
      this.interrupt = resolve;
      setTimeout(resolve, duration);
    });
  }
}

const isTheirs = ({ seat }: Line, reader: TableState) => seat != null && seat !== reader.seat;

const traysOf = (state: TableState | null) => state?.scene.boards.flatMap(({ trays = [] }) => trays) ?? [];

/** A piece may walk, and say what it costs, before it vanishes. */
function partsOf(cue: Cue): Cue[] {
  if (cue.kind !== "vanish") return [cue];
  const kinds = [cue.path?.length && "move", cue.text && "float", "vanish"] as const;
  return kinds.flatMap((kind) => (kind ? { ...cue, kind } : []));
}

/** Every seat has a face to show, little has happened, and one seat has yet to move or shoot. */
function isOpening({ state, lines }: Frame): boolean {
  if (state.outcome || lines.filter(({ cue }) => cue).length > OPENING_CUES) return false;
  const hasActed = (seat: number) =>
    lines.some((line) => line.seat === seat && ["move", "march", "shoot"].includes(line.cue?.kind ?? ""));
  const { panels } = state.scene;
  return panels.every(({ face }) => face) && !panels.every(({ seat }) => hasActed(seat));
}
