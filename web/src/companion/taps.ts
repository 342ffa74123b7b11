/** This phone's taps, sent one at a time and in order, each until the server has answered it. */

import { batch, signal } from "@preact/signals";
import { Failure } from "../api/http.ts";
import type {
  Asked,
  Entered,
  ShownAnswer,
  ShownButton,
  ShownField,
  ShownPhoto,
  ShownQuestion,
  Tap,
} from "../api/types.ts";
import { newId } from "./chance.ts";
import type { Kept } from "./outbox.ts";

export type Reply = NonNullable<Tap["replies"]>[string];
type Value = ShownField["value"];

const COUNTING_MS = 700;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 2_000;
const UNASKED = { isSent: false, round: 0 };

/** A tap on its way to becoming an entry. */
export interface Errand {
  tap: Tap;
  title: string;
  file?: Blob;
  answered: { question: ShownQuestion; reply: Reply; rolled?: ShownAnswer[] }[];
  /** It stays in sight while its answer travels. */
  question?: ShownQuestion;
  isSent: boolean;
  /** Counts the questions shown, since one may be asked twice running. */
  round: number;
}

export interface Server {
  send(tap: Tap, file?: Blob): Promise<Asked | Entered>;
  onEntered(answer: Entered, errand: Errand): void;
  onFailure(failure: Failure): void;
  /** The socket may tell of an entry before its own answer comes. */
  isEntered(id: string): boolean;
}

export class Taps {
  readonly waiting = signal<Errand[]>([]);
  /** The first tap has been sent, and the server has not answered. */
  readonly isStalled = signal(false);
  /** A finger is on − or +, and is likely to tap again. */
  readonly isCounting = signal(false);
  private counting?: number;

  constructor(private readonly server: Server) {}

  get current(): Errand | undefined {
    return this.waiting.value[0];
  }

  isWaiting(target: string): boolean {
    return this.waiting.value.some(({ tap }) => tap.target === target);
  }

  foresee({ target, value }: ShownField): Value {
    return this.waiting.value
      .filter(({ tap }) => tap.target === target && !this.server.isEntered(tap.id))
      .reduce((so, { tap: { to, by = 0 } }) => to ?? Number(so) + by, value);
  }

  /** An impatient second press does not run the chore twice. */
  press({ target, label }: ShownButton): void {
    if (!this.isWaiting(target)) this.enqueue(label, { target });
  }

  add({ target, label }: ShownField, by: number): void {
    this.isCounting.value = true;
    window.clearTimeout(this.counting);
    this.counting = window.setTimeout(() => {
      this.isCounting.value = false;
    }, COUNTING_MS);
    this.enqueue(label, { target, by });
  }

  set({ target, label, value }: ShownField, to: Value): void {
    this.enqueue(label, { target, to, was: value });
  }

  /** With no file, the photo is removed. */
  photograph({ target, label }: ShownPhoto, file?: Blob): void {
    this.enqueue(label, { target }, file);
  }

  answer(reply: Reply, rolled?: ShownAnswer[]): void {
    const errand = this.current;
    if (!errand?.question || errand.isSent) return;
    const { question } = errand;
    const others = errand.answered.filter((each) => each.question.id !== question.id);
    void this.send({ ...errand, answered: [...others, { question, reply, rolled }] });
  }

  back(): void {
    const errand = this.current;
    const last = errand?.answered.at(-1);
    if (errand && last) this.ask({ ...errand, answered: errand.answered.slice(0, -1) }, last.question);
    else this.cancel();
  }

  /** Later steps of the same number go too, or each would be questioned in its turn. */
  cancel(): void {
    const target = this.current?.tap.target;
    this.goOn(this.waiting.value.filter(({ tap }) => tap.target !== target));
  }

  /** Lines up the taps of an earlier visit, which `resume` then sends. */
  restore(kept: Kept[]): void {
    this.waiting.value = kept.map(({ tap, title, answered }) => ({ tap, title, answered, ...UNASKED }));
  }

  resume(): void {
    this.goOn(this.waiting.value);
  }

  dropAll(): void {
    this.goOn([]);
  }

  private enqueue(title: string, tap: Omit<Tap, "id">, file?: Blob): void {
    const errand = { tap: { id: newId(), ...tap }, title, file, answered: [], ...UNASKED };
    if (this.current) this.waiting.value = [...this.waiting.value, errand];
    else this.goOn([errand]);
  }

  private goOn(errands: Errand[]): void {
    this.waiting.value = errands;
    this.isStalled.value = false;
    if (errands[0]) void this.send(errands[0]);
  }

  private lead(errand: Errand): void {
    this.waiting.value = this.waiting.value.with(0, errand);
    this.isStalled.value = false;
  }

  private ask(errand: Errand, question: ShownQuestion): void {
    this.lead({ ...errand, question, isSent: false, round: errand.round + 1 });
  }

  private async send(ready: Errand): Promise<void> {
    const errand = { ...ready, isSent: true };
    this.lead(errand);
    const answer = await this.persist(errand);
    batch(() => {
      if (answer instanceof Failure) {
        if (this.current !== errand) return;
        this.server.onFailure(answer);
        this.cancel();
      } else if (answer.type === "entered") {
        this.server.onEntered(answer, errand);
        if (this.current === errand) this.goOn(this.waiting.value.slice(1));
      } else if (this.current === errand) {
        this.ask(errand, answer.question);
      }
    });
  }

  /** Every try has the same id, so one whose answer was lost still counts once. */
  private async persist(errand: Errand): Promise<Asked | Entered | Failure> {
    const replies = Object.fromEntries(errand.answered.map(({ question, reply }) => [question.id, reply]));
    for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
      try {
        return await this.server.send({ ...errand.tap, replies }, errand.file);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (!["unreachable", "too_many_requests"].includes(error.code) || this.current !== errand)
          return error;
        this.isStalled.value = true;
        await new Promise((wake) => setTimeout(wake, pause));
        if (this.current !== errand) return error;
      }
    }
  }
}
