// The dice that a model throws in a fight, and how two sides' dice are compared. These read only profiles, so the
// procedures, the exact odds and the bots' forecasts share them.

import { rankedBy } from "../../../arrays/ranking.ts";
import type { Arm, Profile } from "./profile.ts";

/** What a model's place in a fight adds to its Attacks. */
export interface Advantages {
  readonly onset: "none" | "joined" | "started";
  readonly higher: boolean;
  readonly supported: boolean;
}

export function attackDiceOf({ attacks }: Profile, { effects }: Arm, { onset, higher, supported }: Advantages): number {
  const forOnset = onset === "started" ? effects.attacksWhenStarting : Number(onset === "joined");
  return attacks + forOnset + Number(higher) + Number(supported);
}

/** To hit or parry, a natural 6 always passes and a natural 1 always fails. */
export function withinTheDie(need: number): number {
  return Math.min(Math.max(need, 2), 6);
}

export function attackNeed({ fighting }: Profile, { effects }: Arm): number {
  return withinTheDie(fighting - effects.attackBonus);
}

export function parries({ effects }: Arm): boolean {
  return effects.parries && !effects.cannotParry;
}

export function parryNeed({ fighting }: Profile): number {
  return withinTheDie(fighting);
}

/** Where a penalty would make an attack need more than 6, each 6 is rolled again and needs this. */
export const CONFIRM = 4;

export function mustConfirm({ fighting }: Profile, { effects }: Arm): boolean {
  return effects.attackBonus < 0 && fighting - effects.attackBonus > 6;
}

/** The indexes of the dice that have failed, those nearest to passing first. */
export function failedDice(dice: readonly number[], needs: readonly number[]): number[] {
  const failed = needs.map((_, die) => die).filter((die) => dice[die] < needs[die]);
  return rankedBy(failed, (die) => dice[die] - needs[die]);
}

/** The die for a free re-roll: the worst, as the least use to Power, unless a 1 will have a re-roll of its own. */
export function dieToReroll(
  dice: readonly number[],
  needs: readonly number[],
  rerollsOne: boolean,
): number | undefined {
  return failedDice(dice, needs).at(rerollsOne ? 0 : -1);
}

/** The first side's Hits, or minus the second's: parries cancel attacks, and then attacks cancel each other. */
export function netHits(attacks: number, parried: number, enemyAttacks: number, enemyParried: number): number {
  return Math.max(attacks - enemyParried, 0) - Math.max(enemyAttacks - parried, 0);
}

/** 1 if the first side wins a fight with no Hits either way, -1 if the second does, and 0 if it stays drawn. */
export function drawWinner(first: readonly Profile[], second: readonly Profile[]): number {
  const winsDraws = (side: readonly Profile[]): number => Number(side.some(({ effects }) => effects.winsDraws));
  return winsDraws(first) - winsDraws(second);
}

/** A loser who cannot retreat takes each Hit this many times. */
export const HITS_WHEN_BLOCKED = 2;

/** `charge` is the Strength that the bearer's charge adds. */
export function strengthOf({ strength, effects }: Arm, charge: number): number {
  return strength + (effects.charges ? charge : 0);
}

export function throwsRiders({ effects }: Arm, charge: number): boolean {
  return effects.throwsRiders || (effects.charges && charge > 0);
}
