import type { Base } from "../geometry/base.ts";
import { directionTo, distance, type Point, plainPoint, roundPoint } from "../geometry/point.ts";
import { type Blocker, blocks, detour, isBlocked } from "./detour.ts";
import { routeBetween } from "./route-map.ts";
import { blockOn, legCost, reachAlong, type Walker } from "./walker.ts";

/** All that limits one figure's move. */
export interface MoveLimits {
  /** What its legs cost. */
  readonly walker: Walker;
  /** What its routes are chosen by. This may also count what is risky but free, such as a jump. */
  readonly planner: Walker;
  readonly blockers: readonly Blocker[];
  readonly start: Base;
  readonly budget: number;
}

/** A route's cost is rough, and may count a jump that takes no movement. */
const RISK_ALLOWED = 4.5;

/** A path to exactly `to`, round terrain and figures, if one can be found within the budget. */
export function pathWithin(
  { walker, planner, blockers, start, budget }: MoveLimits,
  to: Point,
): readonly Point[] | undefined {
  const direct = detour(walker, blockers, start, to, budget);
  if (direct) return direct.path;
  // If only figures are in the way, or terrain bars the place itself, no route round terrain will help.
  if (legCost(walker, start, to) <= budget || blockOn(walker, to, to)) return undefined;
  const route = routeBetween(planner, start, to);
  if (!route || route.path.length === 1 || route.cost > budget + RISK_ALLOWED) return undefined;
  const path: Point[] = [];
  let left = budget;
  for (const waypoint of route.path) {
    const from = path.at(-1) ?? start;
    if (distance(from, waypoint) + distance(waypoint, to) > left) return undefined;
    const part = detour(walker, blockers, from, waypoint, left);
    if (!part) return undefined;
    path.push(...part.path);
    left -= part.cost;
  }
  return path;
}

/** A move that gains less than this is not worth making. */
const LEAST_PROGRESS = 0.3;

/** A detour may be this much longer than the leg that it replaces. */
const DETOUR_SLACK = 10;

/**
 * As far toward a goal as the budget allows. `standAt` gives the base at a point where the figure may
 * end, and `finish` makes a move of a path if it is legal; if not, a shorter one is tried.
 */
export function approach<Move>(
  move: MoveLimits,
  goal: Point,
  standAt: (point: Point) => Base | undefined,
  finish: (path: readonly Point[], end: Base) => Move | undefined,
): Move | undefined {
  const legs = legsToward(move, goal);
  for (let last = legs.length - 1; last >= 0; last--) {
    const end = standingPlace(move, legs[last], standAt);
    if (!end || distance(move.start, end) < LEAST_PROGRESS) continue;
    const path: Point[] =
      last === 0 ? [plainPoint(end)] : [...legs.slice(0, last).map((leg) => leg.to), plainPoint(end)];
    const finished = finish(path, end);
    if (finished) return finished;
  }
  return undefined;
}

interface Leg {
  readonly from: Point;
  readonly to: Point;
  /** The movement left at its start. */
  readonly left: number;
}

/** The legs of a route, up to the one on which the budget runs out or a figure bars the way. */
function legsToward({ walker, planner, blockers, start, budget }: MoveLimits, goal: Point): Leg[] {
  const legs: Leg[] = [];
  let from: Point = start;
  let left = budget;
  for (const waypoint of routeBetween(planner, start, goal)?.path ?? [goal]) {
    const barred = isBlocked(blockers, from, waypoint);
    // Whoever stands on the waypoint cannot be gone round, but those before it can.
    const before = barred ? blockers.filter((blocker) => !blocks(blocker, waypoint, waypoint)) : blockers;
    const round = barred ? detour(planner, before, from, waypoint, distance(from, waypoint) + DETOUR_SLACK) : undefined;
    for (const point of round?.path ?? [waypoint]) {
      const to = roundPoint(point);
      legs.push({ from, to, left });
      if (distance(from, to) >= left || (barred && isBlocked(blockers, from, to))) return legs;
      left -= legCost(walker, from, to);
      if (left <= 0) return legs;
      from = to;
    }
  }
  return legs;
}

/** Places to try: so many base widths to the side of the furthest point that a leg reaches, and inches short of it. */
const OFFSETS = [0, 0.75, 1.5, 2.5, 3.5, 5]
  .flatMap((short) => [0, 1.15, -1.15, 2.3, -2.3].map((aside) => ({ aside, short })))
  .sort((a, b) => Math.abs(a.aside) * 0.55 + a.short - (Math.abs(b.aside) * 0.55 + b.short));

function standingPlace(
  move: MoveLimits,
  { from, to, left }: Leg,
  standAt: (point: Point) => Base | undefined,
): Base | undefined {
  const { walker, blockers, start } = move;
  const furthest = distance(from, reachAlong(walker, from, to, left));
  const ahead = directionTo(from, to);
  const mustBeat = distance(from, to) - (from === start ? LEAST_PROGRESS : 0);
  for (let index = 0; index < OFFSETS.length; index++) {
    const offset = OFFSETS[index];
    const aside = offset.aside * start.inner * 2;
    const along = Math.min(furthest - offset.short, Math.sqrt(Math.max(left * left - aside * aside, 0)) - 0.001);
    const point = { x: from.x + ahead.x * along + ahead.y * aside, y: from.y + ahead.y * along - ahead.x * aside };
    if (along < 0 || distance(point, to) > mustBeat) continue;
    const end = standAt(point);
    if (end && !isBlocked(blockers, from, end) && legCost(walker, from, end) <= left + 0.002) return end;
  }
  return undefined;
}
