/** A written option being filled in. The server turns each edit into a new text and a new form. */

import { batch, type Signal, signal } from "@preact/signals";
import { api } from "../api/http.ts";
import type { Control, Edit, Filling, Form, OptionInfo } from "../api/types.ts";
import { attempt } from "../ui/Toast.tsx";

export type Setting = Pick<Filling, "scenario" | "pack" | "players" | "options">;

export class Draft {
  readonly form = signal<Form | null>(null);
  /** Edits show at once, and wait here for the server. */
  private readonly edits = signal<Edit[]>([]);
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly option: OptionInfo,
    private readonly text: Signal<string>,
    public setting: Setting,
  ) {}

  valueOf({ id, value }: Control): number {
    return this.edits.value.findLast(({ control }) => control === id)?.value ?? value;
  }

  set({ id: control }: Control, value: number): void {
    this.edits.value = [...this.edits.value, { control, value }];
    this.inTurn(async () => this.edits.value.length && this.update());
  }

  refresh(): void {
    this.inTurn(() => this.update());
  }

  /** Takes another text, unless it cannot be read: then it gives the reason. No text starts afresh. */
  async rewrite(text: string): Promise<string> {
    let reason = "";
    await this.inTurn(async () => {
      const form = await this.fill(text, []);
      if (form.pages) this.take(form);
      else reason = form.objections?.[0]?.text ?? "";
    });
    return reason;
  }

  private async update(): Promise<void> {
    const sent = this.edits.value;
    let form = this.form.value;
    try {
      form = await this.fill(this.text.value, sent);
    } finally {
      batch(() => {
        this.edits.value = this.edits.value.slice(sent.length);
        if (form) this.take(form);
      });
    }
  }

  private take(form: Form): void {
    this.form.value = form;
    this.text.value = form.text;
  }

  private fill(text: string, edits: Edit[]): Promise<Form> {
    const { id, default: preset } = this.option;
    const options = { ...this.setting.options, [id]: text || preset };
    return api.form({ ...this.setting, options, option: id, edits });
  }

  /** Each request needs the text that the last one gave. */
  private inTurn(request: () => Promise<unknown>): Promise<unknown> {
    this.turn = this.turn.then(() => attempt(request));
    return this.turn;
  }
}
