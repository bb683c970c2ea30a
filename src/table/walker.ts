import { OVERLAP_TOLERANCE } from "../geometry/gap.ts";
import { between, distance, type Point, roundPoint } from "../geometry/point.ts";
import { segmentsWithin } from "../geometry/segment.ts";
import { SegmentIndex } from "../geometry/segment-index.ts";
import type { Barrier } from "./barrier.ts";
import { crosses, type Ground } from "./ground.ts";
import { slowLength } from "./surface.ts";

/** How one kind of figure gets over terrain. Each game has its own gaits. */
export interface Gait {
  /** Tells gaits apart, so that figures with the same gait and size share their routes. */
  readonly name: string;
  /** What an inch of slow ground costs. */
  readonly slowCost: number;
  /** The inches that crossing a barrier costs; `Infinity` if it cannot be crossed. */
  toll(barrier: Barrier): number;
}

/** The table as it is for one gait and one size of base. */
export interface Walker {
  readonly ground: Ground;
  readonly radius: number;
  readonly slowCost: number;
  readonly blocks: SegmentIndex<Barrier>;
  /** The barriers that it can cross at a cost. */
  readonly tolls: SegmentIndex<Barrier & { readonly inches: number }>;
}

const walkers = new WeakMap<Ground, Map<string, Walker>>();

export function walkerOf(ground: Ground, gait: Gait, radius: number): Walker {
  const known = walkers.get(ground) ?? new Map<string, Walker>();
  walkers.set(ground, known);
  const key = `${gait.name} ${radius}`;
  const walker = known.get(key) ?? makeWalker(ground, gait, radius);
  known.set(key, walker);
  return walker;
}

function makeWalker(ground: Ground, gait: Gait, radius: number): Walker {
  const priced = ground.barriers.all.map((barrier) => ({ inches: gait.toll(barrier), ...barrier }));
  return {
    ground,
    radius,
    slowCost: gait.slowCost,
    blocks: new SegmentIndex(ground.barriers.all.filter((barrier) => gait.toll(barrier) === Infinity)),
    tolls: new SegmentIndex(priced.filter(({ inches }) => inches > 0 && inches < Infinity)),
  };
}

/** The first impassable barrier that the walker's disc would meet on a leg. */
export function blockOn(walker: Walker, from: Point, to: Point): Barrier | undefined {
  const clearance = walker.radius - 2 * OVERLAP_TOLERANCE;
  for (const block of walker.blocks.near(from, to, clearance))
    if (segmentsWithin(from, to, block.a, block.b, clearance)) return block;
  return undefined;
}

/** The inches of movement that a straight leg uses; `Infinity` if terrain bars it. */
export function legCost(walker: Walker, from: Point, to: Point): number {
  if (blockOn(walker, from, to)) return Infinity;
  let cost = distance(from, to);
  for (const barrier of walker.tolls.near(from, to, 0)) if (crosses(barrier, from, to)) cost += barrier.inches;
  return walker.slowCost === 1 ? cost : cost + slowLength(walker.ground, from, to) * (walker.slowCost - 1);
}

export function pathCost(walker: Walker, from: Point, path: readonly Point[]): number {
  let cost = 0;
  let at = from;
  for (const point of path) {
    cost += legCost(walker, at, point);
    at = point;
  }
  return cost;
}

/** About the furthest point toward `to` that a budget reaches. */
export function reachAlong(walker: Walker, from: Point, to: Point, budget: number): Point {
  const length = distance(from, to);
  const far = roundPoint(length <= budget ? to : between(from, to, budget / length));
  const affordable = (point: Point): boolean => legCost(walker, from, point) <= budget + OVERLAP_TOLERANCE;
  if (affordable(far)) return far;
  let best = from;
  let step = 0.5;
  let share = 0;
  for (let halvings = 0; halvings < 7; halvings++, step /= 2) {
    const point = roundPoint(between(from, far, share + step));
    if (affordable(point)) {
      best = point;
      share += step;
    }
  }
  return best;
}
