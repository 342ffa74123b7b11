import { signal } from "@preact/signals";

/** The blocks and rows that the player has opened or shut, which outlast updates and changes of tab. */
export class Folds {
  private readonly wishes = signal<Record<string, boolean>>({});

  isOpen(path: string, usually: boolean): boolean {
    return this.wishes.value[path] ?? usually;
  }

  set(path: string, open: boolean): void {
    this.wishes.value = { ...this.wishes.value, [path]: open };
  }
}
