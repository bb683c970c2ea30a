import { bearing, headingOf } from "../../../../geometry/angle.ts";
import { type Base, placed } from "../../../../geometry/base.ts";
import { gap, segmentWithin, within } from "../../../../geometry/gap.ts";
import { directionTo, distance, dot, offset, type Point, plainPoint, roundPoint } from "../../../../geometry/point.ts";
import { figuresNear } from "../../../../rules/figures.ts";
import { canStand, isTaken, MOVE_TOLERANCE } from "../../../../rules/standing.ts";
import { pathWithin } from "../../../../table/approach.ts";
import { type Blocker, isBlocked } from "../../../../table/detour.ts";
import { fits } from "../../../../table/stop-map.ts";
import { legCost } from "../../../../table/walker.ts";
import type { Move } from "../../rules/action.ts";
import { chargeStrength, couchesLance } from "../../rules/charge.ts";
import { engagesAll, inReach, REACH } from "../../rules/engagement.ts";
import { hurdlesOn } from "../../rules/hurdles.ts";
import { hurdleOf } from "../../rules/mobility.ts";
import { baseOn } from "../../rules/move-rules.ts";
import type { Model } from "../../rules/state.ts";
import { type Mover, moveAlong, moveTo } from "./mover.ts";

/** A way into a fight. */
export interface Engagement {
  readonly move: Move;
  readonly target: Model;
  /** The Strength that it adds as a charge. */
  readonly charge: number;
  /** How many other free enemies it engages as well. */
  readonly extra: number;
  /** The worst barrier that it must cross on the way, at which it may well fall short. */
  readonly hurdle: "jump" | "climb" | undefined;
}

/** The gap at which a model stops: inside the reach of its target, and as far as may be from the target's friends. */
const FIGHTING_GAP = 0.8;

/** Degrees round a target from the side nearest the mover. */
const ROUND = [0, 32, -32, 64, -64, 100, -100, 140, -140, 180];
const PATHS_TRIED = 4;

export function inEngagingRange({ start, budget, enemies }: Mover): Model[] {
  return enemies.filter(({ base }) => within(start, base, budget + REACH));
}

function intentFor({ model }: Mover, target: Model): Partial<Move> | undefined {
  return engagesAll(target) && !model.peaceful ? undefined : { engage: [target.id] };
}

function othersMet({ scene }: Mover, target: Model, end: Base): number {
  let count = 0;
  for (const enemy of figuresNear(scene, end, REACH, target.side, target.id))
    if (enemy.foes.length === 0 && engagesAll(enemy) && inReach(scene, end, enemy.base)) count++;
  return count;
}

function engagement(mover: Mover, target: Model, move: Move, charge: number): Engagement {
  const { scene, start } = mover;
  const extra = othersMet(mover, target, placed(start, move.path.at(-1) ?? start, 0));
  const hurdles = hurdlesOn(scene, start, move.path).map(({ barrier }) => hurdleOf(barrier));
  return { move, target, charge, extra, hurdle: hurdles.includes("climb") ? "climb" : hurdles.at(0) };
}

/** A quick test, before the rules' own: nobody stands in the way of a straight run, and terrain lets it be made. */
function isStraightRun({ blockers, start, walker, budget }: Mover, at: Point): boolean {
  const isInTheWay = ({ base }: Blocker): boolean => segmentWithin(base, start, at, start.inner - MOVE_TOLERANCE);
  return !blockers.some(isInTheWay) && legCost(walker, start, at) <= budget + MOVE_TOLERANCE;
}

