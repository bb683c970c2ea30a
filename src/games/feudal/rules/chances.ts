// What each roll of combat needs. These read only profiles, so odds can be worked out with no game.
import type { FeudalData } from "./data.ts";
import type { Arm, Profile } from "./profile.ts";

/** To hit or parry, a natural 6 always passes and a natural 1 always fails. */
function withinTheDie(need: number): number {
  return Math.min(Math.max(need, 2), 6);
}

function isUnwieldy(profile: Profile, arm: Arm): boolean {
  return arm.rules.includes("cumbersome") && !profile.skills.includes("colossus");
}

export function attackNeed(profile: Profile, arm: Arm): number {
  return withinTheDie(profile.fighting + (isUnwieldy(profile, arm) ? 1 : 0));
}

/** A 6 with a cumbersome weapon at Fighting 6+ must be confirmed on this. */
export const CONFIRM = 4;

export function mustConfirm(profile: Profile, arm: Arm): boolean {
  return profile.fighting >= 6 && isUnwieldy(profile, arm);
}

export function parries(profile: Profile, arm: Arm): boolean {
  return profile.shield && !arm.rules.includes("two-handed");
}

export function parryNeed(profile: Profile): number {
  return withinTheDie(profile.fighting);
}

export function shotNeed(profile: Profile): number {
  return withinTheDie(profile.shooting - (profile.skills.includes("sharpshooter") ? 1 : 0));
}

export type Manner = "fight" | "shot" | "fall";

const POWERFUL = 4;

/** The rolls that a hit needs to wound, one after the other; undefined if it cannot. */
export function woundNeeds(
  data: FeudalData,
  strength: number,
  grit: number,
  manner: Manner,
  by?: Profile,
): readonly number[] | undefined {
  const needs: readonly number[] | undefined = data.woundChart[Math.max(grit - strength + 2, 0)];
  if (manner === "fight" && by?.skills.includes("powerful")) return [Math.min(needs?.[0] ?? POWERFUL, POWERFUL)];
  if (manner === "shot" && by?.skills.includes("deadeye")) return needs?.map((need) => Math.max(need - 1, 1));
  return needs;
}

/** The chance that one die comes up `need` or more. */
export function chanceOf(need: number): number {
  return (7 - need) / 6;
}

export function woundChance(data: FeudalData, strength: number, grit: number, manner: Manner, by?: Profile): number {
  const needs = woundNeeds(data, strength, grit, manner, by);
  return needs ? needs.reduce((chance, need) => chance * chanceOf(need), 1) : 0;
}

/** The first side's Hits, or minus the second's: parries cancel attacks, and then attacks cancel each other. */
export function netHits(attacks: number, parried: number, enemyAttacks: number, enemyParried: number): number {
  return Math.max(attacks - enemyParried, 0) - Math.max(enemyAttacks - parried, 0);
}
