/** This screen's place at a table: what it hears from the server, and what it sends back. */

import { computed, signal } from "@preact/signals";
import { Feed } from "../api/feed.ts";
import { api, Failure } from "../api/http.ts";
import { asksTheSame, sendMove } from "../api/moves.ts";
import type { Committed, Forecast, Move, Settings, TableState } from "../api/types.ts";
import { Chat } from "../company/chat.ts";
import { Visit } from "../company/visit.ts";
import { History } from "../history/history.ts";
import { language } from "../i18n/language.ts";
import { goTo, type TableRoute } from "../route.ts";
import { attempt } from "../ui/Toast.tsx";
import { Chain } from "./chain.ts";
import type { Frame } from "./frames.ts";
import { Playback } from "./playback.ts";
import { Quiet } from "./quiet.ts";
import { Seating } from "./seating.ts";
import { grows } from "./zones.ts";

export class Connection {
  readonly playback: Playback = new Playback(
    () => this.rest(),
    () => this.seating.onlookers.veiled.value,
  );
  readonly quiet = new Quiet(this.playback.state);
  readonly seating: Seating;
  readonly feed: Feed;
  readonly chat: Chat = new Chat(this);
  readonly visit: Visit = new Visit(this, this.chat);
  /** The last frame heard. The screen may be behind it, or in the past. */
  readonly present = signal<Frame | null>(null);
  readonly history: History = new History(this);
  /** Why this table cannot be shown. */
  readonly refusal = signal<Failure | null>(null);

  /** The revision that must be on screen before anything more is sent. */
  private readonly awaited = signal(0);
  private readonly failure = signal<Move | undefined>(undefined);
  private readonly stops: (() => void)[];
  private pending: Chain | null = null;

  constructor(readonly route: TableRoute) {
    this.seating = new Seating(this, route.keys);
    this.feed = new Feed(
      route.table,
      (frame, follows) => {
        this.present.value = frame;
        this.walkOn();
        if (!this.history.isOpen.value) this.playback.add(frame, follows);
        this.history.hear(frame, follows);
      },
      (failure) => this.refuse(failure),
    );
    this.stops = [
      language.subscribe(() => this.feed.listen(this.seating.key)),
      this.playback.state.subscribe(() => this.seating.onlookers.notice(this.seating.holder.value)),
      this.chat.follow(),
      this.visit.follow(),
    ];
  }

  /** The screen shows the past, or play waits for a request to go back. */
  readonly paused = computed(() => this.history.isOpen.value || Boolean(this.present.value?.state.rewind));

  /** The last move on which a rule failed, for as long as its decision is on screen. */
  readonly failedMove = computed(() =>
    this.failure.value?.decision === this.playback.state.value?.decision?.id ? this.failure.value : undefined,
  );

  /** The key with which this screen speaks up, which a spectator has not. */
  get voice(): string | undefined {
    return this.playback.state.value?.seat === null ? this.route.host : this.seating.key;
  }

  /** No request is under way, and the screen shows the present, or lacks only team-mates' moves. */
  readonly settled = computed(() => {
    const [state, latest] = [this.playback.state.value, this.feed.latest.value?.state];
    if (!state || this.paused.value || state.revision < this.awaited.value) return false;
    if (state.seat !== (this.seating.holder.value ?? state.seat)) return false;
    return !this.playback.playing.value || (latest !== undefined && asksTheSame(state, latest));
  });

  keepQuiet(state: TableState, quiet: boolean): void {
    this.quiet.set(state, quiet);
    this.rest();
  }

  /** Called once the screen has gone to another seat. */
  changeSeat({ team }: TableState): void {
    this.pending = null;
    this.feed.listen(this.seating.key);
    if (team && this.playback.playing.value) this.playback.skip();
  }

  play(choices: string[], chained = false): void {
    const state = this.playback.state.value;
    if (!state?.decision || !choices.length || !this.settled.value) return;
    this.send({ state, lines: this.playback.lines.value }, choices, chained);
    // One's own move does not queue behind the cues of team-mates.
    if (this.playback.playing.value) this.playback.skip();
  }

  foresee(choices: string[]): Promise<Forecast[]> {
    return api.forecast(this.route.table, this.seating.key, choices);
  }

  /** Sends a request in the name of one of the seats at this screen. */
  sendAs(seat: number, request: (table: string, key: string) => Promise<Committed>): void {
    const state = this.playback.state.value;
    if (state) void this.commit(() => request(state.id, this.seating.keyOf(state, seat)));
  }

  configure(settings: Settings): void {
    void attempt(() => api.settings(this.route.table, this.seating.key, settings));
  }

  rematch(): void {
    const { table, host } = this.route;
    const known = this.playback.state.value?.rematch;
    void attempt(async () => {
      goTo({ ...this.route, table: known ?? (await api.rematch(table, host ?? this.seating.key)).id });
    });
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.pending = null;
    this.history.close();
    this.feed.live.close();
    this.playback.skip();
  }

  /** Nothing more is sent until the request's revision is on screen. */
  async commit(request: () => Promise<Committed>, move?: Move): Promise<void> {
    this.awaited.value = Number.POSITIVE_INFINITY;
    this.failure.value = undefined;
    const done = await attempt(async () => {
      try {
        this.awaited.value = (await request()).revision;
      } catch (error) {
        // A toast would be gone before the player had chosen a way on.
        if (!(move && error instanceof Failure && error.code === "rule_failed")) throw error;
        this.failure.value = move;
      }
    });
    if (!done || this.failure.value) {
      this.pending = null;
      this.quiet.clear();
      this.awaited.value = 0;
    }
    this.walkOn();
    this.rest();
  }

  private send(from: Frame, [choice = "", ...later]: string[], chained: boolean): void {
    this.pending = new Chain(later, from);
    const move = { decision: from.state.decision?.id ?? "", choice };
    void this.commit(() => sendMove(from.state, this.seating.key, choice, chained), move);
  }

  /** The next step of a walk is sent while the last is still being shown, so that the piece never halts. */
  private walkOn(): void {
    const latest = this.feed.latest.value;
    if (!latest || latest.state.revision < this.awaited.value || !grows(latest.state.scene)) return;
    if (this.pending?.goesOn(latest)) this.send(latest, this.pending.choices, true);
    else this.pending = null;
  }

  /** Called on the answer to a move and at the end of its cues, which come in either order. */
  private rest(): void {
    if (this.history.isOpen.value) this.history.rest();
    const state = this.playback.state.value;
    if (!state || !this.settled.value) return;
    const chain = this.pending;
    this.pending = null;
    if (chain?.goesOn({ state, lines: this.playback.lines.value })) this.play(chain.choices, true);
    else if (state.team) this.seating.followTheTurn(state);
    else if (!state.decision) this.seating.lookAhead(state);
    else this.play(this.quiet.pass(state));
  }

  private refuse(failure: Failure): void {
    this.refusal.value = failure;
    this.close();
  }
}
