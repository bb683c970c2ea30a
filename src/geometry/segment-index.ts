import { gathered } from "../arrays/short-lists.ts";
import type { Point } from "./point.ts";
import type { Segment } from "./segment.ts";

/** More than rounding can hide, so that whatever an exact test would find is among the candidates. */
const SLACK = 1e-6;
const MOST_STRIPS = 256;
const NOTHING: readonly never[] = [];

/**
 * Finds the few segments that lie near a leg. For each inch-wide strip, north-south and east-west, it holds a bit set of
 * the segments that have begun by that strip and of those that have yet to end. So four lookups give all in a box.
 */
export class SegmentIndex<T extends Segment> {
  readonly all: readonly T[];
  private readonly words: number;
  private readonly strips: number;
  private readonly sets: Int32Array;
  /** For each segment: its two ends, and its unit normal. */
  private readonly numbers: Float64Array;

  constructor(segments: readonly T[]) {
    const furthest = segments.reduce((most, { a, b }) => Math.max(most, a.x, a.y, b.x, b.y), 0);
    this.all = segments;
    this.words = (segments.length + 31) >> 5;
    this.strips = Math.min(Math.ceil(furthest) + 2, MOST_STRIPS);
    this.sets = new Int32Array(4 * this.strips * this.words);
    this.numbers = new Float64Array(6 * segments.length);
    for (const [index, { a, b }] of segments.entries()) {
      const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
      this.numbers.set([a.x, a.y, b.x, b.y, (b.y - a.y) / length, (a.x - b.x) / length], 6 * index);
      this.enter(index, 0, this.stripOf(Math.min(a.x, b.x)), this.stripOf(Math.max(a.x, b.x)));
      this.enter(index, 2, this.stripOf(Math.min(a.y, b.y)), this.stripOf(Math.max(a.y, b.y)));
    }
  }

  /** Every segment that comes within `margin` of a leg, and few others, in their own order. The leg may be a point. */
  near(from: Point, to: Point, margin: number): readonly T[] {
    return this.words === 0 ? NOTHING : this.search(from, to, margin);
  }

  private search(from: Point, to: Point, margin: number): readonly T[] {
    const { words, sets, numbers } = this;
    const { x: fromX, y: fromY } = from;
    const { x: toX, y: toY } = to;
    const reach = margin + SLACK;
    const dx = toX - fromX;
    const dy = toY - fromY;
    const across = Math.abs(dx) / 2 + reach;
    const along = Math.abs(dy) / 2 + reach;
    const east = 4 * words * this.stripOf(fromX + dx / 2 + across);
    const west = 4 * words * this.stripOf(fromX + dx / 2 - across) + words;
    const north = 4 * words * this.stripOf(fromY + dy / 2 + along) + 2 * words;
    const south = 4 * words * this.stripOf(fromY + dy / 2 - along) + 3 * words;
    const aside = reach * Math.sqrt(dx * dx + dy * dy);
    let found: T[] | undefined;
    for (let word = 0; word < words; word++) {
      let bits = sets[east + word] & sets[west + word] & sets[north + word] & sets[south + word];
      for (; bits !== 0; bits &= bits - 1) {
        const index = 32 * word + 31 - Math.clz32(bits & -bits);
        const at = 6 * index;
        const ax = numbers[at] - fromX;
        const ay = numbers[at + 1] - fromY;
        // One that lies wholly to one side of the other's line is clear of it.
        const first = dx * ay - dy * ax;
        const second = dx * (numbers[at + 3] - fromY) - dy * (numbers[at + 2] - fromX);
        if (Math.abs(first + second) - Math.abs(first - second) > 2 * aside + SLACK) continue;
        const start = -ax * numbers[at + 4] - ay * numbers[at + 5];
        const end = start + dx * numbers[at + 4] + dy * numbers[at + 5];
        if (Math.abs(start + end) - Math.abs(start - end) > 2 * reach) continue;
        found = gathered(found, this.all[index]);
      }
    }
    return found ?? NOTHING;
  }

  private stripOf(inches: number): number {
    return inches > 0 ? (inches < this.strips - 1 ? inches | 0 : this.strips - 1) : 0;
  }

  private enter(index: number, axis: number, first: number, last: number): void {
    for (let strip = 0; strip < this.strips; strip++) {
      const begun = (4 * strip + axis) * this.words + (index >> 5);
      if (strip >= first) this.sets[begun] |= 1 << index;
      if (strip <= last) this.sets[begun + this.words] |= 1 << index;
    }
  }
}
