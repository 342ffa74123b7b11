import type { Camera } from "./camera.ts";
import { between, distance, type Point } from "./geometry.ts";

/** How far a pointer may wander, in pixels, and still be a click. */
export const SLOP = 8;

/** Handlers that drive a camera by dragging and pinching. A drag swallows the click that ends it. */
export function panZoom(camera: Camera, onDrag: () => void, isBusy: () => boolean) {
  const pointers = new Map<number, Point>();
  let dragged = false;

  const lift = (event: PointerEvent) => void pointers.delete(event.pointerId);

  return {
    onPointerDown(event: PointerEvent) {
      if (event.isPrimary) pointers.clear();
      pointers.set(event.pointerId, pointOf(event));
      dragged = pointers.size > 1;
    },
    onPointerMove(event: PointerEvent) {
      const [last, now] = [pointers.get(event.pointerId), pointOf(event)];
      if (!last || !event.buttons || (!dragged && distance(last, now) < SLOP)) return;
      if (pointers.size === 1 && isBusy()) return;
      dragged = true;
      onDrag();
      const other = [...pointers.values()].find((point) => point !== last);
      if (other) camera.zoomBy(distance(now, other) / distance(last, other), between(now, other));
      camera.pan((now.x - last.x) / pointers.size, (now.y - last.y) / pointers.size);
      pointers.set(event.pointerId, now);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onClickCapture(event: MouseEvent) {
      if (dragged) event.stopPropagation();
    },
  };
}

/** The pointer's place in the element that handles the event. */
export function pointOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}
