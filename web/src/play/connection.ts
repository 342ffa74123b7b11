/** This screen's place at a table: what it hears from the server, and what it sends back. */

import { batch, computed, signal } from "@preact/signals";
import { Feed } from "../api/feed.ts";
import { api, type Failure } from "../api/http.ts";
import { asksTheSame, sendMove } from "../api/moves.ts";
import type { Committed, Forecast, OpenMove, Settings, TableState } from "../api/types.ts";
import { language } from "../i18n/language.ts";
import { goTo, type TableRoute } from "../route.ts";
import { attempt } from "../ui/Toast.tsx";
import { Onlookers, seatsAtScreen } from "./onlookers.ts";
import { Playback } from "./playback.ts";

export class Connection {
  readonly playback: Playback = new Playback(
    () => this.rest(),
    () => this.onlookers.veiled.value,
  );
  readonly onlookers: Onlookers = new Onlookers(computed(() => this.sharedByRivals()));
  readonly feed: Feed;
  /** Why this table cannot be shown. */
  readonly refusal = signal<Failure | null>(null);
  /** With several people at this screen: the seat that last said it holds it, or whose tab is open. */
  readonly holder = signal<number | null>(null);

  /** By seat: the scene's status, such as the round, through which routine passes are played unasked. */
  private readonly quietThrough = signal<Record<number, string | null>>({});
  /** The revision that must be on screen before anything more is sent. */
  private readonly awaited = signal(0);
  private readonly stops: (() => void)[];
  private key: string;
  /** The last revision at which an absent player's decision was looked at for a routine pass, or for secrets. */
  private lookedAt = -1;
  /** The open tab was chosen though its seat had nothing to decide, so the screen stays on it. */
  private visiting = false;
  /** The screen came to the open tab by itself, so Undo still reaches the moves of the one before. */
  private readonly followed = signal(false);
  /** The later choices of a gesture, such as the attack after a walk, and the piece they were meant for. */
  private pending: { choices: string[]; actor?: string } | null = null;

  constructor(readonly route: TableRoute) {
    this.key = route.keys[0] ?? "";
    this.feed = new Feed(
      route.table,
      (frame, follows) => this.playback.add(frame, follows),
      (failure) => this.refuse(failure),
    );
    this.stops = [
      language.subscribe(() => this.feed.listen(this.key)),
      this.playback.state.subscribe(() => this.onlookers.notice(this.holder.value)),
    ];
  }

  /** No request is under way, and the screen shows the present, or lacks only team-mates' moves. */
  readonly settled = computed(() => {
    const [state, latest] = [this.playback.state.value, this.feed.latest.value?.state];
    if (!state || state.revision < this.awaited.value) return false;
    if (state.seat !== (this.holder.value ?? state.seat)) return false;
    return !this.playback.playing.value || (latest !== undefined && asksTheSame(state, latest));
  });

  /** The seat to which the screen must be passed before anything is shown. */
  readonly handOver = computed(() => this.onlookers.curtainFor(this.holder.value, this.settled.value));

  /** The seats for which this screen has a key. */
  seatsHere(state: TableState): number[] {
    if (this.route.keys.length > 1) return seatsAtScreen(state);
    return state.seat === null ? [] : [state.seat];
  }

  /** Those of them whose answer a take-back awaits. */
  askedToAgree(state: TableState): number[] {
    return this.seatsHere(state).filter((seat) => state.team?.request?.waiting_for.includes(seat));
  }

  isQuiet(seat: number | null): boolean {
    return seat !== null && this.quietThrough.value[seat] === this.playback.state.value?.scene.status;
  }

  keepQuiet({ seat, scene }: TableState, quiet: boolean): void {
    if (seat === null) return;
    this.quietThrough.value = { ...this.quietThrough.value, [seat]: quiet ? scene.status : null };
    this.rest();
  }

  takeSeat(state: TableState, seat: number): void {
    batch(() => {
      this.holder.value = seat;
      this.onlookers.dismiss();
      this.onlookers.notice(seat);
    });
    this.visiting = !state.seats[seat]?.waited_for;
    this.followed.value = false;
    // The state on screen may still be that of an earlier tab.
    const key = this.keyOf(state, seat);
    if (key === this.key) return;
    this.key = key;
    this.pending = null;
    this.feed.listen(key);
    if (state.team && this.playback.playing.value) this.playback.skip();
  }

