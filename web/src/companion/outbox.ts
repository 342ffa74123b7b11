/** The taps that wait, kept in the browser's storage, since a phone may discard the page at any time. */

import { rememberedText } from "../remembered.ts";
import type { Errand } from "./taps.ts";

/** A photo is too large for that storage, so only the fact of it is kept. */
export type Kept = Pick<Errand, "tap" | "title" | "answered"> & { isPhoto: boolean };

export class Outbox {
  /** The ids that this page answers for. The others are those of another tab at the same sitting. */
  private held = new Set<string>();

  constructor(private readonly sitting: string) {}

  takeUp(): Kept[] {
    const kept = this.read();
    this.held = new Set(kept.map(({ tap }) => tap.id));
    return kept;
  }

  /** A secret is never stored: it is asked again, behind its curtain. */
  keep(errands: Errand[]): void {
    const others = this.read().filter(({ tap }) => !this.held.has(tap.id));
    const own = errands.map(({ tap, title, answered, file }) => ({
      tap,
      title,
      answered: answered.filter(({ question }) => question.kind !== "secret"),
      isPhoto: Boolean(file),
    }));
    this.held = new Set(own.map(({ tap }) => tap.id));
    const all = [...others, ...own];
    this.stored().value = all.length ? JSON.stringify(all) : "";
  }

  private read(): Kept[] {
    try {
      return JSON.parse(this.stored().peek()).filter(({ tap, answered }: Kept) => tap.id && answered);
    } catch {
      return [];
    }
  }

  private stored() {
    return rememberedText(`taps.${this.sitting}`);
  }
}
