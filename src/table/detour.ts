import { type Base, cornersOf } from "../geometry/base.ts";
import { segmentWithin } from "../geometry/gap.ts";
import { directionTo, distance, distanceSquared, offset, type Point, roundPoint } from "../geometry/point.ts";
import { isOnTable } from "./table.ts";
import { legCost, type Walker } from "./walker.ts";

/** A base that a mover must go round, and how far its centre must keep from it. */
export interface Blocker {
  readonly base: Base;
  readonly clearance: number;
}

interface Detour {
  readonly path: readonly Point[];
  readonly cost: number;
}

const MOST_TURNS = 5;
const MOST_SWERVES = 8;
const MARGIN = 0.07;

/** The nearest blocker that a leg comes too close to. */
export function blockerOn(blockers: readonly Blocker[], from: Point, to: Point): Blocker | undefined {
  let nearest: Blocker | undefined;
  for (const blocker of blockers) {
    if (nearest && distanceSquared(from, blocker.base) >= distanceSquared(from, nearest.base)) continue;
    if (segmentWithin(blocker.base, from, to, blocker.clearance)) nearest = blocker;
  }
  return nearest;
}

/** The cheaper of going left and going right round whatever stands between two points, if either fits the budget. */
export function detour(
  walker: Walker,
  blockers: readonly Blocker[],
  from: Point,
  to: Point,
  budget: number,
): Detour | undefined {
  if (!blockerOn(blockers, from, to)) {
    const cost = legCost(walker, from, to);
    return cost <= budget ? { path: [to], cost } : undefined;
  }
  const left = skirt(walker, blockers, from, to, budget, 1);
  return skirt(walker, blockers, from, to, left ? left.cost : budget, -1) ?? left;
}

/** Passes every blocker on the same hand, corner by corner, until the way is clear. */
function skirt(
  walker: Walker,
  blockers: readonly Blocker[],
  from: Point,
  to: Point,
  budget: number,
  hand: 1 | -1,
): Detour | undefined {
  const path: Point[] = [];
  let cost = 0;
  let at = from;
  while (path.length < MOST_TURNS) {
    let aim: Point | undefined = to;
    let swerves = 0;
    for (let blocker = blockerOn(blockers, at, aim); blocker; blocker = blockerOn(blockers, at, aim)) {
      aim = (blocker.base.rounding > 0 ? pastTangent : outermostCorner)(blocker, at, hand);
      if (!aim || ++swerves > MOST_SWERVES) return undefined;
    }
    if (aim !== to && !isOnTable(walker.ground.table, aim, walker.radius)) return undefined;
    cost += legCost(walker, at, aim);
    if (cost + distance(aim, to) > budget) return undefined;
    path.push(aim);
    if (aim === to) return { path, cost };
    at = aim;
  }
  return undefined;
}

/** A little past where a line from `from` grazes a round blocker, so that the next leg gets further round it. */
function pastTangent({ base, clearance }: Blocker, from: Point, hand: 1 | -1): Point {
  const radius = base.rounding + clearance + MARGIN;
  const apart = distance(from, base);
  const toward = directionTo(from, base);
  const sin = Math.min(radius / apart, 1);
  const cos = Math.sqrt(1 - sin * sin);
  const way = { x: toward.x * cos - toward.y * sin * hand, y: toward.y * cos + toward.x * sin * hand };
  return roundPoint(offset(from, way, apart * cos + radius * 0.55));
}

function outermostCorner({ base, clearance }: Blocker, from: Point, hand: 1 | -1): Point | undefined {
  const dx = base.x - from.x;
  const dy = base.y - from.y;
  let outermost: Point | undefined;
  let leastCosine = Infinity;
  for (const corner of cornersOf(base, clearance + MARGIN)) {
    const length = distance(from, corner);
    if (length < 0.01 || (dx * (corner.y - from.y) - dy * (corner.x - from.x)) * hand <= 0) continue;
    const cosine = (dx * (corner.x - from.x) + dy * (corner.y - from.y)) / length;
    if (cosine < leastCosine) {
      leastCosine = cosine;
      outermost = corner;
    }
  }
  return outermost && roundPoint(outermost);
}
