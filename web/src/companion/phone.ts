/** One phone at a sitting: what its components share. */

import { type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Failure } from "../api/http.ts";
import { sittings } from "../api/sittings.ts";
import type { ShownAnswer, ShownEntry, SittingState } from "../api/types.ts";
import { language, t } from "../i18n/language.ts";
import { rememberedText } from "../remembered.ts";
import { announce, attempt } from "../ui/Toast.tsx";
import { SittingFeed } from "./feed.ts";
import { Folds } from "./folds.ts";
import { Outbox } from "./outbox.ts";
import type { SittingRoute } from "./routes.ts";
import { type Errand, Taps } from "./taps.ts";

export const rolledIn = ({ answered }: Errand) => answered.flatMap(({ rolled }) => (rolled ? [rolled] : []));

export class Phone {
  readonly feed: SittingFeed;
  readonly refusal = signal<Failure | null>(null);
  readonly folds = new Folds();
  /** The last entry made here, with the dice that the phone rolled for it. */
  readonly own = signal<{ id: string; isChore: boolean; throws: ShownAnswer[][] } | null>(null);
  readonly taps = new Taps({
    send: (tap, file) =>
      file ? sittings.keepPhoto(this.id, this.key, tap, file) : sittings.tap(this.id, this.key, tap),
    onEntered: ({ state }, errand) => {
      const { id, by, to } = errand.tap;
      this.feed.accept(state);
      this.own.value = { id, isChore: !by && to === undefined, throws: rolledIn(errand) };
    },
    onFailure: (failure) => announce(failure.code === "stale" ? t().companion.stale : failure),
    isEntered: (id) => this.state.log.entries.some((entry) => entry.id === id),
  });
  /** It is given once, and stays out of the address, which people pass round. */
  private readonly seatKey: Signal<string>;
  private readonly stopListening: () => void;
  private readonly stopKeeping: () => void;
  private readonly lostPhotos: string[];

  constructor(readonly route: SittingRoute) {
    this.seatKey = rememberedText(`seat.${route.sitting}`);
    this.feed = new SittingFeed(
      route.sitting,
      () => this.key,
      (failure) => this.refused(failure),
    );
    this.stopListening = language.subscribe(() => this.feed.live.connect());
    const outbox = new Outbox(route.sitting);
    const kept = outbox.takeUp();
    this.lostPhotos = kept.filter(({ isPhoto }) => isPhoto).map(({ title }) => title);
    this.taps.restore(kept.filter(({ isPhoto }) => !isPhoto));
    this.stopKeeping = this.taps.waiting.subscribe((errands) => outbox.keep(errands));
  }

  get id(): string {
    return this.route.sitting;
  }

  get key(): string {
    return this.seatKey.peek() || this.tableKey;
  }

  /** Components are drawn only once there is one. */
  get state(): SittingState {
    return this.feed.state.value as SittingState;
  }

  nameOf(seat: number): string {
    return this.state.screen.names[seat] ?? "";
  }

  undo({ id, title }: ShownEntry): Promise<boolean> {
    return attempt(async () => {
      this.feed.accept(await sittings.undo(this.id, this.key, id));
      announce(t().companion.undid(title));
    });
  }

  /** Makes this a player's own phone or, with no seat, a shared one. */
  become(seat: number | null): Promise<boolean> {
    return attempt(async () => {
      const [held, heldKey] = [this.state.seat, this.key];
      if (seat === held) return;
      this.useKey(seat === null ? "" : (await sittings.claim(this.id, this.tableKey, seat)).key);
      if (held !== null) await sittings.release(this.id, heldKey, held);
    });
  }

  /** The host frees the seat of a phone that is lost or flat. */
  free(seat: number): Promise<boolean> {
    return attempt(() => sittings.release(this.id, this.tableKey, seat));
  }

  /** Sends what an earlier visit left waiting. The first state has shown by then that the key still holds. */
  resume(): void {
    const [words, count] = [t().companion, this.taps.waiting.value.length];
    const news = [...(count ? [words.resumed(count)] : []), ...this.lostPhotos.map(words.photo.lost)];
    if (news.length) announce(news.join(" "));
    this.taps.resume();
  }

  /** The taps that still wait stay in the outbox. */
  close(): void {
    this.stopListening();
    this.stopKeeping();
    this.taps.dropAll();
    this.feed.live.close();
  }

  private get tableKey(): string {
    return this.route.host ?? this.route.key;
  }

  private useKey(seatKey: string): void {
    this.seatKey.value = seatKey;
    this.feed.live.connect();
  }

  private refused(failure: Failure): void {
    if (failure.code === "wrong_key" && this.seatKey.value) {
      announce(t().companion.freed);
      this.useKey("");
    } else {
      if (failure.code === "no_such_sitting") this.taps.dropAll();
      this.refusal.value = failure;
      this.close();
    }
  }
}

export const PhoneContext = createContext<Phone | null>(null);

export const usePhone = () => useContext(PhoneContext) as Phone;
