// The chance of each roll that play makes, for the bots and the board.

import { allowsSong, forType, neededToHit, neededToSave } from "./attack-dice.ts";
import type { AttackType } from "./kinds.ts";
import { neededForMorale } from "./morale.ts";
import type { Battle, Figure, Scene } from "./state.ts";

/** The chance of rolling `needed` or less. */
export function chanceUnder(needed: number, hasReroll: boolean): number {
  return hasReroll ? 1 - ((6 - needed) * (6 - needed)) / 36 : needed / 6;
}

export function hitChance(scene: Scene, attacker: Figure, target: Figure, type: AttackType): number {
  return chanceUnder(neededToHit(scene, attacker, target, type), forType(attacker.profile.modifiers, type).rerollsHits);
}

export function pastCoverChance({ data }: Battle, pieces: number): number {
  return pieces === 0 ? 1 : ((data.values.cover - 1) / 6) ** pieces;
}

export function unsavedChance(scene: Scene, attacker: Figure, target: Figure, type: AttackType): number {
  const { rerollsSaves } = forType(target.profile.modifiers, type);
  return 1 - chanceUnder(neededToSave(scene, attacker, target, type), rerollsSaves);
}

/** The chance that one attack die hits and is not saved, cover aside. */
export function woundChance(scene: Scene, attacker: Figure, target: Figure, type: AttackType): number {
  return hitChance(scene, attacker, target, type) * unsavedChance(scene, attacker, target, type);
}

/** The part of `woundChance` that kills outright. It takes one face of each die, and those always hit and never save. Re-rolls are left out. */
export function songChance(battle: Battle, type: AttackType): number {
  return allowsSong(battle, type) ? 1 / 36 : 0;
}

export function moraleFailChance(figure: Figure): number {
  return 1 - neededForMorale(figure) / 6;
}
