/** The table's chat as this screen holds it. The socket only counts its lines, which are then fetched. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { company } from "../api/company.ts";
import { Failure } from "../api/http.ts";
import type { ChatLine, Saying } from "../api/types.ts";
import { newId } from "../companion/chance.ts";
import { language } from "../i18n/language.ts";
import type { Connection } from "../play/connection.ts";
import { announce, attempt } from "../ui/Toast.tsx";

const RETRY_MS = 3_000;

export class Chat {
  /** An unbroken run of lines, up to the last that was fetched. */
  readonly lines = signal<ChatLine[]>([]);
  /** How many lines have been read. Null until the server has said. */
  readonly read = signal<number | null>(null);
  /** What is being typed. It outlives the field, which a shared screen's curtain takes away. */
  readonly draft = signal("");
  readonly sending = signal(false);

  private readonly count = computed(() => this.connection.feed.company.value?.chat ?? 0);
  /** A message that may or may not have arrived. Sent again, it keeps its id. */
  private unconfirmed?: Saying;
  private readonly ownLines = signal<number[]>([]);
  /** How many lines there were at the last fetch, or when the page opened. */
  private known?: number;
  private retry?: number;

  constructor(private readonly connection: Connection) {}

  readonly unread = computed(() => this.lines.value.filter((line) => this.isNew(line, this.read.value)));

  /** Whether someone else's line comes after so many. */
  isNew({ number, kind, seat }: ChatLine, read: number | null): boolean {
    const isOwn = kind === "said" && seat !== null && seat === this.connection.playback.state.value?.seat;
    return read !== null && number >= read && !isOwn && !this.ownLines.value.includes(number);
  }

  /** Returns the way to stop. */
  follow(): () => void {
    let worded = language.value;
    const stops = [
      effect(() => {
        if (worded !== language.value) this.lines.value = [];
        worded = language.value;
        const count = this.count.value;
        untracked(() => this.catchUp(count));
      }),
      this.connection.feed.company.subscribe((news) => {
        // With no seat, nothing is remembered, and only what comes during the visit is new.
        this.known ??= news?.chat;
        if (news) this.read.value = Math.max(this.read.peek() ?? news.read ?? news.chat, news.read ?? 0);
      }),
    ];
    return () => {
      window.clearTimeout(this.retry);
      for (const stop of stops) stop();
    };
  }

  markRead(): void {
    const last = this.lines.value.at(-1);
    if (last && this.read.value !== null) this.read.value = Math.max(this.read.value, last.number + 1);
  }

  readEarlier(): void {
    void attempt(() => this.fetch(this.lines.value[0]?.number ?? 0));
  }

  async send(): Promise<void> {
    const [typed, key] = [this.draft.value, this.connection.voice];
    const text = typed.trim();
    if (!text || !key || this.sending.value) return;
    const saying = this.unconfirmed?.text === text ? this.unconfirmed : { id: newId(), text };
    this.unconfirmed = saying;
    this.sending.value = true;
    await attempt(async () => {
      const { number } = await company.say(this.connection.route.table, key, saying);
      this.unconfirmed = undefined;
      this.ownLines.value = [...this.ownLines.value, number];
      // The next message may have been begun meanwhile.
      if (this.draft.value.startsWith(typed)) this.draft.value = this.draft.value.slice(typed.length);
    });
    this.sending.value = false;
  }

  private catchUp(count: number): void {
    window.clearTimeout(this.retry);
    const held = (this.lines.value.at(-1)?.number ?? -1) + 1;
    if (count === held) return;
    if (count && count < held) {
      // The table was restored from a backup, which the last line says.
      this.lines.value = this.ownLines.value = [];
      this.known = this.read.value = count - 1;
    }
    this.fetch(count).catch((error) => {
      if (!(error instanceof Failure)) throw error;
      if (this.connection.refusal.value) return;
      this.retry = window.setTimeout(() => this.catchUp(this.count.value), RETRY_MS);
    });
  }

  private async fetch(before: number): Promise<void> {
    const { route, seating } = this.connection;
    const worded = language.value;
    const page = await company.chat(route.table, seating.key, before);
    if (worded !== language.value) return;
    const known = this.known ?? before;
    this.known = Math.max(known, before);
    this.lines.value = joined(this.lines.value, page);
    // A notice changes the game for everyone, so it does not wait for the chat to be opened.
    const notice = page.findLast(({ kind, number }) => kind === "notice" && number >= known);
    if (notice) announce(notice.text);
  }
}

/** Two runs as one. If there is a gap between them, only the later is kept. */
function joined(one: ChatLine[], other: ChatLine[]): ChatLine[] {
  const byNumber = new Map([...one, ...other].map((line) => [line.number, line]));
  const lines = [...byNumber.values()].sort((a, b) => a.number - b.number);
  return lines.slice(lines.findLastIndex(({ number }) => !byNumber.has(number - 1)));
}
