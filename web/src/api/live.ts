import { signal } from "@preact/signals";
import { apiUrl, Failure, send } from "./http.ts";
import type {
  Beat,
  Company,
  Follow,
  Notice,
  PatchMessage,
  Ping,
  Problem,
  Refusal,
  SittingMessage,
  StateMessage,
  Watch,
} from "./types.ts";

export type ServerMessage = StateMessage | PatchMessage | Company | SittingMessage | Notice | Beat | Refusal;

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4_000;
/** The server beats every 15 seconds. */
const SILENCE_MS = 35_000;
const ANSWER_MS = 5_000;
const TRIES_BEFORE_ASKING_WHY = 2;
/** Refusals that waiting puts right. */
const PASSING: Problem["code"][] = ["too_many_requests", "too_many_sockets"];

/** The tab's one WebSocket. It reconnects by itself until it is closed. */
export class Live {
  readonly offline = signal(false);
  /** Why it is offline, if that is known. */
  readonly obstacle = signal<Failure | null>(null);
  private hasWorked = false;
  private socket?: WebSocket;
  private timer?: number;
  private failures = 0;
  private readonly listening = new AbortController();

  constructor(
    private readonly watch: () => Watch | Follow,
    private readonly receive: (message: ServerMessage) => void,
  ) {
    const { signal } = this.listening;
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    window.addEventListener("online", () => this.wake(), { signal });
  }

  /** Starts on a new socket, so that nothing meant for an earlier watch can arrive. */
  connect(): void {
    this.hangUp();
    const socket = new WebSocket(apiUrl("live").replace("http", "ws"));
    socket.onopen = () => this.send(this.watch());
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "refusal" && PASSING.includes(message.problem.code)) {
        this.obstacle.value = new Failure(message.problem.code);
        return this.retry();
      }
      this.failures = 0;
      this.hasWorked = true;
      this.offline.value = false;
      this.obstacle.value = null;
      this.after(SILENCE_MS, () => this.retry());
      this.receive(message);
    };
    this.socket = socket;
    this.after(SILENCE_MS, () => this.retry());
  }

  close(): void {
    this.listening.abort();
    this.hangUp();
  }

  /** A phone that slept may hold a socket that looks open but is dead. */
  private wake(): void {
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.send({ type: "ping" });
      this.after(ANSWER_MS, () => this.retry());
    } else {
      this.connect();
    }
  }

  private retry(): void {
    this.hangUp();
    this.offline.value = true;
    if (!this.hasWorked && !this.obstacle.value && this.failures >= TRIES_BEFORE_ASKING_WHY)
      void this.askWhy();
    this.after(Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS), () => this.connect());
  }

  /** A browser does not say why a socket failed, but a request meets the same checks. */
  private async askWhy(): Promise<void> {
    const cause = await send("POST", "live").then(
      () => new Failure("no_socket"),
      (failure: Failure) => failure,
    );
    if (!this.hasWorked && cause.code !== "unreachable") this.obstacle.value = cause;
  }

  private send(message: Watch | Follow | Ping): void {
    this.socket?.send(JSON.stringify(message));
  }

  private after(delay: number, act: () => void): void {
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(act, delay);
  }

  private hangUp(): void {
    window.clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }
}
