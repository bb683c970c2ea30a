import type { Point } from "../geometry/point.ts";

const SLOTS = 2048;

/**
 * The latest answers to a question about two points. Search asks the same of every figure that a change did not move.
 * Each pair of points has one slot, since a `Map` keyed on four numbers costs more than most answers do.
 */
export class LegCache<T> {
  private readonly ends = new Float64Array(4 * SLOTS).fill(Number.NaN);
  private readonly answers = new Array<T>(SLOTS);
  private readonly workOut: (from: Point, to: Point) => T;

  constructor(workOut: (from: Point, to: Point) => T) {
    this.workOut = workOut;
  }

  get(from: Point, to: Point): T {
    const { ends } = this;
    const slot = (from.x * 7919 + from.y * 104_729 + to.x * 15_013 + to.y * 48_611) & (SLOTS - 1);
    const at = 4 * slot;
    if (ends[at] !== from.x || ends[at + 1] !== from.y || ends[at + 2] !== to.x || ends[at + 3] !== to.y) {
      this.answers[slot] = this.workOut(from, to);
      ends[at] = from.x;
      ends[at + 1] = from.y;
      ends[at + 2] = to.x;
      ends[at + 3] = to.y;
    }
    return this.answers[slot];
  }
}
