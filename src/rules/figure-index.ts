import { gathered } from "../arrays/short-lists.ts";
import type { Base } from "../geometry/base.ts";
import type { Point } from "../geometry/point.ts";
import { type FigureState, NONE } from "../state/game-state.ts";
import type { Both, Side } from "../state/side.ts";
import type { Table } from "../table/table.ts";

/** In place of a side. */
export const BOTH_SIDES = 2;

/** More than rounding can hide, so that whoever an exact test would find is among the candidates. */
const SLACK = 1e-6;
const NOBODY: readonly never[] = [];

/**
 * Finds the few figures that stand near a place. It is a cache that follows whichever list of figures it was last asked
 * about, and catches up only on those that differ, so no answer depends on what was asked before.
 *
 * For each inch along and across the table it holds a bit set of the figures whose centres lie short of that line.
 * So four lookups give all in a box, in order of id, and a move changes one bit for each inch.
 */
export class FigureIndex {
  private readonly members: Both<readonly number[]>;
  private readonly words: number;
  private readonly strips: number;
  private readonly westOf: Int32Array;
  private readonly southOf: Int32Array;
  /** Those on the table: of each side, and then of both. */
  private readonly present: Int32Array;
  /** For each figure: x, y, and its outer and inner radius. */
  private readonly discs: Float64Array;
  private readonly known: (FigureState | undefined)[];
  private readonly bases: (Base | undefined)[];
  private readonly warbands: (readonly FigureState[] | undefined)[] = [undefined, undefined];
  private figures: readonly FigureState[] = NOBODY;
  /** The greatest outer radius so far. */
  private largest = 0.5;

  constructor(table: Table, count: number, members: Both<readonly number[]>) {
    this.members = members;
    this.words = (count + 31) >> 5;
    this.strips = Math.ceil(Math.max(table.width, table.depth));
    this.westOf = new Int32Array((this.strips + 1) * this.words).fill(-1, this.words);
    this.southOf = this.westOf.slice();
    this.present = new Int32Array(3 * this.words);
    this.discs = new Float64Array(4 * count);
    this.known = Array.from({ length: count }, () => undefined);
    this.bases = Array.from({ length: count }, () => undefined);
  }

  /** Told by a draft, which has changed one figure of `before`, or of its own copy of that. */
  changed(before: readonly FigureState[], after: readonly FigureState[], id: number): void {
    if (this.figures !== before) this.known[id] = undefined;
    else {
      this.figures = after;
      this.update(after[id]);
    }
  }

  /** Those of a side's warband that are on the table. */
  warband<F extends FigureState>(figures: readonly F[], side: Side): readonly F[] {
    if (figures !== this.figures) this.follow(figures);
    let found = this.warbands[side] as F[] | undefined;
    if (!found) {
      found = [];
      for (const id of this.members[side]) if (figures[id].presence === "table") found.push(figures[id]);
      this.warbands[side] = found;
    }
    return found;
  }

