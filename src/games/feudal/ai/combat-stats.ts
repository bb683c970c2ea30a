import type { CombatStats } from "../../../agents/value/combatant.ts";
import { expectation, woundChance } from "../rules/die-chances.ts";
import { REACH } from "../rules/engagement.ts";
import { diceChances } from "../rules/fight-chances.ts";
import { paceOf } from "../rules/move-rules.ts";
import type { Arm } from "../rules/profile.ts";
import { shotsOf, toHitTest } from "../rules/roll-chains.ts";
import type { Model, Scene } from "../rules/state.ts";
import { likelyArm } from "./estimates.ts";

/** The Strength and Grit of a common man, against which a model's own are rated. */
const COMMON_STRENGTH = 3;
const COMMON_GRIT = 4;

export function combatStatsOf(scene: Scene, model: Model): CombatStats {
  const { data } = scene.battle;
  const { profile } = model;
  const arm = likelyArm(model, model.charge);
  const rating = (weapon: Arm, source: "fight" | "shot"): number =>
    3 * woundChance(data, weapon.strength, COMMON_GRIT, source, weapon);
  const missile: Arm | undefined = profile.missiles[0];
  const shotsOnTarget = missile ? shotsOf(missile) * expectation(toHitTest(profile, missile), 1, 0) : 0;
  const { mean, parried } = diceChances(profile, arm, profile.attacks);
  return {
    cost: profile.cost,
    lives: Math.max(model.wounds, 1) + model.faith / 2,
    meleeHits: mean * (0.5 + rating(arm, "fight") / 2),
    missileHits: missile ? (shotsOnTarget * rating(missile, "shot") * missile.range) / 48 : 0,
    hitsPerWound: (1 + parried) / Math.max(woundChance(data, COMMON_STRENGTH, profile.grit, "shot"), 0.1),
    reach: paceOf(scene, model) / (model.stance === "standing" ? 1 : 2) + REACH,
    range: missile?.range ?? 0,
    leader: profile.rank === "lord",
  };
}
