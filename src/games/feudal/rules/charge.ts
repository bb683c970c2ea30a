import { type Base, placed } from "../../../geometry/base.ts";
import { gap } from "../../../geometry/gap.ts";
import { directionTo, distance, offset } from "../../../geometry/point.ts";
import { breachBy, exactInches, figureOnTable, inMelee } from "../../../rules/figures.ts";
import type { Breach } from "../../../rules/ruleset.ts";
import { canStand, MOVE_TOLERANCE } from "../../../rules/standing.ts";
import { legCost } from "../../../table/walker.ts";
import type { Move } from "./action.ts";
import { foesAt } from "./engagement.ts";
import { hurdlesOn } from "./hurdles.ts";
import { isMounted, isReady } from "./models.ts";
import { baseOn, basesBreach, mobilityFor, paceOf, reachBreach, ridesOn } from "./move-rules.ts";
import type { Model, Scene } from "./state.ts";

/** A charge this near to the whole move counts as the whole. */
const WHOLE_MOVE_TOLERANCE = 0.5;

export function couchesLance(model: Model): boolean {
  return isMounted(model) && model.profile.arms.some(({ effects }) => effects.charges);
}

export function chargeBreach(scene: Scene, rider: Model, move: Move): Breach | undefined {
  if (move.charge === undefined) return undefined;
  const refuse = (cause: string): Breach => breachBy(scene, rider, "charge.declare", cause);
  if (!couchesLance(rider) || !ridesOn(rider, move)) return refuse("needs a mount and a lance to charge");
  const target = figureOnTable(scene, move.charge);
  const last = move.path.at(-1);
  if (!target || !last || !foesAt(scene, rider, baseOn(rider, move, last), move.engage ?? []).includes(target.id)) {
    return refuse("must end a charge engaged with its target");
  }
  const half = paceOf(scene, rider) / 2;
  const apart = gap(rider.base, target.base);
  if (apart < half - MOVE_TOLERANCE) return refuse(`must start a charge ${exactInches(half)} or more from its target`);
  if (distance(move.path.at(-2) ?? rider.base, last) < half - MOVE_TOLERANCE)
    return refuse(`must ride the last ${exactInches(half)} straight`);
  const sight = target.profile.effects.seenWithin ?? Infinity;
  if (apart > sight) return breachBy(scene, target, "skill.stealthy", `cannot be charged from over ${sight}"`);
  return undefined;
}

/** The Strength that a charge to `end` adds. */
export function chargeStrength(scene: Scene, rider: Model, end: Base): number {
  return distance(rider.base, end) >= paceOf(scene, rider) - WHOLE_MOVE_TOLERANCE - 1e-9 ? 2 : 1;
}

/** Where a charger and its target would meet, if the target may counter-charge. */
export function meetingOf(scene: Scene, charger: Model, target: Model): readonly [Base, Base] | undefined {
  const apart = gap(charger.base, target.base);
  const able = couchesLance(target) && isReady(target) && !target.moved && !inMelee(target);
  if (!able || apart <= paceOf(scene, charger) / 2) return undefined;
  if (apart > (charger.profile.effects.seenWithin ?? Infinity)) return undefined;
  const halfway = (rider: Model, other: Model): Base | undefined => {
    const end = placed(rider.base, offset(rider.base, directionTo(rider.base, other.base), apart / 2 - 0.005), 0);
    const clear =
      legCost(mobilityFor(scene, rider).walker, rider.base, end) <= paceOf(scene, rider) &&
      hurdlesOn(scene, rider.base, [end]).length === 0 &&
      !basesBreach(scene, rider, [end], end.inner, other.id) &&
      !reachBreach(scene, rider, [end], end, other.id) &&
      canStand(scene, rider, end);
    return clear ? end : undefined;
  };
  const ends = [halfway(charger, target), halfway(target, charger)];
  return ends[0] && ends[1] && [ends[0], ends[1]];
}
