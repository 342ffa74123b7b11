/** What a phone hears of a sitting. Each state is whole, so catching up is only listening again. */

import { signal } from "@preact/signals";
import { Failure } from "../api/http.ts";
import { Live, type ServerMessage } from "../api/live.ts";
import type { SittingState } from "../api/types.ts";
import { language } from "../i18n/language.ts";

export class SittingFeed {
  readonly state = signal<SittingState | null>(null);
  readonly live = new Live(
    () => {
      this.isFresh = true;
      return { type: "follow", sitting: this.id, key: this.key(), lang: language.peek() };
    },
    (message) => this.receive(message),
  );
  /** A server that was restored from a backup has gone back, so a socket's first state is always taken. */
  private isFresh = true;

  constructor(
    private readonly id: string,
    private readonly key: () => string,
    private readonly onRefusal: (failure: Failure) => void,
  ) {}

  /** Answers and the socket may overtake each other. */
  accept(state: SittingState): void {
    if (state.revision >= (this.state.value?.revision ?? 0)) this.state.value = state;
  }

  private receive(message: ServerMessage): void {
    if (message.type === "refusal") this.onRefusal(new Failure(message.problem.code, message.problem.detail));
    if (message.type !== "sitting") return;
    if (this.isFresh) this.state.value = message.state;
    else this.accept(message.state);
    this.isFresh = false;
  }
}
