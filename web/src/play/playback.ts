/** Shows the states that the server sends one after the other, each after the cues that lead to it. */

import { batch, signal } from "@preact/signals";
import type { Line, TableState } from "../api/types.ts";
import { Cues, partsOf } from "./cues.ts";
import { Fight, momentOf } from "./fight.ts";
import { type Frame, isAside, isOpening, isTheirs } from "./frames.ts";
import { Clock } from "./pace.ts";
import { grows } from "./zones.ts";

/** The time to read what a team-mate did. */
const REMARK_MS = 950;

/** Lets the eye find the result of one state before the next one's cues. */
const BREATH_MS = 280;

const OPENING_MS = 4000;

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
  readonly cues = new Cues(this.state);
  readonly fight = new Fight();

  private readonly clock = new Clock();
  private queue: Frame[] = [];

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
    this.clock.skipping = true;
    this.fight.hurrying = false;
    this.fight.forget();
    this.cues.effects.value = [];
    this.clock.interrupt();
  }

  skipToResult(): void {
    this.fight.hurrying = true;
    this.fight.forget();
    this.clock.interrupt();
  }

  /** Ends the introduction, but not the cues that wait behind it. */
  begin(): void {
    if (this.opening.value) this.clock.interrupt();
  }

  private async run(): Promise<void> {
    this.playing.value = true;
    for (let frame = this.queue.shift(); frame; frame = this.queue.shift()) {
      const { state, lines } = frame;
      if (!this.state.value && isOpening(frame)) await this.introduce(frame);
      if (this.clock.pace && isAside(frame, this.state.value, this.lines.value.length)) {
        await this.showAside(frame);
        continue;
      }
      const known = this.lines.value.length;
      for (let index = known; index < lines.length && this.clock.pace; index++) {
        this.lines.value = lines.slice(0, index + 1);
        await this.perform(lines[index] as Line, state, index === lines.length - 1);
      }
      this.show(frame);
      const walking = grows(state.scene) || lines.at(-1)?.cue?.kind === "march";
      const flowing = walking || momentOf(state.scene) || this.fight.hurrying;
      if (this.queue.length && lines.length > known && !flowing && this.clock.pace)
        await this.clock.wait(BREATH_MS * this.clock.pace);
    }
    this.clock.skipping = false;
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
      this.cues.settle();
      this.fight.settle(state);
    });
  }

  /** Shows what team-mates did at once, then tells it line by line. */
  private async showAside(frame: Frame): Promise<void> {
    const news = frame.lines.slice(this.lines.value.length).filter((line) => isTheirs(line, frame.state));
    this.caption.value = null;
    this.show(frame);
    for (const line of news) {
      if (!this.clock.pace) break;
      this.remark.value = line;
      if (line.cue && line.cue.kind !== "card")
        this.cues.launch(line.cue, line.seat ?? null, this.clock.pace);
      await this.clock.wait(REMARK_MS * this.clock.pace);
    }
    this.remark.value = null;
  }

  /** A bot may have played before the page was there, so its pieces are put back for their cues. */
  private async introduce({ state, lines }: Frame): Promise<void> {
    // Any other first frame is skipped to.
    this.clock.skipping = false;
    if (!this.clock.pace) return;
    const firstCue = lines.findIndex(({ cue }) => cue);
    batch(() => {
      this.state.value = state;
      this.lines.value = firstCue < 0 ? lines : lines.slice(0, firstCue);
      for (const { cue } of [...lines].reverse()) {
        if (cue) this.cues.rewind(cue);
      }
      this.opening.value = true;
    });
    await this.clock.wait(OPENING_MS * Math.max(this.clock.pace, 0.75));
    this.opening.value = false;
  }

  private async perform(line: Line, coming: TableState, last: boolean): Promise<void> {
    if (line.private && this.isVeiled()) return;
    for (const cue of line.cue ? partsOf(line.cue) : []) {
      if (!this.clock.pace || this.fight.passesOver(cue)) return;
      const moment = momentOf(cue);
      // A roll on which the reader is asked stays on the table anyway.
      if (last && cue.duel && !cue.duel.over && coming.scene.duel && coming.decision) return;
      const hold = batch(() => {
        this.caption.value = line;
        return moment
          ? this.fight.show(moment, coming) * this.clock.pace
          : this.cues.perform(cue, line.seat ?? null, coming, this.clock.pace);
      });
      await this.clock.wait(hold);
      if (cue.kind === "vanish") this.cues.displace(cue.piece, null);
      if (moment?.over) this.fight.end();
    }
  }
}
