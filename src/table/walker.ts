import { boundsMeet } from "../geometry/bounds.ts";
import { OVERLAP_TOLERANCE } from "../geometry/gap.ts";
import { between, distance, type Point, roundPoint } from "../geometry/point.ts";
import { edgesOf, withCut } from "../geometry/polygon.ts";
import { crossing, NO_CROSSING, type Segment, segmentsWithin } from "../geometry/segment.ts";
import { SegmentIndex } from "../geometry/segment-index.ts";
import type { Barrier } from "./barrier.ts";
import type { Ground } from "./ground.ts";
import { isSlow, slowLength } from "./surface.ts";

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
  /** Whatever can change the cost of a leg. */
  readonly lines: SegmentIndex<Line>;
}

/** A barrier with the inches that crossing it costs or, with no barrier, the edge of slow ground or of a road. */
interface Line extends Segment {
  readonly barrier: Barrier | undefined;
  readonly toll: number;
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
  const barriers = ground.barriers.all.map(
    (barrier): Line => ({ a: barrier.a, b: barrier.b, barrier, toll: gait.toll(barrier) }),
  );
  const { slow, paved } = ground;
  const roads = paved.all.filter((road) => slow.all.some(({ bounds }) => boundsMeet(bounds, road.bounds)));
  const edges = gait.slowCost === 1 ? [] : [...slow.all, ...roads].flatMap(({ polygon }) => edgesOf(polygon));
  const lines = [
    ...barriers.filter(({ toll }) => toll > 0),
    ...edges.map(({ a, b }): Line => ({ a, b, barrier: undefined, toll: 0 })),
  ];
  return { ground, radius, slowCost: gait.slowCost, lines: new SegmentIndex(lines) };
}

/** The barriers that a walker cannot cross, or those that it can cross at a cost. */
export function barriersFor({ lines }: Walker, crossable: boolean): Barrier[] {
  return lines.all.flatMap(({ barrier, toll }) => (barrier && toll < Infinity === crossable ? [barrier] : []));
}

/** The first impassable barrier that the walker's disc would meet on a leg. */
export function blockOn(walker: Walker, from: Point, to: Point): Barrier | undefined {
  const clearance = walker.radius - 2 * OVERLAP_TOLERANCE;
  const lines = walker.lines.near(from, to, clearance);
  for (let index = 0; index < lines.length; index++) {
    const { a, b, barrier, toll } = lines[index];
    if (toll === Infinity && segmentsWithin(from, to, a, b, clearance)) return barrier;
  }
  return undefined;
}

/** The inches of movement that a straight leg uses; `Infinity` if terrain bars it. */
export function legCost({ ground, radius, slowCost, lines }: Walker, from: Point, to: Point): number {
  const clearance = radius - 2 * OVERLAP_TOLERANCE;
  const near = lines.near(from, to, clearance);
  const length = distance(from, to);
  let cost = length;
  let cuts: number[] | undefined;
  for (let index = 0; index < near.length; index++) {
    const { a, b, toll } = near[index];
    if (toll === Infinity) {
      if (segmentsWithin(from, to, a, b, clearance)) return Infinity;
      continue;
    }
    const fraction = crossing(from, to, a, b);
    if (fraction === NO_CROSSING) continue;
    if (toll > 0) cost += toll;
    else cuts = withCut(cuts, fraction);
  }
  if (slowCost === 1) return cost;
  if (near.length === 0) return isSlow(ground, from) ? cost + length * (slowCost - 1) : cost;
  return cost + slowLength(ground, from, to, cuts) * (slowCost - 1);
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
