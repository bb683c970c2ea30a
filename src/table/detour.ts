import { aheadOf, type Base, besideOf, pointFrom } from "../geometry/base.ts";
import { gapToPoint, segmentWithin } from "../geometry/gap.ts";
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

/** The usual clearance, or less for a base that is closer already, which would otherwise block every path. */
export function clearanceFrom(base: Base, start: Point, usual: number): number {
  const far = base.outer + usual + 0.001;
  return distanceSquared(base, start) > far * far ? usual : Math.min(usual, gapToPoint(base, start) - 0.001);
}

/** The nearest blocker that a leg comes too close to. */
function blockerOn(blockers: readonly Blocker[], from: Point, to: Point): Blocker | undefined {
  let nearest: Blocker | undefined;
  for (let index = 0; index < blockers.length; index++) {
    const blocker = blockers[index];
    if (!blocks(blocker, from, to)) continue;
    if (!nearest || distanceSquared(from, blocker.base) < distanceSquared(from, nearest.base)) nearest = blocker;
  }
  return nearest;
}

export function blocks({ base, clearance }: Blocker, from: Point, to: Point): boolean {
  return segmentWithin(base, from, to, clearance);
}

export function isBlocked(blockers: readonly Blocker[], from: Point, to: Point): boolean {
  for (let index = 0; index < blockers.length; index++) if (blocks(blockers[index], from, to)) return true;
  return false;
}

/** A way round whatever stands between two points, if one fits the budget. The hand that looks shorter is tried first. */
export function detour(
  walker: Walker,
  blockers: readonly Blocker[],
  from: Point,
  to: Point,
  budget: number,
): Detour | undefined {
  const first = blockerOn(blockers, from, to);
  if (!first) {
    const cost = legCost(walker, from, to);
    return cost <= budget ? { path: [to], cost } : undefined;
  }
  const hand = (to.x - from.x) * (first.base.y - from.y) > (to.y - from.y) * (first.base.x - from.x) ? -1 : 1;
  return (
    skirt(walker, blockers, first, from, to, budget, hand) ??
    skirt(walker, blockers, first, from, to, budget, hand === 1 ? -1 : 1)
  );
}

/** Passes every blocker on the same hand, corner by corner, until the way is clear. */
function skirt(
  walker: Walker,
  blockers: readonly Blocker[],
  first: Blocker,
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
    for (
      let blocker = at === from ? first : blockerOn(blockers, at, to);
      blocker;
      blocker = blockerOn(blockers, at, aim)
    ) {
      aim = blocker.base.rounding > 0 ? pastTangent(blocker, at, hand) : outermostCorner(blocker, at, hand);
      if (!aim || ++swerves > MOST_SWERVES) return undefined;
    }
    if (cost + distance(at, aim) + distance(aim, to) > budget) return undefined;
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
  const right = base.halfWidth + clearance + MARGIN;
  const ahead = base.halfDepth + clearance + MARGIN;
  // Worked in the frame of the base, where each corner is two signs.
  const x = besideOf(base, from);
  const y = aheadOf(base, from);
  let outermost = -1;
  let leastCotangent = Infinity;
  for (let corner = 0; corner < 4; corner++) {
    const dx = (corner & 1 ? right : -right) - x;
    const dy = (corner & 2 ? ahead : -ahead) - y;
    const aside = (y * dx - x * dy) * hand;
    const cotangent = -(x * dx + y * dy) / aside;
    if (aside <= 0 || cotangent >= leastCotangent || dx * dx + dy * dy < 1e-4) continue;
    leastCotangent = cotangent;
    outermost = corner;
  }
  if (outermost === -1) return undefined;
  return roundPoint(pointFrom(base, outermost & 1 ? right : -right, outermost & 2 ? ahead : -ahead));
}
