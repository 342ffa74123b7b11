/** What part of the world the stage shows. */

import { computed, signal } from "@preact/signals";
import { type Box, centreOf, clamp, type Point } from "./geometry.ts";

const MOST_ZOOM = 3.5;
const MARGIN = 14;

export class Camera {
  /** The stage, in pixels. */
  readonly size = signal({ width: 1, height: 1 });
  readonly upright = computed(() => this.size.value.height > this.size.value.width);
  /** 1 fits the whole world. */
  readonly zoom = signal(1);
  private readonly shift = signal<Point>({ x: 0, y: 0 });

  constructor(private readonly world: () => Box) {}

  /** Pixels per world unit. */
  private readonly scale = computed(() => {
    const [{ width, height }, world] = [this.size.value, this.world()];
    return Math.min(width / (world.width + MARGIN), height / (world.height + MARGIN)) * this.zoom.value;
  });

  readonly view = computed<Box>(() => {
    const [centre, shift, scale] = [centreOf(this.world()), this.shift.value, this.scale.value];
    const [width, height] = [this.size.value.width / scale, this.size.value.height / scale];
    return { x: centre.x + shift.x - width / 2, y: centre.y + shift.y - height / 2, width, height };
  });

  readonly viewBox = computed(() => {
    const { x, y, width, height } = this.view.value;
    return `${x} ${y} ${width} ${height}`;
  });

  toScreen({ x, y }: Point): Point {
    const [view, scale] = [this.view.value, this.scale.value];
    return { x: (x - view.x) * scale, y: (y - view.y) * scale };
  }

  /** Drags the world by so many pixels, never further than keeps the board in sight. */
  pan(dx: number, dy: number): void {
    const [{ x, y }, { width, height }, scale] = [this.shift.value, this.world(), this.scale.value];
    const slack = 0.6 - 0.5 / this.zoom.value;
    this.shift.value = {
      x: clamp(x - dx / scale, -width * slack, width * slack),
      y: clamp(y - dy / scale, -height * slack, height * slack),
    };
  }

  /** Zooms so that what lies under the pixel `pivot` stays there. */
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
