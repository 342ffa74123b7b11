/** What part of the world the stage shows. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Box, centreOf, clamp, type Point } from "./geometry.ts";

const MOST_ZOOM = 3.5;
const MARGIN = 14;
const MOST_HIDDEN = 0.8;
const NEARLY_SQUARE = 0.75;
/** Pixels per world unit under which a banner's counts are hard to read. */
const FAR = 0.52;

export abstract class Camera {
  /** The stage, in pixels. */
  readonly size = signal({ width: 1, height: 1 });
  /** A stage that is nearly square stays as it was, or a bar that comes and goes would turn the board. */
  readonly upright = computed(() => {
    const { width, height } = this.size.value;
    this.wasUpright = height > width * (this.wasUpright ? NEARLY_SQUARE : 1);
    return this.wasUpright;
  });
  private wasUpright = innerHeight > innerWidth;
  /** The pixels at the stage's right that its own buttons take. */
  readonly gutter = signal(0);
  private readonly covered = signal<Point>({ x: 0, y: 0 });
  /** The pixels at the stage's right and bottom that a panel or the buttons hide. */
  protected readonly hidden = computed(() => {
    const { x, y } = this.covered.value;
    return { x: Math.max(x, this.gutter.value), y };
  });
  /** Pixels per world unit. */
  protected abstract readonly scale: ReadonlySignal<number>;
  abstract readonly view: ReadonlySignal<Box>;

  readonly isFar = computed(() => this.scale.value < FAR);

  constructor(protected readonly world: () => Box) {}

  /** Drags the world by so many pixels, never further than keeps the board in sight. */
  abstract pan(dx: number, dy: number): void;

  /** Zooms so that what lies under the pixel `pivot` stays there. */
  abstract zoomBy(factor: number, pivot?: Point): void;

  abstract fit(): void;

  readonly viewBox = computed(() => {
    const { x, y, width, height } = this.view.value;
    return `${x} ${y} ${width} ${height}`;
  });

  toScreen({ x, y }: Point): Point {
    const [view, scale] = [this.view.value, this.scale.value];
    return { x: (x - view.x) * scale, y: (y - view.y) * scale };
  }

  /** Keeps the world clear of a panel that lies in the middle of the stage's bottom, or else at its right. */
  avoid(panel?: DOMRect, stage?: DOMRect): void {
    if (!panel || !stage) this.covered.value = { x: 0, y: 0 };
    else if (panel.left - stage.left <= stage.right - panel.right + 1)
      this.covered.value = { x: 0, y: clamp(stage.bottom - panel.top, 0, stage.height * MOST_HIDDEN) };
    else this.covered.value = { x: clamp(stage.right - panel.left, 0, stage.width * MOST_HIDDEN), y: 0 };
  }
}

/** Shows the whole of a board, until the player zooms in. */
export class FittedCamera extends Camera {
  /** 1 fits the whole world. */
  private readonly zoom = signal(1);
  private readonly shift = signal<Point>({ x: 0, y: 0 });

  protected readonly scale = computed(() => {
    const [{ width, height }, world] = [this.size.value, this.world()];
    const { x, y } = this.hidden.value;
    return (
      Math.min((width - x) / (world.width + MARGIN), (height - y) / (world.height + MARGIN)) * this.zoom.value
    );
  });

  readonly view = computed<Box>(() => {
    const [centre, shift, scale] = [centreOf(this.world()), this.shift.value, this.scale.value];
    const [width, height] = [this.size.value.width / scale, this.size.value.height / scale];
    const [world, hidden] = [this.world(), this.hidden.value];
    // The world gives way to a panel no more than it must.
    const before = (room: number, length: number, lost: number) =>
      Math.min(room / 2, room - lost / scale - (length + MARGIN) / 2 / this.zoom.value);
    return {
      x: centre.x + shift.x - before(width, world.width, hidden.x),
      y: centre.y + shift.y - before(height, world.height, hidden.y),
      width,
      height,
    };
  });

  pan(dx: number, dy: number): void {
    const [{ x, y }, { width, height }, scale] = [this.shift.value, this.world(), this.scale.value];
    const slack = 0.6 - 0.5 / this.zoom.value;
    this.shift.value = {
      x: clamp(x - dx / scale, -width * slack, width * slack),
      y: clamp(y - dy / scale, -height * slack, height * slack),
    };
  }

  zoomBy(factor: number, pivot?: Point): void {
    const middle = centreOf({ x: 0, y: 0, ...this.size.value });
    const before = this.zoom.value;
    this.zoom.value = clamp(before * factor, 1, MOST_ZOOM);
    const drift = 1 - this.zoom.value / before;
    const { x, y } = pivot ?? middle;
    this.pan((x - middle.x) * drift, (y - middle.y) * drift);
  }

  fit(): void {
    this.zoom.value = 1;
    this.shift.value = { x: 0, y: 0 };
  }
}
