import { bearing } from "../../../geometry/angle.ts";
import { type Base, placed } from "../../../geometry/base.ts";
import { gapToPoint } from "../../../geometry/gap.ts";
import { directionTo, distance, distanceSquared, type Point, roundPoint } from "../../../geometry/point.ts";
import { type Blocker, blockerOn, detour } from "../../../table/detour.ts";
import { routeBetween } from "../../../table/route-map.ts";
import { legCost, reachAlong, type Walker } from "../../../table/walker.ts";
import type { Stride } from "../action.ts";
import { CONTACT, canStand, foesAt, NO_FOES } from "../contact.ts";
import { enemiesOf } from "../figures.ts";
import type { Figure, Scene } from "../state.ts";
import { allowance, strideBreach, walkerTo } from "../stride.ts";

/** A figure about to move, with what it has to go round. */
export interface Mover {
  readonly scene: Scene;
  readonly figure: Figure;
  readonly budget: number;
  readonly enemies: readonly Figure[];
  readonly blockers: readonly (Blocker & { readonly id: number })[];
}

export function moverFor(scene: Scene, figure: Figure): Mover {
  const { base } = figure;
  const budget = allowance(figure);
  const enemies = enemiesOf(scene, figure);
  const blockers: Mover["blockers"][number][] = [];
  for (const enemy of enemies) {
    const reach = budget + base.outer + enemy.base.outer + CONTACT;
    if (distanceSquared(base, enemy.base) > reach * reach) continue;
    // One that is already nearer than this must not bar every way out.
    const clearance = Math.min(base.inner + CONTACT + 0.004, gapToPoint(enemy.base, base) - 0.001);
    blockers.push({ id: enemy.id, base: enemy.base, clearance });
  }
  return { scene, figure, budget, enemies, blockers };
}

/** A legal way to stand exactly on `end`, touching `foes`, if one can be found. */
export function strideTo(mover: Mover, end: Base, foes = NO_FOES, leaving = NO_FOES): Stride | undefined {
  const { scene, figure, budget } = mover;
  if (distance(figure.base, end) > budget) return undefined;
  const walker = walkerTo(scene, figure, end);
  const to = { x: end.x, y: end.y };
  const blockers =
    foes.length === 0
      ? mover.blockers
      : mover.blockers.map(({ id, base, clearance }) => ({
          id,
          base,
          clearance: foes.includes(id) ? end.inner - 0.001 : clearance,
        }));
  const path = walker === scene.battle.sky ? [to] : pathWithin(walker, blockers, figure.base, to, budget);
  const stride = path && { figure: figure.id, path, facing: end.facing };
  return stride && !strideBreach(scene, figure, stride, leaving) ? stride : undefined;
}

function pathWithin(
  walker: Walker,
  blockers: readonly Blocker[],
  from: Point,
  to: Point,
  budget: number,
): readonly Point[] | undefined {
  const direct = detour(walker, blockers, from, to, budget);
  if (direct) return direct.path;
  const route = routeBetween(walker, from, to);
  if (!route || route.path.length === 1 || route.cost > budget + 1) return undefined;
  const path: Point[] = [];
  let left = budget;
  for (const waypoint of route.path) {
    const part = detour(walker, blockers, path.at(-1) ?? from, waypoint, left);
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

/** As far toward a goal as `budget` allows, by a short route, ending clear of the enemy and facing `lookAt`. */
export function strideToward(mover: Mover, goal: Point, lookAt: Point, budget = mover.budget): Stride | undefined {
  const { scene, figure } = mover;
  const walker = walkerTo(scene, figure, goal);
  const blockers = walker === scene.battle.sky ? [] : mover.blockers;
  const legs = legsToward(walker, blockers, figure.base, goal, budget);
  for (let last = legs.length - 1; last >= 0; last--) {
    const end = standingPlace(mover, walker, blockers, legs[last], lookAt);
    if (!end) continue;
    const path = [...legs.slice(0, last).map((leg) => leg.to), { x: end.x, y: end.y }];
    const stride = { figure: figure.id, path, facing: end.facing };
    if (distance(figure.base, end) >= LEAST_PROGRESS && !strideBreach(scene, figure, stride)) return stride;
  }
  return undefined;
}

interface Leg {
  readonly from: Point;
  readonly to: Point;
  /** The movement left at its start. */
  readonly left: number;
}

/** The legs of a route, up to the one on which the budget runs out or an enemy bars the way. */
function legsToward(walker: Walker, blockers: readonly Blocker[], start: Point, goal: Point, budget: number): Leg[] {
  const legs: Leg[] = [];
  let from = start;
  let left = budget;
  for (const waypoint of routeBetween(walker, start, goal)?.path ?? [goal]) {
    const barred = blockerOn(blockers, from, waypoint) !== undefined;
    const round = barred
      ? detour(walker, blockers, from, waypoint, distance(from, waypoint) + DETOUR_SLACK)
      : undefined;
    for (const point of round?.path ?? [waypoint]) {
      const to = roundPoint(point);
      legs.push({ from, to, left });
      if (distance(from, to) >= left || (barred && !round)) return legs;
      left -= legCost(walker, from, to);
      if (left <= 0) return legs;
      from = to;
    }
  }
  return legs;
}

/** Places to try, in base widths to the side of and short of the furthest point that a leg reaches. */
const SHUFFLES: readonly Point[] = [0, 0.75, 1.5, 2.5, 3.5, 5]
  .flatMap((short) => [0, 1.15, -1.15, 2.3, -2.3].map((aside) => ({ x: aside, y: short })))
  .sort((a, b) => Math.abs(a.x) * 0.55 + a.y - (Math.abs(b.x) * 0.55 + b.y));

function standingPlace(
  mover: Mover,
  walker: Walker,
  blockers: readonly Blocker[],
  leg: Leg,
  lookAt: Point,
): Base | undefined {
  const { scene, figure } = mover;
  const { from, to, left } = leg;
  const furthest = distance(from, reachAlong(walker, from, to, left));
  const ahead = directionTo(from, to);
  const width = figure.base.inner * 2;
  const mustBeat = distance(from, to) - (from === figure.base ? LEAST_PROGRESS : 0);
  for (const shuffle of SHUFFLES) {
    const aside = shuffle.x * width;
    const along = Math.min(furthest - shuffle.y, Math.sqrt(Math.max(left * left - aside * aside, 0)) - 0.001);
    const point = { x: from.x + ahead.x * along + ahead.y * aside, y: from.y + ahead.y * along - ahead.x * aside };
    if (along < 0 || distance(point, to) > mustBeat) continue;
    const end = placed(figure.base, point, bearing(point, lookAt));
    if (!canStand(scene, figure, end) || blockerOn(blockers, from, end) || legCost(walker, from, end) > left + 0.002)
      continue;
    if (mover.blockers.length === 0 || foesAt(scene, figure, end).length === 0) return end;
  }
  return undefined;
}

/** Turning on the spot to face a point, if the base has room to. */
export function turnToward({ scene, figure }: Mover, lookAt: Point): Stride | undefined {
  const end = placed(figure.base, figure.base, bearing(figure.base, lookAt));
  const fits = canStand(scene, figure, end) && foesAt(scene, figure, end).length === 0;
  return fits ? { figure: figure.id, path: [], facing: end.facing } : undefined;
}

/** The inches of movement between a figure and a point, other figures aside; `Infinity` if there is no way. */
export function walkingDistance(scene: Scene, figure: Figure, to: Point): number {
  return routeBetween(walkerTo(scene, figure, to), figure.base, to)?.cost ?? Infinity;
}
