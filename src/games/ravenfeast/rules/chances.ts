// The chance of each roll that play makes, for the bots and the board.

import { allowsSong, COVER_ROLL, neededToHit, neededToSave } from "./attack-dice.ts";
import type { AttackType } from "./kinds.ts";
import { neededForMorale } from "./morale.ts";
import type { Battle, Figure, Scene } from "./state.ts";

const PAST_ONE_PIECE = 1 - (COVER_ROLL.high - COVER_ROLL.low + 1) / 6;

export function hitChance(scene: Scene, attacker: Figure, target: Figure, type: AttackType): number {
  return neededToHit(scene, attacker, target, type) / 6;
}

export function pastCoverChance(pieces: number): number {
  return pieces === 0 ? 1 : PAST_ONE_PIECE ** pieces;
}

export function unsavedChance(scene: Scene, attacker: Figure, target: Figure, type: AttackType): number {
  return 1 - neededToSave(scene, attacker, target, type) / 6;
}

/** The chance that one attack die hits and is not saved, cover aside. */
export function woundChance(scene: Scene, attacker: Figure, target: Figure, type: AttackType): number {
  return hitChance(scene, attacker, target, type) * unsavedChance(scene, attacker, target, type);
}

/** The part of `woundChance` that kills outright. It takes one face of each die, and those always hit and never save. */
export function songChance(battle: Battle, type: AttackType): number {
  return allowsSong(battle, type) ? 1 / 36 : 0;
}

export function moraleFailChance(figure: Figure): number {
  return 1 - neededForMorale(figure) / 6;
}
