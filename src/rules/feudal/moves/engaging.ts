import { bearing, headingOf } from "../../../geometry/angle.ts";
import { gap, within } from "../../../geometry/gap.ts";
import { directionTo, distance, offset, type Point, roundPoint } from "../../../geometry/point.ts";
import { pathWithin } from "../../../table/approach.ts";
import { rankedBy } from "../../ranking.ts";
import { canStand } from "../../standing.ts";
import type { Move } from "../action.ts";
import { chargeStrength, couchesLance } from "../charge.ts";
import { engagesAll, inReach, REACH } from "../engagement.ts";
import { hurdlesOn } from "../hurdles.ts";
import { baseOn } from "../move-rules.ts";
import type { Model } from "../state.ts";
import { type Mover, moveAlong, moveTo } from "./mover.ts";

/** A way into a fight. */
export interface Onslaught {
  readonly move: Move;
  readonly target: Model;
  /** The Strength that it adds as a charge. */
  readonly charge: number;
  /** How many other free enemies it engages as well. */
  readonly extra: number;
  /** It must cross a barrier on the way, and so may well fall short. */
  readonly risky: boolean;
}

/** The gap at which a model stops: inside the reach of its target, and as far as may be from the target's friends. */
const FIGHTING_GAP = 0.8;

/** Degrees round a target from the side nearest the mover. */
const ROUND = [0, 32, -32, 64, -64, 100, -100, 140, -140, 180];
const PATHS_TRIED = 4;

export function inEngagingRange({ start, budget, enemies }: Mover): Model[] {
  return enemies.filter(({ base }) => within(start, base, budget + REACH));
}

function intentFor({ model }: Mover, target: Model): Partial<Move> {
  return engagesAll(target) && !model.peaceful ? {} : { engage: [target.id] };
}

function othersMet(mover: Mover, target: Model, at: Point): number {
  const end = baseOn(mover.model, mover, at);
  let count = 0;
  for (const enemy of mover.enemies) {
    if (enemy !== target && enemy.foes.length === 0 && inReach(mover.scene, end, enemy.base) && engagesAll(enemy))
      count++;
  }
  return count;
}

function onslaught(mover: Mover, target: Model, move: Move, charge: number): Onslaught {
  const { scene, start } = mover;
  const extra = othersMet(mover, target, move.path.at(-1) ?? start);
  return { move, target, charge, extra, risky: hurdlesOn(scene, start, move.path).length > 0 };
}

/** A move that engages a target, and as few of its friends as possible. */
export function engage(mover: Mover, target: Model): Onslaught | undefined {
  const { scene, model, start, budget } = mover;
  const intent = intentFor(mover, target);
  if (inReach(scene, start, target.base)) {
    const move = moveAlong(mover, [], intent);
    return move && onslaught(mover, target, move, 0);
  }
  const nearSide = bearing(target.base, start);
  const touching = start.outer + target.base.outer;
  const places = ROUND.flatMap((turn) => {
    const way = headingOf(nearSide + turn);
    const at = roundPoint(
      offset(
        target.base,
        way,
        touching + (turn === 0 && gap(start, target.base) > budget ? REACH - 0.01 : FIGHTING_GAP),
      ),
    );
    if (distance(start, at) > budget) return [];
    const end = baseOn(model, mover, at);
    return canStand(scene, model, end) && inReach(scene, end, target.base)
      ? [{ way, at, extra: othersMet(mover, target, at) }]
      : [];
  });
  let risky: Onslaught | undefined;
  for (const { way, at } of rankedBy(places, ({ extra }) => -extra).slice(0, PATHS_TRIED)) {
    const outside = roundPoint(offset(target.base, way, touching + REACH + 0.1));
    const round = (): Point[] | undefined => {
      const path = pathWithin(mover, outside);
      return path && [...path, at];
    };
    const direct = moveAlong(mover, [at], intent);
    const path = direct ? undefined : round();
    const move = direct ?? (path && moveAlong(mover, path, intent));
    const found = move && onslaught(mover, target, move, 0);
    if (found && !found.risky) return found;
    risky ??= found;
  }
  return risky;
}

/** A lance charge straight at a target: the whole move if that fits, and else stopping as far off as it may. */
export function charge(mover: Mover, target: Model): Onslaught | undefined {
  const { scene, model, start, budget, dismount } = mover;
  const apart = gap(start, target.base);
  if (dismount || !couchesLance(model) || apart < budget / 2) return undefined;
  const way = directionTo(start, target.base);
  const shortest = Math.max(apart - REACH + 0.02, budget / 2 + 0.01);
  const longest = Math.min(apart - 0.01, budget - 0.002);
  for (const run of new Set([longest >= budget - 0.5 ? Math.max(shortest, budget - 0.49) : shortest, shortest])) {
    const at = roundPoint(offset(start, way, run));
    const move =
      run <= longest ? moveAlong(mover, [at], { ...intentFor(mover, target), charge: target.id }) : undefined;
    if (move) return onslaught(mover, target, move, chargeStrength(scene, model, baseOn(model, mover, at)));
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
