/** What the inspector explains: the thing under the mouse, or the one pinned by a tap or a long press. */

import { signal } from "@preact/signals";
import type { Check, Face, Note, Piece, Stat } from "../api/types.ts";

export interface Subject {
  face: Face;
  piece?: Piece;
  checks?: Check[];
  /** Why the thing is shown where it was found. */
  remark?: Note;
}

const LONG_PRESS_MS = 450;

export const hovered = signal<Subject | undefined>(undefined);
export const pinned = signal<Subject | undefined>(undefined);

let press: number | undefined;
let pressedLong = false;
let lastPointer = "mouse";

export function pin(subject?: Subject): void {
  pinned.value = subject;
}

export function hover(subject?: Subject): void {
  hovered.value = subject;
}

export function cancelLongPress(): void {
  window.clearTimeout(press);
}

/** A longer label is a sentence, and no title. */
const LONGEST_TITLE = 40;

export function aboutStat({ icon, label, value, rule }: Stat): Subject {
  const told = value && label.length > LONGEST_TITLE;
  const words = told ? { title: value, notes: [{ text: label, rule }] } : { title: label, subtitle: value };
  return { face: { icon, kind: "", footnotes: rule && !told ? [{ text: "", rule }] : [], ...words } };
}

/**
 * Handlers that make an element explain itself. `act` gets its clicks first, and tells whether it used one;
 * any other click pins the explanation.
 */
export function explains(subject: Subject | undefined, act?: (byTouch: boolean) => boolean) {
  return {
    onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && hover(subject),
    onPointerLeave() {
      cancelLongPress();
      hover();
    },
    onPointerDown(event: PointerEvent) {
      cancelLongPress();
      pressedLong = false;
      lastPointer = event.pointerType;
      if (lastPointer === "mouse" || !event.isPrimary || !subject) return;
      press = window.setTimeout(() => {
        pressedLong = true;
        pin(subject);
      }, LONG_PRESS_MS);
    },
    onPointerUp: cancelLongPress,
    onContextMenu(event: MouseEvent) {
      event.preventDefault();
      if (lastPointer === "mouse") pin(subject);
    },
    onClick() {
      if (!pressedLong) pin(act?.(lastPointer !== "mouse") ? undefined : subject);
      pressedLong = false;
    },
  };
}
