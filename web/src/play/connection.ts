/** This screen's place at a table: what it hears from the server, and what it sends back. */

import { computed, signal } from "@preact/signals";
import { api, Failure } from "../api/http.ts";
import { Live, type ServerMessage } from "../api/live.ts";
import type { Committed, Settings, TableState, Watch } from "../api/types.ts";
import { language } from "../i18n/language.ts";
import { goTo, type TableRoute } from "../route.ts";
import { attempt } from "../ui/Toast.tsx";
import { type Frame, Playback } from "./playback.ts";

export class Connection {
  readonly playback = new Playback(() => this.rest());
  readonly live = new Live(
    () => this.watch(),
    (message) => this.receive(message),
  );
  /** Why this table cannot be shown. */
  readonly refusal = signal<Failure | null>(null);
  /** With several people at this screen: the seat of the one who last said that they hold it. */
  readonly holder = signal<number | null>(null);

  /** By seat: the scene's status, such as the round, through which routine passes are played unasked. */
  private readonly quietThrough = signal<Record<number, string | null>>({});
  /** The revision that must be on screen before anything more is sent. */
  private readonly awaited = signal(0);
  private readonly stopFollowingLanguage: () => void;
  private key: string;
  /** The last revision at which an absent player's decision was looked at for a routine pass. */
  private lookedAt = -1;
  private latest: Frame | null = null;
  /** The later choices of a gesture, such as the attack after a walk, and the piece they were meant for. */
  private pending: { choices: string[]; actor?: string } | null = null;

  constructor(readonly route: TableRoute) {
    this.key = route.keys[0] ?? "";
    this.stopFollowingLanguage = language.subscribe(() => this.startAfresh());
  }

  /** The screen shows the present, and no request is under way. */
  readonly settled = computed(() => {
    const state = this.playback.state.value;
    return state !== null && state.revision >= this.awaited.value && !this.playback.playing.value;
  });

  /** The seat to which the screen must be passed before anything is shown. */
  readonly handOver = computed<number | null>(() => {
    const [state, holder] = [this.playback.state.value, this.holder.value];
    if (!state || state.outcome || this.route.keys.length < 2) return null;
    const here = seatsAtScreen(state);
    const wanted = here.find((seat) => state.seats[seat]?.waited_for);
    if (holder === null) return wanted ?? here[0] ?? null;
    if (holder !== state.seat) return holder;
    return this.settled.value && !state.decision ? (wanted ?? null) : null;
  });

  isQuiet(seat: number | null): boolean {
    return seat !== null && this.quietThrough.value[seat] === this.playback.state.value?.scene.status;
  }

  keepQuiet({ seat, scene }: TableState, quiet: boolean): void {
    if (seat === null) return;
    this.quietThrough.value = { ...this.quietThrough.value, [seat]: quiet ? scene.status : null };
    this.rest();
  }

  takeSeat(state: TableState, seat: number): void {
    this.holder.value = seat;
    if (seat === state.seat) return;
    this.key = this.keyOf(state, seat);
    this.startAfresh();
  }

  play([choice, ...later]: string[]): void {
    const decision = this.playback.state.value?.decision?.id;
    if (!decision || !choice || !this.settled.value) return;
    this.pending = { choices: later, actor: this.activePiece() };
    void this.commit(() => api.move(this.route.table, this.key, { decision, choice }));
  }

  undo(revision: number): void {
    void this.commit(() => api.undo(this.route.table, this.key, revision));
  }

  configure(settings: Settings): void {
    void attempt(() => api.settings(this.route.table, this.key, settings));
  }

  rematch(): void {
    const { table, host } = this.route;
    const known = this.playback.state.value?.rematch;
    void attempt(async () => {
      goTo({ ...this.route, table: known ?? (await api.rematch(table, host ?? this.key)).id });
    });
  }

  close(): void {
    this.stopFollowingLanguage();
    this.pending = null;
    this.live.close();
    this.playback.skip();
  }

  private async commit(request: () => Promise<Committed>): Promise<void> {
    this.awaited.value = Number.POSITIVE_INFINITY;
    const done = await attempt(async () => {
      this.awaited.value = (await request()).revision;
    });
    if (!done) {
      this.pending = null;
      this.quietThrough.value = {};
      this.awaited.value = 0;
    }
    this.rest();
  }

  /** Called on the answer to a move and at the end of its cues, which come in either order. */
  private rest(): void {
    if (!this.settled.value) return;
    const { choices = [], actor } = this.pending ?? {};
    this.pending = null;
    const offered = this.playback.state.value?.decision?.choices.some(({ id }) => id === choices[0]);
    // A piece may fall on its way, and the next one be offered the very same choice.
    if (offered && actor === this.activePiece()) this.play(choices);
    else if (this.playback.state.value) this.passIfQuiet(this.playback.state.value);
  }

  /** Passing for someone who shares this screen spares two hand-overs. Their state is never shown. */
  private passIfQuiet(state: TableState): void {
    if (state.decision) {
      if (this.isQuiet(state.seat)) this.play(routinePass(state) ?? []);
      return;
    }
    const absent = seatsAtScreen(state).find((seat) => state.seats[seat]?.waited_for && this.isQuiet(seat));
    if (absent === undefined || this.lookedAt === state.revision) return;
    this.lookedAt = state.revision;
    const [table, key] = [this.route.table, this.keyOf(state, absent)];
    void this.commit(async () => {
      const theirs = await api.state(table, key);
      const [decision, choice] = [theirs.decision?.id, routinePass(theirs)?.[0]];
      return decision && choice ? api.move(table, key, { decision, choice }) : theirs;
    });
  }

  private keyOf(state: TableState, seat: number): string {
    return this.route.keys[seatsAtScreen(state).indexOf(seat)] ?? "";
  }

  private activePiece(): string | undefined {
    const pieces = this.playback.state.value?.scene.boards.flatMap(({ pieces = [] }) => pieces);
    return pieces?.find(({ active }) => active)?.id;
  }

  /** Another seat or language has another log. */
  private startAfresh(): void {
    this.latest = null;
    this.live.connect();
  }

  private watch(): Watch {
    return {
      type: "watch",
      table: this.route.table,
      key: this.key,
      lang: language.value,
      since: this.latest?.lines.length,
      revision: this.latest?.state.revision,
    };
  }

  private receive(message: ServerMessage): void {
    if (message.type === "state") {
      const { state, resync } = message;
      const kept = this.latest?.lines.slice(0, state.log.start) ?? [];
      this.latest = { state, lines: [...kept, ...state.log.lines] };
      this.playback.add(this.latest, !resync);
    } else if (message.type === "refusal") {
      this.refuse(new Failure(message.problem.code, message.problem.detail));
    } else if (message.type === "notice" && message.event === "deleted") {
      this.refuse(new Failure("no_such_table"));
    }
  }

  private refuse(failure: Failure): void {
    this.refusal.value = failure;
    this.close();
  }
}

const routinePass = ({ scene }: TableState) => scene.actions.find(({ routine }) => routine)?.choices;

const seatsAtScreen = ({ seats }: TableState) =>
  seats.flatMap(({ kind }, seat) => (kind === "screen" ? seat : []));
