/** Comings and goings of this screen's player: the bookmark that is left, and the recap on coming back. */

import { effect, signal, untracked } from "@preact/signals";
import { company } from "../api/company.ts";
import { Failure } from "../api/http.ts";
import type { Recap } from "../api/types.ts";
import type { Connection } from "../play/connection.ts";
import type { Chat } from "./chat.ts";

/** A glance at another tab is no absence. */
const ABSENCE_MS = 5 * 60_000;

export class Visit {
  /** What the seat has missed, until that has been read. */
  readonly recap = signal<Recap | null>(null);
  /** The page is in front of someone. */
  readonly watched = signal(!document.hidden);

  /** The bookmark must not move before the recap has been made from it. */
  private stage: "arrived" | "asking" | "greeted" = "arrived";
  private leftAt = 0;
  private sent = "";

  constructor(
    private readonly connection: Connection,
    private readonly chat: Chat,
  ) {}

  /** Returns the way to stop. */
  follow(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("visibilitychange", () => this.turn(), { signal });
    window.addEventListener("pagehide", () => this.watched.value && this.mark(), { signal });
    const stop = effect(() => {
      const { playback, feed } = this.connection;
      // A phone that wakes has no network at first, and then this runs again.
      const isThere = this.watched.value && !feed.live.offline.value && playback.state.value?.seat != null;
      if (isThere && this.stage === "arrived") untracked(() => void this.greet());
    });
    return () => {
      if (this.watched.value) this.mark();
      listening.abort();
      stop();
    };
  }

  /** Tells the server how far the screen has come. A move does that by itself. */
  mark(): void {
    const { playback, history, route, seating, feed, refusal } = this.connection;
    // The past on screen says nothing of how far the present has been read.
    const state = history.shown.peek() ? null : playback.state.peek();
    if (this.stage !== "greeted" || this.recap.peek() || state?.seat == null || refusal.peek()) return;
    // A shared screen is on its way to another seat.
    if (feed.latest.peek()?.state.seat !== state.seat) return;
    const seen = {
      revision: state.revision,
      lines: playback.lines.peek().length,
      chat: this.chat.read.peek() ?? 0,
    };
    const sent = JSON.stringify([state.seat, seen]);
    if (sent === this.sent) return;
    this.sent = sent;
    company.moveBookmark(route.table, seating.key, seen).catch(() => {
      this.sent = "";
    });
  }

  dismiss(): void {
    this.recap.value = null;
    this.chat.markRead();
    this.mark();
  }

  private turn(): void {
    if (document.hidden) {
      this.mark();
      this.leftAt = Date.now();
    } else if (Date.now() - this.leftAt > ABSENCE_MS) {
      this.stage = "arrived";
    }
    this.watched.value = !document.hidden;
  }

  private async greet(): Promise<void> {
    const { route, seating } = this.connection;
    this.stage = "asking";
    try {
      const recap = await company.recap(route.table, seating.key);
      this.stage = "greeted";
      if (recap.lines.length) this.recap.value = recap;
      else if (!recap.since) this.mark();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.stage = "arrived";
    }
  }
}
