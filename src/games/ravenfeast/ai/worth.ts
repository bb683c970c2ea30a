// What an attack is worth to a bot, in points.

import { NONE } from "../../../state/game-state.ts";
import { attackDice } from "../rules/attack-dice.ts";
import { pastCoverChance, songChance, woundChance } from "../rules/chances.ts";
import type { AttackType } from "../rules/kinds.ts";
import type { Figure, Scene } from "../rules/state.ts";

/** What a carrier's death adds to its worth. */
export const LOOT_WORTH = 60;

/** What taking one Wound from a figure is worth. A last Wound counts for most: it ends the figure's attacks. */
export function woundWorth({ profile, wounds, marker, fleeing }: Figure): number {
  const whole = profile.cost * (profile.lossShakesSide ? 1.4 : 1) + (marker === NONE ? 0 : LOOT_WORTH);
  return (whole / Math.max(wounds, 1)) * (fleeing ? 0.6 : 1);
}

function attackWorth(scene: Scene, attacker: Figure, target: Figure, type: AttackType): number {
  const dice = attackDice(attacker.profile, type);
  const left = Math.max(target.wounds, 1);
  const wounds = dice * woundChance(scene, attacker, target, type);
  // With more dice than the target has Wounds, some are wasted: two even chances kill three times in four.
  const useful = dice > left ? wounds * (1 - wounds / (2 * dice * left)) : wounds;
  const bySong = left === 1 ? 0 : dice * songChance(scene.battle, type) * (left - 1);
  return (useful + bySong) * woundWorth(target);
}

export function strikeWorth(scene: Scene, attacker: Figure, target: Figure, type: AttackType = "strike"): number {
  return attacker.fleeing ? 0 : attackWorth(scene, attacker, target, type);
}

/** `cover` is the number of pieces in the way. */
export function shotWorth(scene: Scene, shooter: Figure, target: Figure, cover: number): number {
  return attackWorth(scene, shooter, target, "shoot") * pastCoverChance(scene.battle, cover);
}

/** Roughly the chance that a figure outlives the attacks already declared on it. If it does not, more are wasted. */
export function survivalChance(scene: Scene, target: Figure): number {
  let expected = 0;
  for (const { attacker: id, target: victim, type, dice } of scene.state.declared) {
    if (victim !== target.id) continue;
    expected += dice * woundChance(scene, scene.state.figures[id], target, type);
  }
  const load = expected / target.wounds;
  return target.wounds === 1 ? 1 / (1 + load + load * load) : 1 / (1 + load * load);
}