  /** Every figure on the table whose base comes within `margin` of a leg, and few others. The leg may be a point. */
  near<F extends FigureState>(
    figures: readonly F[],
    from: Point,
    to: Point,
    margin: number,
    side: Side | typeof BOTH_SIDES,
    except = NONE,
    alsoExcept = NONE,
  ): readonly F[] {
    if (figures !== this.figures) this.follow(figures);
    const { words, westOf, southOf, present, discs } = this;
    const { x: fromX, y: fromY } = from;
    const { x: toX, y: toY } = to;
    const reach = margin + this.largest + SLACK;
    const dx = toX - fromX;
    const dy = toY - fromY;
    const west = words * this.stripOf(fromX + (dx - Math.abs(dx)) / 2 - reach);
    const east = words * this.stripOf(fromX + (dx + Math.abs(dx)) / 2 + reach) + words;
    const south = words * this.stripOf(fromY + (dy - Math.abs(dy)) / 2 - reach);
    const north = words * this.stripOf(fromY + (dy + Math.abs(dy)) / 2 + reach) + words;
    const inverse = dx === 0 && dy === 0 ? 0 : 1 / (dx * dx + dy * dy);
    let found: F[] | undefined;
    for (let word = 0; word < words; word++) {
      let bits = westOf[east + word] & ~westOf[west + word] & southOf[north + word] & ~southOf[south + word];
      for (bits &= present[side * words + word]; bits !== 0; bits &= bits - 1) {
        const id = 32 * word + 31 - Math.clz32(bits & -bits);
        const x = discs[4 * id] - fromX;
        const y = discs[4 * id + 1] - fromY;
        const along = (x * dx + y * dy) * inverse;
        // Held to between 0 and 1, without a branch.
        const share = (Math.abs(along) - Math.abs(along - 1) + 1) / 2;
        const offX = x - share * dx;
        const offY = y - share * dy;
        const far = discs[4 * id + 2] + margin + SLACK;
        if (offX * offX + offY * offY > far * far || id === except || id === alsoExcept) continue;
        found = gathered(found, figures[id]);
      }
    }
    return found ?? NOBODY;
  }

  /** Whether the disc inside another figure's base comes within `radius` of a point: a quick way to rule a place out. */
  isTaken(figures: readonly FigureState[], x: number, y: number, radius: number, except: number): boolean {
    if (figures !== this.figures) this.follow(figures);
    const { words, westOf, southOf, present, discs } = this;
    const reach = radius + this.largest;
    const west = words * this.stripOf(x - reach);
    const east = words * this.stripOf(x + reach) + words;
    const south = words * this.stripOf(y - reach);
    const north = words * this.stripOf(y + reach) + words;
    for (let word = 0; word < words; word++) {
      let bits = westOf[east + word] & ~westOf[west + word] & southOf[north + word] & ~southOf[south + word];
      for (bits &= present[BOTH_SIDES * words + word]; bits !== 0; bits &= bits - 1) {
        const id = 32 * word + 31 - Math.clz32(bits & -bits);
        const offX = discs[4 * id] - x;
        const offY = discs[4 * id + 1] - y;
        const near = discs[4 * id + 3] + radius;
        if (offX * offX + offY * offY < near * near && id !== except) return true;
      }
    }
    return false;
  }

  private follow(figures: readonly FigureState[]): void {
    const { known } = this;
    for (let id = 0; id < figures.length; id++) if (figures[id] !== known[id]) this.update(figures[id]);
    this.figures = figures;
  }

  private update(figure: FigureState): void {
    const { id, side, base } = figure;
    const { words, present, discs } = this;
    this.known[id] = figure;
    this.warbands[side] = undefined;
    const word = id >> 5;
    if ((figure.presence === "table") !== ((present[side * words + word] & (1 << id)) !== 0)) {
      present[side * words + word] ^= 1 << id;
      present[BOTH_SIDES * words + word] ^= 1 << id;
    }
    if (base === this.bases[id]) return;
    this.bases[id] = base;
    this.shift(this.westOf, id, this.stripOf(discs[4 * id]), this.stripOf(base.x));
    this.shift(this.southOf, id, this.stripOf(discs[4 * id + 1]), this.stripOf(base.y));
    discs[4 * id] = base.x;
    discs[4 * id + 1] = base.y;
    discs[4 * id + 2] = base.outer;
    discs[4 * id + 3] = base.inner;
    if (base.outer > this.largest) this.largest = base.outer;
  }

  /** A figure has crossed each line between two strips. */
  private shift(sets: Int32Array, id: number, from: number, to: number): void {
    const last = Math.max(from, to);
    for (let line = Math.min(from, to) + 1; line <= last; line++) sets[line * this.words + (id >> 5)] ^= 1 << id;
  }

  private stripOf(inches: number): number {
    return inches > 0 ? (inches < this.strips - 1 ? inches | 0 : this.strips - 1) : 0;
  }
}
