// The chances of a fight's dice, with no banner and no Power. They are the exact odds in floating point, and quick
// enough for a forecast.

import { chanceOf } from "./die-chances.ts";
import { attackNeed, CONFIRM, mustConfirm, netHits, parries, parryNeed } from "./fight-roll.ts";
import type { Arm, Profile } from "./profile.ts";

/** The chance of each number of successes, from 0 up. */
type Counts = readonly number[];

/** For each number of parries that pass, the chance of that together with each number of attacks. */
export type Scores = readonly Counts[];

export const NO_DICE: Scores = [[1]];

const ONE_FACE = chanceOf(6);

/** The counts of two independent throws together. */
function together(a: Counts, b: Counts): Counts {
  const counts = new Array<number>(a.length + b.length - 1).fill(0);
  for (let i = 0; i < a.length; i++) for (let j = 0; j < b.length; j++) counts[i + j] += a[i] * b[j];
  return counts;
}

/** `a`, and `weight` times `b`. */
function plus(a: Counts, weight: number, b: Counts): Counts {
  const counts = new Array<number>(Math.max(a.length, b.length));
  for (let i = 0; i < counts.length; i++) counts[i] = (a[i] ?? 0) + weight * (b[i] ?? 0);
  return counts;
}

function repeated(die: Counts, dice: number): Counts {
  return dice <= 0 ? [1] : together(die, repeated(die, dice - 1));
}

/** All that a model's scores depend on. `parry` is 0 without one. */
type Throw = readonly [
  dice: number,
  need: number,
  parry: number,
  confirms: boolean,
  rerollsOne: boolean,
  sixesEarnDice: boolean,
];

function workOut([dice, need, parry, confirms, rerollsOne, sixesEarnDice]: Throw): Scores {
  const success = confirms ? [1 - chanceOf(CONFIRM), chanceOf(CONFIRM)] : [0, 1];
  const plainDie = plus([1 - chanceOf(need)], chanceOf(need), success);
  const afterSix = sixesEarnDice ? plainDie : [1];
  const die = plus(plus(plainDie, -ONE_FACE, success), ONE_FACE, together(success, afterSix));
  const thrown = repeated(die, dice);
  const withNoOne = repeated(plus(die, -ONE_FACE, [1]), dice);
  // A 1 scored nothing, so rolling it again is the same as rolling one more die.
  const attacks = rerollsOne ? plus(withNoOne, 1, together(plus(thrown, -1, withNoOne), die)) : thrown;
  if (parry === 0) return [attacks];
  const parried = plus([chanceOf(parry) - ONE_FACE], ONE_FACE, afterSix);
  return [together(attacks, [1 - chanceOf(parry)]), together(attacks, parried)];
}

/** A model's scores, with the mean and variance of its attacks and the chance of its parry. */
interface DiceChances {
  readonly scores: Scores;
  readonly mean: number;
  readonly variance: number;
  readonly parried: number;
}

function summarised(scores: Scores): DiceChances {
  const attacks = scores.reduce((sum, counts) => plus(sum, 1, counts));
  const mean = attacks.reduce((sum, chance, count) => sum + chance * count, 0);
  const variance = attacks.reduce((sum, chance, count) => sum + chance * (count - mean) ** 2, 0);
  return { scores, mean, variance, parried: scores.at(1)?.reduce((sum, chance) => sum + chance) ?? 0 };
}

const known = new Map<number, DiceChances>();

export function diceChances(profile: Profile, arm: Arm, dice: number): DiceChances {
  const { rerollsAttackOfOne, sixesEarnDice } = arm.effects;
  const need = attackNeed(profile, arm);
  const parry = parries(arm) ? parryNeed(profile) : 0;
  const confirms = mustConfirm(profile, arm);
  const flags = Number(confirms) * 4 + Number(rerollsAttackOfOne) * 2 + Number(sixesEarnDice);
  const key = ((dice * 8 + need) * 8 + parry) * 8 + flags;
  let chances = known.get(key);
  if (!chances) {
    chances = summarised(workOut([dice, need, parry, confirms, rerollsAttackOfOne, sixesEarnDice]));
    known.set(key, chances);
  }
  return chances;
}

/** Friends in a fight add their dice together. */
export function pooled(a: Scores, b: Scores): Scores {
  if (a === NO_DICE) return b;
  const scores: Counts[] = [];
  for (let i = 0; i < a.length; i++)
    for (let j = 0; j < b.length; j++) scores[i + j] = plus(scores[i + j] ?? [], 1, together(a[i], b[j]));
  return scores;
}

/** For each side, its chance of winning by each number of Hits. `onDraw` is as `drawWinner` gives it. */
export function hitsBetween(own: Scores, theirs: Scores, onDraw: number): [Counts, Counts] {
  const [won, lost] = [own, theirs].map((scores) => new Array<number>(scores[scores.length - 1].length).fill(0));
  for (let parried = 0; parried < own.length; parried++) {
    for (let enemyParried = 0; enemyParried < theirs.length; enemyParried++) {
      const ours = own[parried];
      const others = theirs[enemyParried];
      for (let attacks = 0; attacks < ours.length; attacks++) {
        for (let enemyAttacks = 0; enemyAttacks < others.length; enemyAttacks++) {
          const hits = netHits(attacks, parried, enemyAttacks, enemyParried);
          const lead = hits || onDraw;
          if (lead !== 0) (lead > 0 ? won : lost)[Math.abs(hits)] += ours[attacks] * others[enemyAttacks];
        }
      }
    }
  }
  return [won, lost];
}