/** Into the place against a target that lies in one direction from it: straight, or round to that side and then in. */
function engageFrom(mover: Mover, target: Model, way: Point, at: Point): Engagement | undefined {
  const intent = intentFor(mover, target);
  const outside = roundPoint(offset(target.base, way, mover.start.outer + target.base.outer + REACH + 0.1));
  const headOn = dot(way, directionTo(at, mover.start)) > 0.3 && isStraightRun(mover, at);
  const direct = headOn ? moveAlong(mover, [at], intent) : undefined;
  const isTooFar = distance(mover.start, outside) + distance(outside, at) > mover.budget;
  const path =
    direct || isTooFar || isBlocked(mover.blockers, outside, outside) ? undefined : pathWithin(mover, outside);
  const move = direct ?? (path && moveAlong(mover, [...path, at], intent));
  return move && engagement(mover, target, move, 0);
}

/** A move that engages a target, and if it can, none of the target's friends. */
export function engage(mover: Mover, target: Model): Engagement | undefined {
  const { scene, model, start, budget } = mover;
  if (inReach(scene, start, target.base)) {
    const move = moveAlong(mover, [], intentFor(mover, target));
    return move && engagement(mover, target, move, 0);
  }
  const nearSide = bearing(target.base, start);
  const apart = start.outer + target.base.outer + (gap(start, target.base) > budget ? REACH - 0.01 : FIGHTING_GAP);
  const flaw = ({ extra, hurdle }: Engagement): number => extra + (hurdle ? 2 : 0);
  let best: Engagement | undefined;
  let tried = 0;
  for (const turn of ROUND) {
    const way = headingOf(nearSide + turn);
    const near = offset(target.base, way, apart);
    if (distance(start, near) > budget) break;
    if (isTaken(scene, model, start, near)) continue;
    const end = placed(start, near, 0);
    if (best && othersMet(mover, target, end) >= flaw(best)) continue;
    if (!fits(scene.battle.ground, end) || !inReach(scene, end, target.base)) continue;
    const at = plainPoint(end);
    const found = engageFrom(mover, target, way, at);
    if (found && (!best || flaw(found) < flaw(best))) best = found;
    if ((best && flaw(best) === 0) || ++tried === PATHS_TRIED) break;
  }
  return best;
}

/** A move that engages a target from so many degrees round it, whoever else it meets there. */
export function engageAt(mover: Mover, target: Model, turn: number): Engagement | undefined {
  const { scene, model, start, budget } = mover;
  const way = headingOf(bearing(target.base, start) + turn);
  const at = roundPoint(offset(target.base, way, start.outer + target.base.outer + FIGHTING_GAP));
  const fits = distance(start, at) <= budget && canStand(scene, model, baseOn(model, mover, at));
  return fits ? engageFrom(mover, target, way, at) : undefined;
}

/** A lance charge straight at a target: the whole move if that fits, and else stopping as far off as it may. */
export function charge(mover: Mover, target: Model): Engagement | undefined {
  const { scene, model, start, budget, dismount } = mover;
  const apart = gap(start, target.base);
  if (dismount || !couchesLance(model) || apart < budget / 2) return undefined;
  const way = directionTo(start, target.base);
  const shortest = Math.max(apart - REACH + 0.02, budget / 2 + 0.01);
  const longest = Math.min(apart - 0.01, budget - 0.002);
  for (const run of longest >= budget - 0.5 && budget - 0.49 > shortest ? [budget - 0.49, shortest] : [shortest]) {
    const at = roundPoint(offset(start, way, run));
    const move =
      run <= longest && isStraightRun(mover, at)
        ? moveAlong(mover, [at], { ...intentFor(mover, target), charge: target.id })
        : undefined;
    if (move) return engagement(mover, target, move, chargeStrength(scene, model, baseOn(model, mover, at)));
  }
  return undefined;
}

/** Stands behind an engaged friend, out of the enemy's reach, to lend him an Attack. */
export function support(mover: Mover, friend: Model): Move | undefined {
  const enemy = mover.scene.state.figures[friend.foes[0]];
  const behind = bearing(enemy.base, friend.base);
  for (const turn of [0, 40, -40, 75, -75]) {
    const move = moveTo(
      mover,
      offset(friend.base, headingOf(behind + turn), friend.base.outer + mover.start.outer + 0.5),
    );
    if (move) return move;
  }
  return undefined;
}
