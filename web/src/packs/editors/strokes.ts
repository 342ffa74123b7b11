/** Turns a mouse, a finger and a keyboard into strokes over the elements that have a `data-place`. */

import { useRef, useState } from "preact/hooks";
import { between, centreOf, distance, type Point } from "../../board/geometry.ts";
import { useSurroundings } from "../form/context.ts";

export interface Stroke {
  /** The places that it has crossed. */
  trail: string[];
  first: string;
  last: string;
  /** It has ended where it began, and crossed nothing. */
  isTap: boolean;
}

export interface Handlers {
  /** The one that was given when the stroke began gets it anew as it grows, and so starts from the same value. */
  onStroke: (stroke: Stroke) => void;
  onErase?: (place: string) => void;
  /** A character, typed on a place. */
  onType?: (place: string, character: string) => void;
}

/** A quick hand skips places, which are looked for at this spacing. */
const STEP_PX = 6;
const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

/** A stroke under way. One that is made with the keyboard has no pointer. */
interface Held {
  trail: string[];
  handle: Handlers["onStroke"];
  pointer?: number;
  at?: Point;
}

type Placed = HTMLElement | SVGElement;

const placedAt = (target: EventTarget | null) => (target as Element | null)?.closest<Placed>("[data-place]");

function nextTo(from: Element, way: Point, all: Placed[]): Placed | undefined {
  const origin = centreOf(from.getBoundingClientRect());
  const costs = all.flatMap((element) => {
    const { x, y } = centreOf(element.getBoundingClientRect());
    const [right, down] = [x - origin.x, y - origin.y];
    const [ahead, aside] = [right * way.x + down * way.y, right * way.y - down * way.x];
    // Between two hexes, down leans one way and up the other, so that each undoes the other.
    return ahead > 2 ? { element, cost: ahead + 2 * Math.abs(aside) - Math.sign(aside) } : [];
  });
  return costs.sort((a, b) => a.cost - b.cost)[0]?.element;
}

export function useStrokes(handlers: Handlers, places: string[]) {
  const { asOneStep, withdraw, isLocked } = useSurroundings();
  const [visited, setVisited] = useState("");
  const held = useRef<Held | null>(null);
  const [isStroking, setStroking] = useState(false);

  const tell = (isOver = false) => {
    if (!held.current) return;
    const { trail, handle } = held.current;
    const [first = "", last = ""] = [trail[0], trail.at(-1)];
    asOneStep(held.current, () => handle({ trail, first, last, isTap: isOver && trail.length === 1 }));
  };
  const begin = (place: string) => {
    held.current = { trail: [place], handle: handlers.onStroke };
    setStroking(true);
    return held.current;
  };
  const reach = (place?: string) => {
    if (place !== undefined && held.current?.trail.at(-1) !== place) held.current?.trail.push(place);
  };
  const drop = () => {
    held.current = null;
    setStroking(false);
  };
  const end = () => {
    tell(true);
    drop();
  };
  const tap = (place: string) => {
    begin(place);
    end();
  };
  const alone = (act: () => void) => asOneStep({}, act);

  const onKeyDown = (event: KeyboardEvent) => {
    const [from, { key }] = [placedAt(event.target), event];
    const [place, way] = [from?.dataset.place, ARROWS[key]];
    if (!from || place === undefined || event.ctrlKey || event.metaKey) return;
    if (way) {
      const to = nextTo(from, way, [
        ...(event.currentTarget as Element).querySelectorAll<Placed>("[data-place]"),
      ]);
      if (to && event.shiftKey) {
        if (!held.current) begin(place);
        reach(to.dataset.place);
        tell();
      }
      to?.focus();
    } else if (key === "Enter" || key === " ") tap(place);
    else if (key === "Delete" || key === "Backspace") alone(() => handlers.onErase?.(place));
    else if (key.length === 1 && handlers.onType) alone(() => handlers.onType?.(place, key));
    else return;
    event.preventDefault();
  };

  const listeners = {
    onKeyDown,
    onKeyUp: ({ key }: KeyboardEvent) => key === "Shift" && held.current?.pointer === undefined && end(),
    onFocusIn: ({ target }: FocusEvent) => setVisited(placedAt(target)?.dataset.place ?? ""),
    onFocusOut: ({ currentTarget, relatedTarget }: FocusEvent) => {
      const hasLeft = !(currentTarget as Element).contains(relatedTarget as Node | null);
      if (hasLeft && held.current?.pointer === undefined) drop();
    },
    onPointerDown: ({ target, currentTarget, button, isPrimary, pointerId, x, y }: PointerEvent) => {
      const place = placedAt(target)?.dataset.place;
      if (!isPrimary && held.current) {
        // The first finger of a pinch was not meant to paint.
        withdraw(held.current);
        drop();
      }
      if (place === undefined || button || !isPrimary) return;
      (currentTarget as Element).setPointerCapture(pointerId);
      Object.assign(begin(place), { pointer: pointerId, at: { x, y } });
      tell();
    },
    onPointerMove: ({ currentTarget, pointerId, x, y }: PointerEvent) => {
      const stroke = held.current;
      if (stroke?.pointer !== pointerId || !stroke.at) return;
      const [length, steps] = [stroke.trail.length, Math.ceil(distance(stroke.at, { x, y }) / STEP_PX)];
      for (let step = 1; step <= steps; step++) {
        const point = between(stroke.at, { x, y }, step / steps);
        const found = placedAt(document.elementFromPoint(point.x, point.y));
        if (found && (currentTarget as Element).contains(found)) reach(found.dataset.place);
      }
      stroke.at = { x, y };
      if (stroke.trail.length > length) tell();
    },
    onPointerUp: ({ pointerId }: PointerEvent) => held.current?.pointer === pointerId && end(),
    onPointerCancel: drop,
    // A screen reader clicks with no pointer.
    onClick: ({ target, detail }: MouseEvent) => {
      const place = placedAt(target)?.dataset.place;
      if (!detail && place !== undefined) tap(place);
    },
    onContextMenu: (event: MouseEvent) => {
      const place = placedAt(event.target)?.dataset.place;
      event.preventDefault();
      if (place !== undefined && !held.current) alone(() => handlers.onErase?.(place));
    },
  };

  const inTabOrder = places.includes(visited) ? visited : places[0];
  return {
    isStroking,
    listeners: isLocked ? {} : listeners,
    /** The attributes of a place's element. */
    placed: (place: string, label: string) => ({
      "data-place": place,
      "aria-label": label,
      ...(isLocked
        ? { role: "img" as const }
        : { role: "button" as const, tabindex: place === inTabOrder ? 0 : -1 }),
    }),
  };
}
