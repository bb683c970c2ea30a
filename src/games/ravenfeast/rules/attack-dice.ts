// The dice of an attack, and what each needs. Play, the exact odds and the bots' forecasts all ask here.

import { beyondFace, FRONT, opposite } from "../../../geometry/arc.ts";
import { crosses } from "../../../table/ground.ts";
import { heightAt } from "../../../table/surface.ts";
import { MAX_RATING } from "./data.ts";
import { inShieldwall } from "./figures.ts";
import type { AttackType } from "./kinds.ts";
import type { Profile } from "./profile.ts";
import type { Battle, Figure, Scene } from "./state.ts";

interface AttackRule {
  /** It is made hand to hand, so it tests Melee and can come from behind. */
  readonly melee: boolean;
  /** It rolls a die for each Attack, and not just one. */
  readonly allAttacks: boolean;
  /** Which of the target's defences count against it. */
  readonly cover: boolean;
  readonly armour: boolean;
  readonly shieldwall: boolean;
  /** It can bring a death worthy of a song. */
  readonly song: boolean;
}

export const ATTACK_RULES: Readonly<Record<AttackType, AttackRule>> = {
  shoot: { melee: false, allAttacks: false, cover: true, armour: true, shieldwall: true, song: true },
  strike: { melee: true, allAttacks: true, cover: false, armour: true, shieldwall: true, song: true },
  "free-attack": { melee: true, allAttacks: false, cover: false, armour: false, shieldwall: false, song: false },
  fireball: { melee: false, allAttacks: false, cover: false, armour: true, shieldwall: false, song: false },
  paranoia: { melee: true, allAttacks: true, cover: false, armour: true, shieldwall: false, song: false },
};

/** The two common types are named, since V8 is slow to look up a key that keeps changing. */
export function forType<T>(table: Readonly<Record<AttackType, T>>, type: AttackType): T {
  return type === "strike" ? table.strike : type === "shoot" ? table.shoot : table[type];
}

export function allowsSong({ options }: Battle, type: AttackType): boolean {
  return options.song && forType(ATTACK_RULES, type).song;
}

export function isSong(battle: Battle, type: AttackType, hitDie: number, saveDie: number): boolean {
  return hitDie === 1 && saveDie === 6 && allowsSong(battle, type);
}

export function attackDice({ attacks, modifiers }: Profile, type: AttackType): number {
  return Math.max((forType(ATTACK_RULES, type).allAttacks ? attacks : 1) + forType(modifiers, type).dice, 1);
}

/** What a figure needs to hit, with so much added for where it stands. */
export function hitValue(profile: Profile, type: AttackType, bonus = 0): number {
  const value = forType(ATTACK_RULES, type).melee ? profile.melee : profile.shooting;
  if (value === 0) return 0;
  return clamp(clamp(value + bonus, 1) + forType(profile.modifiers, type).hit, 1);
}

export function neededToHit(scene: Scene, attacker: Figure, target: Figure, type: AttackType): number {
  const bonus = forType(ATTACK_RULES, type).melee
    ? -meleePenalty(scene, attacker, target)
    : Number(isAbove(scene, attacker, target));
  return hitValue(attacker.profile, type, bonus);
}

/** What a figure needs to save, with its Armour as it is where it stands, and the attacker's modifier. */
export function saveValue(profile: Profile, type: AttackType, armour = profile.armour, modifier = 0): number {
  return clamp(armour + forType(profile.modifiers, type).ownSave + modifier, 0);
}

/** What a figure needs to save one hit; 0 if it has no save. */
export function neededToSave({ battle }: Scene, attacker: Figure, target: Figure, type: AttackType): number {
  const rule = forType(ATTACK_RULES, type);
  if (!rule.armour) return 0;
  let { armour } = target.profile;
  if (rule.shieldwall && isSheltered(target, attacker)) armour = clamp(armour + battle.data.values.wallBonus, 1);
  if (rule.melee && battle.options.flanks && isStruckFromBehind(target, attacker)) armour = clamp(armour - 1, 1);
  return saveValue(target.profile, type, armour, forType(attacker.profile.modifiers, type).targetSave);
}

/** Whether a shieldwall stands between a member and an attacker. It protects its front only. */
export function isSheltered(target: Figure, attacker: Figure): boolean {
  return inShieldwall(target) && beyondFace(target.base, FRONT, attacker.base) > 1e-9;
}

function isStruckFromBehind(target: Figure, attacker: Figure): boolean {
  return beyondFace(target.base, opposite(target.front), attacker.base) > 1e-9;
}

function isAbove({ battle: { ground, options } }: Scene, figure: Figure, other: Figure): boolean {
  const height = options.hills ? heightAt(ground, figure.base) : 0;
  return height > 0 && height > heightAt(ground, other.base);
}

function meleePenalty(scene: Scene, attacker: Figure, target: Figure): number {
  const { options, ground } = scene.battle;
  let penalty = isAbove(scene, target, attacker) ? 1 : 0;
  if (options.flanks) {
    if (
      ground.obstacles
        .near(attacker.base, target.base, 0)
        .some((obstacle) => crosses(obstacle, attacker.base, target.base))
    )
      penalty++;
    if (attacker.foes.length >= 2) penalty++;
  }
  return penalty;
}

function clamp(value: number, least: number): number {
  return Math.min(Math.max(value, least), MAX_RATING);
}
