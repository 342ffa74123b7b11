/** What one key hears of a table: each state, joined to its log so far. */

import { signal } from "@preact/signals";
import { language } from "../i18n/language.ts";
import { type Frame, joined } from "../play/frames.ts";
import { Failure } from "./http.ts";
import { Live, type ServerMessage } from "./live.ts";
import { patched } from "./patches.ts";
import type { Company, TableState, Watch } from "./types.ts";

export class Feed {
  readonly live = new Live(
    () => this.watch(),
    (message) => this.receive(message),
  );
  /** The last frame received, which the screen may not have reached yet. */
  readonly latest = signal<Frame | null>(null);
  readonly company = signal<Company | null>(null);
  private key = "";

  constructor(
    private readonly table: string,
    private readonly onFrame: (frame: Frame, follows: boolean) => void,
    private readonly onRefusal: (failure: Failure) => void,
  ) {}

  /** Starts afresh, since another seat or language has another log. */
  listen(key: string): void {
    this.key = key;
    this.latest.value = null;
    this.live.connect();
  }

  private watch(): Watch {
    const held = this.latest.value;
    return {
      type: "watch",
      table: this.table,
      key: this.key,
      lang: language.value,
      since: held?.lines.length,
      revision: held?.state.revision,
      patches: true,
    };
  }

  private take(state: TableState, resync: boolean): void {
    const held = this.latest.value?.lines ?? [];
    const frame = { state, lines: joined(held, state.log) };
    this.latest.value = frame;
    // Moves that were played again after a take-back have had their cues.
    this.onFrame(frame, !resync && !state.log.skipped && state.log.start >= held.length);
  }

  private receive(message: ServerMessage): void {
    if (message.type === "state") {
      this.take(message.state, message.resync);
    } else if (message.type === "patch") {
      if (this.latest.value) this.take(patched(this.latest.value.state, message.patches), false);
    } else if (message.type === "company") {
      this.company.value = message;
    } else if (message.type === "refusal") {
      this.onRefusal(new Failure(message.problem.code, message.problem.detail));
    } else if (message.type === "notice" && message.event === "deleted") {
      this.onRefusal(new Failure("no_such_table"));
    }
  }
}
