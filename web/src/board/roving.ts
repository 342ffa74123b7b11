/** The camera of a board that grows. It is tied to the land and not to its bounds, so it never jumps. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { speed } from "../play/pace.ts";
import { Camera } from "./camera.ts";
import { type Box, between, boxOf, CELL, centreOf, clamp, grown, type Point } from "./geometry.ts";
import { reducedMotion } from "./motion.ts";

/** Pixels per world unit. Left to itself, it keeps a hub wide enough for a finger, or for a mouse. */
const OWN_SCALES = [matchMedia("(hover: none)").matches ? 0.78 : 0.62, 1.5] as const;
const SCALES = [0.2, 2.6] as const;
/** The land that is kept in sight round a subject. */
const SURROUNDINGS = 1.7 * CELL;
const EASE_MS = 550;

/** The world's point at the stage's top left. */
interface Shot extends Point {
  scale: number;
}

export class RovingCamera extends Camera {
  private readonly shot = signal<Shot>({ x: 0, y: 0, scale: 1 });
  protected readonly scale = computed(() => this.shot.value.scale);
  private goal = this.shot.peek();
  private frame = 0;
  private subjects: Point[] = [];
  /** The player has chosen the scale, and has moved the camera since it was last given a subject. */
  private zoomed = false;
  private held = false;

  readonly view = computed<Box>(() => {
    const [{ x, y, scale }, { width, height }] = [this.shot.value, this.size.value];
    return { x, y, width: width / scale, height: height / scale };
  });

  /** Keeps some points in sight, the last one above all. A new `board` is cut to. Returns the way to stop. */
  follow(board: () => string | undefined, subjects: () => Point[]): () => void {
    let [shown, followed] = [{} as unknown, ""];
    return effect(() => {
      this.subjects = subjects();
      const key = JSON.stringify(this.subjects.map(({ x, y }) => [x, y]));
      if (key !== followed || board() !== shown) this.held = false;
      const goal = this.framing(board() !== shown);
      if (!this.held) untracked(() => this.easeTo(goal, board() !== shown));
      if (this.size.value.width > 1) [shown, followed] = [board(), key];
    });
  }

  /** Goes back to the subject, at the camera's own scale. */
  resume(): void {
    this.zoomed = this.held = false;
    this.easeTo(this.framing(true));
  }

  fit(): void {
    this.zoomed = this.held = true;
    this.easeTo(this.shotOf(centreOf(this.world()), clamp(this.fitting(), ...SCALES)));
  }

  pan(dx: number, dy: number): void {
    const [{ x, y, scale }, view, world] = [this.shot.value, this.view.value, this.world()];
    const middle = centreOf({ ...view, x: x - dx / scale, y: y - dy / scale });
    const kept = {
      x: clamp(middle.x, world.x, world.x + world.width),
      y: clamp(middle.y, world.y, world.y + world.height),
    };
    this.held = true;
    this.easeTo(this.shotOf(kept, scale), true);
  }

  zoomBy(factor: number, pivot = centreOf({ x: 0, y: 0, ...this.size.value })): void {
    const before = this.shot.value;
    const scale = clamp(before.scale * factor, ...SCALES);
    const drift = 1 / before.scale - 1 / scale;
    this.zoomed = this.held = true;
    this.easeTo({ x: before.x + pivot.x * drift, y: before.y + pivot.y * drift, scale }, true);
  }

  private fitting(): number {
    const [{ width, height }, world] = [this.size.value, this.world()];
    return Math.min((width - this.gutter.value) / world.width, height / world.height);
  }

  private shotOf({ x, y }: Point, scale: number): Shot {
    const { width, height } = this.size.value;
    return { x: x - width / scale / 2, y: y - height / scale / 2, scale };
  }

  /** All the land if it fits, else the least move that shows the subjects. */
  private framing(afresh: boolean): Shot {
    const [{ width, height }, hidden, fitting] = [this.size.value, this.hidden.value, this.fitting()];
    const scale = this.zoomed ? this.goal.scale : clamp(fitting, ...OWN_SCALES);
    const [last, world] = [this.subjects.at(-1), this.world()];
    const whole = !this.zoomed && scale <= fitting;
    const now = centreOf({ ...this.goal, width: width / this.goal.scale, height: height / this.goal.scale });
    const shot = this.shotOf(afresh ? (last ?? centreOf(world)) : now, scale);
    shot.x = filled(shot.x, (width - this.gutter.value) / scale, world.x, world.width);
    shot.y = filled(shot.y, height / scale, world.y, world.height);
    if (!last) return shot;
    const margin = whole ? CELL / 2 : SURROUNDINGS;
    for (const box of [grown(boxOf(this.subjects), margin), grown(boxOf([last]), CELL / 2)]) {
      shot.x = nudged(shot.x, (width - hidden.x) / scale, box.x, box.width);
      shot.y = nudged(shot.y, (height - hidden.y) / scale, box.y, box.height);
    }
    return shot;
  }

  private easeTo(goal: Shot, cut = false): void {
    const [from, start] = [this.shot.value, performance.now()];
    const instant = cut || speed.value === "instant" || reducedMotion.matches || document.hidden;
    if (!instant && JSON.stringify(goal) === JSON.stringify(this.goal)) return;
    this.goal = goal;
    cancelAnimationFrame(this.frame);
    const step = () => {
      const left = instant ? 0 : Math.max(0, 1 - (performance.now() - start) / EASE_MS);
      const share = 1 - left ** 3;
      // A point of the world moves evenly if the view's width does.
      const scale = 1 / ((1 - share) / from.scale + share / goal.scale);
      this.shot.value = { ...between(from, goal, share), scale };
      if (left) this.frame = requestAnimationFrame(step);
    };
    step();
  }
}

/** Along one axis: the nearest start of a view that holds a stretch, or is centred on one too long for it. */
const nudged = (start: number, room: number, from: number, length: number) =>
  length > room ? from + (length - room) / 2 : clamp(start, from + length - room, from);

/** The nearest start of a view that keeps within a stretch, or is centred on one too short for it. */
const filled = (start: number, room: number, from: number, length: number) =>
  length < room ? from + (length - room) / 2 : clamp(start, from, from + length - room);
