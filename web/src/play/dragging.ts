/** Dragging a card or an army onto a cell, a card or a team-mate is the same as clicking one, then the other. */

import { signal } from "@preact/signals";
import { distance, type Point } from "../board/geometry.ts";
import { SLOP } from "../board/panZoom.ts";
import type { Gesture } from "./gesture.ts";
import { cancelLongPress } from "./inspection.ts";

/** The thing in flight, and its place in the window. */
export const dragged = signal<(Point & { id: string }) | null>(null);

let pressed = false;

/** Whether a pointer is down on something that it would carry, so that the board must not pan. */
export const isCarrying = () => pressed;

const placeOf = ({ clientX, clientY }: PointerEvent) => ({ x: clientX, y: clientY });

function targetAt({ x, y }: Point): string[] {
  const id = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-target]")?.dataset.target;
  return id ? [id] : [];
}

/** Follows a press on a thing, which becomes a drag once it has moved. */
export function followPress(press: PointerEvent, gesture: Gesture, id: string): void {
  if (press.button || !gesture.starts.value.get(id)?.some(({ picks = [] }) => picks.length > 1)) return;
  pressed = true;
  const listening = new AbortController();
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", handle: (place: Point) => void) =>
    window.addEventListener(
      type,
      (event) => event.pointerId === press.pointerId && handle(placeOf(event)),
      listening,
    );
  const end = () => {
    listening.abort();
    pressed = false;
    dragged.value = null;
    gesture.hovered.value = [];
  };

  listen("pointermove", (place) => {
    if (!dragged.value) {
      if (distance(place, placeOf(press)) < SLOP) return;
      cancelLongPress();
      gesture.reset();
      gesture.pick([id], false);
    }
    dragged.value = { ...place, id };
    if (String(targetAt(place)) !== String(gesture.hovered.value)) gesture.hovered.value = targetAt(place);
  });
  listen("pointerup", (place) => {
    if (dragged.value) {
      gesture.pick(targetAt(place), false);
      swallowClick();
      // Enter now confirms, and must not press the card again.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    }
    end();
  });
  listen("pointercancel", () => {
    // The browser took the finger for itself, to scroll the hand.
    if (dragged.value) gesture.reset();
    end();
  });
}

/** A drag that ends where it began is followed by a click, which would put the card back. */
function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  window.addEventListener("click", swallow, true);
  setTimeout(() => window.removeEventListener("click", swallow, true));
}
