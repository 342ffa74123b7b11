/** A shape held over a tray: how it lies, where, and whether it may be laid there. */

import { batch, computed, signal } from "@preact/signals";
import type { Fitting, Note } from "../api/types.ts";
import { clamp, type Point } from "../board/geometry.ts";
import { t } from "../i18n/language.ts";
import {
  extentOf,
  isOn,
  maskOf,
  mirrored,
  type Square,
  shifted,
  squaresOf,
  tidied,
  turned,
} from "../trays/squares.ts";

export interface Verdict {
  /** What to send, if the shape may lie here. */
  choice?: string;
  why?: Note;
  /** The squares that are in the way. */
  faults: Square[];
}

export class Laying {
  /** The shape as it is turned now. */
  private readonly form = signal<Square[]>([]);
  /** Where its middle is wanted, in squares from the tray's top left. */
  private readonly aim = signal<Point>({ x: 0, y: 0 });
  /** The player has just tried to turn a shape that is fixed. */
  readonly resisted = signal(false);

  /** `fitting` is read anew each time, since team-mates lay tiles too. */
  constructor(
    private readonly fitting: () => Fitting,
    private readonly side: number,
    /** The squares from which the shape was lifted, if it was on the tray. */
    lifted = 0,
  ) {
    const { shape, places } = fitting();
    const spots = Object.values(places).map((mask) => squaresOf(mask, side));
    const likeShape = spots.filter((spot) => String(tidied(spot)) === String(tidied(shape.cells)));
    const fromMiddle = (spot: Square[]) =>
      Math.hypot(middleOf(spot).x - side / 2, middleOf(spot).y - side / 2);
    // It starts on a legal spot, but not on the best: that is the puzzle.
    const [nearest = shape.cells] = (likeShape.length ? likeShape : spots).sort(
      (a, b) => fromMiddle(a) - fromMiddle(b),
    );
    const start = lifted ? squaresOf(lifted, side) : nearest;
    this.form.value = tidied(start);
    this.aim.value = middleOf(start);
  }

  /** The squares under it. It keeps within the tray for as long as the pointer does. */
  readonly squares = computed(() => {
    const [{ x, y }, { width, height }] = [this.aim.value, extentOf(this.form.value)];
    const start = (middle: number, length: number) => {
      const slack = middle < 0 || middle > this.side ? 1 : 0;
      return clamp(Math.round(middle - length / 2), -slack, this.side - length + slack);
    };
    return shifted(this.form.value, [start(x, width), start(y, height)]);
  });

  readonly mask = computed(() => maskOf(this.squares.value, this.side));

  readonly verdict = computed<Verdict>(() => {
    const [{ places, bars = [], otherwise }, mask] = [this.fitting(), this.mask.value];
    const outside = this.squares.value.filter((square) => !isOn(this.side)(square));
    if (outside.length) return { why: { text: t().bench.sticksOut }, faults: outside };
    const choice = Object.keys(places).find((id) => places[id] === mask);
    if (choice) return { choice, faults: [] };
    const bar = bars.find(({ cells }) => cells & mask);
    const why = bar?.why ?? otherwise ?? { text: t().bench.notHere };
    return { why, faults: squaresOf((bar?.cells ?? 0) & mask, this.side) };
  });

  /** Whether turning, and mirroring, would change anything. */
  readonly turns = computed(() => String(turned(this.form.value, 1)) !== String(this.form.value));
  readonly mirrors = computed(() => String(mirrored(this.form.value)) !== String(this.form.value));

  moveTo(point: Point): void {
    const before = String(this.squares.value);
    this.aim.value = point;
    if (String(this.squares.value) !== before) this.resisted.value = false;
  }

  /** Onto one of the fitting's places, by its choice. */
  moveToPlace(choice: string): void {
    const squares = squaresOf(this.fitting().places[choice] ?? 0, this.side);
    if (!squares.length) return;
    batch(() => {
      this.form.value = tidied(squares);
      this.aim.value = middleOf(squares);
    });
  }

  nudge([right, down]: Square): void {
    const { x, y } = middleOf(this.squares.value);
    this.moveTo({ x: clamp(x + right, 0, this.side), y: clamp(y + down, 0, this.side) });
  }

  turn(way: 1 | -1): void {
    this.reshape(turned(this.form.value, way));
  }

  mirror(): void {
    this.reshape(mirrored(this.form.value));
  }

  private reshape(form: Square[]): void {
    const { free } = this.fitting().shape;
    batch(() => {
      if (free) this.form.value = form;
      this.resisted.value = !free && String(form) !== String(this.form.value);
    });
  }
}

function middleOf(squares: Square[]): Point {
  const { left, top, width, height } = extentOf(squares);
  return { x: left + width / 2, y: top + height / 2 };
}
