import type { Point } from "../geometry/point.ts";

const SLOTS = 1024;

/**
 * The latest answers to a question about two points. Search asks the same of every figure that a change did not move.
 * Each pair of points has one slot, since a `Map` keyed on four numbers costs more than most answers do.
 */
export class LegCache {
  /** For each slot: the two points, and the answer. */
  private readonly numbers = new Float64Array(5 * SLOTS).fill(Number.NaN);
  private readonly workOut: (from: Point, to: Point) => number;

  constructor(workOut: (from: Point, to: Point) => number) {
    this.workOut = workOut;
  }

  get(from: Point, to: Point): number {
    const { numbers } = this;
    const at = 5 * ((from.x * 7919 + from.y * 104_729 + to.x * 15_013 + to.y * 48_611) & (SLOTS - 1));
    if (numbers[at] !== from.x || numbers[at + 1] !== from.y || numbers[at + 2] !== to.x || numbers[at + 3] !== to.y) {
      numbers[at + 4] = this.workOut(from, to);
      numbers[at] = from.x;
      numbers[at + 1] = from.y;
      numbers[at + 2] = to.x;
      numbers[at + 3] = to.y;
    }
    return numbers[at + 4];
  }
}
