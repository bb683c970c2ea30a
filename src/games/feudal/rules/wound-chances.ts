// What a Hit or a shot can be expected to do on the table, by the chains that roll them.

import { expectation } from "./die-chances.ts";
import { strengthOf } from "./fight-roll.ts";
import { isMounted } from "./models.ts";
import { pluckChance } from "./pluck.ts";
import type { Arm, Profile } from "./profile.ts";
import { type InTheWay, missileChain, RIDER_TEST, woundChain } from "./roll-chains.ts";
import { missileAt } from "./shot.ts";
import type { Model, Scene } from "./state.ts";

/** The chance that one Hit in a fight wounds a model or a mount, with no Power, Faith or music. */
export function blowChance(scene: Scene, by: Model, arm: Arm, profile: Profile, charge = by.charge): number {
  const hit = { source: "fight", strength: strengthOf(arm, charge), arm } as const;
  const wounds = woundChain(expectation, scene.battle.data, hit, { profile }, 1, 0);
  return profile.effects.pluckToWound ? wounds * pluckChance(scene, by) : wounds;
}

/** What one missile is worth on average, given what a wound on each model or on its mount is worth. No Power or Faith is spent. */
export function shotExpectation(
  scene: Scene,
  shooter: Model,
  arm: Arm,
  target: Model,
  line: readonly InTheWay[],
  worthOf: (wounded: Model, onMount: boolean) => number,
): number {
  const { data, profiles } = scene.battle;
  const hit = { source: "shot", strength: arm.strength, arm } as const;
  function strikes(model: Model): number {
    const onModel = woundChain(expectation, data, hit, model, worthOf(model, false), 0);
    if (!isMounted(model)) return onModel;
    const onMount = woundChain(expectation, data, hit, { profile: profiles[model.mount] }, worthOf(model, true), 0);
    return expectation(RIDER_TEST, onModel, onMount);
  }
  const ends = { onTarget: strikes(target), missed: 0, onOther: (id: number) => strikes(scene.state.figures[id]) };
  return missileChain(expectation, data, missileAt(scene, shooter, arm, target, line), ends);
}
