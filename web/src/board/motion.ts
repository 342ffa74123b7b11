import type { Cue } from "../api/types.ts";
import { between, CELL, distance, type Point } from "./geometry.ts";
import { translate } from "./paths.ts";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The one way for a script to animate. Under reduced motion, only what fades is played. */
export function move(
  element: Element | null,
  keyframes: Keyframe[],
  timing: KeyframeAnimationOptions | number,
) {
  if (reducedMotion.matches && !keyframes.every((keyframe) => "opacity" in keyframe)) return undefined;
  return element?.animate(keyframes, timing);
}

/** The keyframes of the piece that a cue names, which stood at `left` and stands at `home`. */
export function motionOf(
  cue: Cue,
  left: Point,
  home: Point,
  find: (id?: string) => Point | undefined,
): Keyframe[] | undefined {
  if (cue.kind === "vanish") return [{ opacity: 1 }, { opacity: 0, offset: 0.8 }, { opacity: 0 }];
  return stopsOf(cue, left, home, find)?.map((point) => ({ transform: translate(point) }));
}

function stopsOf(
  cue: Cue,
  left: Point,
  home: Point,
  find: (id?: string) => Point | undefined,
): Point[] | undefined {
  const target = find(cue.target);
  const towards = (length: number) => target && between(home, target, length / (distance(home, target) || 1));
  switch (cue.kind) {
    case "move": {
      const [start, ...stops] = cue.path?.flatMap((cell) => find(cell) ?? []) ?? [];
      // In a crowd, it stands off the middle of its cell.
      return start && [distance(start, left) < CELL / 2 ? left : start, ...stops.slice(0, -1), home];
    }
    case "strike":
      return [0, -14, 52, 0].map((length) => towards(length) ?? home);
    case "shoot":
      return [0, -12, 0, 0].map((length) => towards(length) ?? home);
    case "float":
      return cue.tone === "bad" ? [0, -8, 7, -4, 0].map((dx) => ({ x: home.x + dx, y: home.y })) : undefined;
    default:
      return undefined;
  }
}