  play([choice, ...later]: string[], chained = false): void {
    const state = this.playback.state.value;
    if (!state?.decision || !choice || !this.settled.value) return;
    this.pending = { choices: later, actor: this.activePiece() };
    void this.commit(() => sendMove(state, this.key, choice, chained));
    // One's own move does not queue behind the cues of team-mates.
    if (this.playback.playing.value) this.playback.skip();
  }

  foresee(choices: string[]): Promise<Forecast[]> {
    return api.forecast(this.route.table, this.key, choices);
  }

  canUndo(state: TableState): boolean {
    return this.onlookers.undoer(state) !== null || this.lastMove(state) !== undefined;
  }

  undo(): void {
    const state = this.playback.state.value;
    if (!state || !this.canUndo(state) || !this.settled.value) return;
    const move = this.lastMove(state);
    const seat = this.onlookers.undoer(state);
    if (move) this.takeBack(state, move);
    else if (seat !== null) this.sendAs(seat, (table, key) => api.undo(table, key, state.revision));
  }

  /** Whoever picks the move of someone at this screen could as well have opened their tab first. */
  takeBack(state: TableState, { id, seat }: OpenMove): void {
    const asker = this.seatsHere(state).includes(seat) ? seat : state.seat;
    if (asker === null) return;
    this.sendAs(asker, (table, key) => api.takeBack(table, key, id));
    this.takeSeat(state, asker);
  }

  /** Sends a request in the name of one of the seats at this screen. */
  sendAs(seat: number, request: (table: string, key: string) => Promise<Committed>): void {
    const state = this.playback.state.value;
    if (state) void this.commit(() => request(state.id, this.keyOf(state, seat)));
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
    for (const stop of this.stops) stop();
    this.pending = null;
    this.feed.live.close();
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
    const state = this.playback.state.value;
    if (!state || !this.settled.value) return;
    const { choices = [], actor } = this.pending ?? {};
    this.pending = null;
    const offered = state.decision?.choices.some(({ id }) => id === choices[0]);
    // A piece may fall on its way, and the next one be offered the very same choice.
    if (offered && (state.team || !actor || actor === this.activePiece())) this.play(choices, true);
    else if (state.team) this.followTheTurn(state);
    else if (!state.decision) this.lookAhead(state);
    else if (this.isQuiet(state.seat)) this.play(routinePass(state) ?? []);
  }

  private sharedByRivals(): TableState | null {
    const state = this.playback.state.value;
    return state?.team || this.route.keys.length < 2 ? null : state;
  }

  /** Team-mates hide nothing, so a shared screen goes by itself to one who has something to decide. */
  private followTheTurn(state: TableState): void {
    if (state.decision) this.visiting = false;
    if (state.decision || this.visiting) return;
    const next = this.seatsHere(state).find((seat) => state.seats[seat]?.waited_for);
    if (next === undefined) return;
    this.takeSeat(state, next);
    this.followed.value = true;
  }

  private lastMove(state: TableState): OpenMove | undefined {
    const seats = this.followed.value ? this.seatsHere(state) : [state.seat];
    return state.team?.moves.filter(({ seat }) => seats.includes(seat)).at(-1);
  }

  /** Spares a curtain if the next one at this screen would only pass, or is asked in the open. */
  private lookAhead(state: TableState): void {
    const waiting = this.seatsHere(state).filter((seat) => state.seats[seat]?.waited_for);
    const next = waiting.find((seat) => this.isQuiet(seat)) ?? waiting[0];
    if (next === undefined || this.holder.value === null || this.lookedAt === state.revision) return;
    this.lookedAt = state.revision;
    const [table, key] = [this.route.table, this.keyOf(state, next)];
    void this.commit(async () => {
      const theirs = await api.state(table, key);
      const [decision, choice] = [theirs.decision?.id, this.isQuiet(next) && routinePass(theirs)?.[0]];
      if (decision && choice) return api.move(table, key, { decision, choice });
      batch(() => {
        if (theirs.scene.in_the_open) this.takeSeat(state, next);
        this.onlookers.pass(state, theirs);
      });
      return theirs;
    });
  }

  private keyOf(state: TableState, seat: number): string {
    return this.route.keys[this.seatsHere(state).indexOf(seat)] ?? "";
  }

  private activePiece(): string | undefined {
    const pieces = this.playback.state.value?.scene.boards.flatMap(({ pieces = [] }) => pieces);
    return pieces?.find(({ active }) => active)?.id;
  }

  private refuse(failure: Failure): void {
    this.refusal.value = failure;
    this.close();
  }
}

const routinePass = ({ scene }: TableState) => scene.actions.find(({ routine }) => routine)?.choices;
