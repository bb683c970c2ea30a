import { expectation } from "./chances.ts";
import { strengthOf } from "./fight-roll.ts";
import { pluckChance } from "./pluck.ts";
import type { Arm, Profile } from "./profile.ts";
import { woundChain } from "./roll-chains.ts";
import type { Model, Scene } from "./state.ts";

/** The chance that one Hit in a fight wounds a model or a mount, with no Power, Faith or music. */
export function blowChance(scene: Scene, by: Model, arm: Arm, profile: Profile, charge = by.charge): number {
  const hit = { source: "fight", strength: strengthOf(arm, charge), arm } as const;
  const wounds = woundChain(expectation, scene.battle.data, hit, { profile }, 1, 0);
  return profile.effects.pluckToWound ? wounds * pluckChance(scene, by) : wounds;
}
