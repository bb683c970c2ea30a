// One model's dice in a fight: rolled, re-rolled, added to, raised and confirmed, in the game's order.

import { certain, type Distribution, flatMapped, memoize, rolled } from "../../common/distribution.ts";
import {
  attackDiceOf,
  attackNeed,
  CONFIRM,
  dieToReroll,
  mustConfirm,
  parries,
  parryNeed,
} from "../rules/fight-roll.ts";
import type { Arm } from "../rules/profile.ts";
import type { Fighter } from "./fighter.ts";

/** The faces rolled, lowest first. Faces that play alike are shown as one, to keep the cases few. */
interface Dice {
  readonly attacks: readonly number[];
  readonly parry?: number;
}

/** Dice that only Power can still change. */
export interface Hand {
  readonly passes: number;
  /** The Power that each further attack would cost, cheapest first, as far as it can be paid. */
  readonly costs: readonly number[];
  /** 0 for a parry that has passed; left out for one that cannot. */
  readonly parryCost?: number;
}

export interface Score {
  readonly attacks: number;
  readonly parries: number;
  /** What is left for the rolls to come. */
  readonly power: number;
}

/** Each way that the first throw can fall, as the hands that re-rolls and extra dice can make of it. */
export function throwsOf(fighter: Fighter, arm: Arm): Distribution<Distribution<Hand>> {
  const { profile, power, underBanner } = fighter;
  const [toHit, toParry] = [attackNeed(profile, arm), parryNeed(profile)];
  const { sixesEarnDice, rerollsAttackOfOne } = arm.effects;

  function shown(die: number, need: number): number {
    if (die >= need) return sixesEarnDice && die === 6 ? 6 : need;
    return underBanner || need - die <= power ? die : Math.min(die, rerollsAttackOfOne ? 2 : 1);
  }
  const withAttack = (dice: Dice, die: number): Dice => ({
    ...dice,
    attacks: [...dice.attacks, shown(die, toHit)].sort(),
  });
  const withParry = (dice: Dice, die: number): Dice => ({ ...dice, parry: shown(die, toParry) });
  const attackAgain = (dice: Dice, die: number): Distribution<Dice> =>
    rolled({ ...dice, attacks: dice.attacks.toSpliced(die, 1) }, 1, withAttack);

  function afterBanner(dice: Dice): Distribution<Dice> {
    const { attacks, parry = toParry } = dice;
    const needs = [...attacks.map(() => toHit), toParry];
    const die = underBanner ? dieToReroll([...attacks, parry], needs, rerollsAttackOfOne) : undefined;
    if (die === undefined) return certain(dice);
    return die === attacks.length ? rolled(dice, 1, withParry) : attackAgain(dice, die);
  }

  function counted(hand: Hand, die: number): Hand {
    if (die >= toHit) return { ...hand, passes: hand.passes + 1 };
    let total = 0;
    const costs = [...hand.costs, toHit - die].sort().filter((cost) => {
      total += cost;
      return total <= power;
    });
    return { ...hand, costs };
  }
  const withExtraDice = memoize((hand: Hand, extra: number) => rolled(hand, extra, counted));

  function finished({ attacks, parry }: Dice): Distribution<Hand> {
    const short = parry === undefined ? Infinity : Math.max(toParry - parry, 0);
    const hand = attacks.reduce(counted, { passes: 0, costs: [], parryCost: short <= power ? short : undefined });
    return withExtraDice(hand, sixesEarnDice ? [...attacks, parry].filter((die) => die === 6).length : 0);
  }

  const afterRerollOfOne = memoize((dice: Dice) =>
    flatMapped(rerollsAttackOfOne && dice.attacks[0] === 1 ? attackAgain(dice, 0) : certain(dice), finished),
  );
  const attacks = rolled<Dice>({ attacks: [] }, attackDiceOf(profile, arm, fighter.advantages), withAttack);
  const thrown = flatMapped(attacks, (dice) => rolled(dice, Number(parries(arm)), withParry));
  return flatMapped(thrown, (dice) => certain(flatMapped(afterBanner(dice), afterRerollOfOne)));
}

/** Each way to spend Power on a hand, spending none first. */
export function spendingsOf({ passes, costs, parryCost }: Hand, power: number): Score[] {
  const starts = [{ attacks: passes, parries: Number(parryCost === 0), power }];
  if (parryCost) starts.push({ attacks: passes, parries: 1, power: power - parryCost });
  return starts.flatMap((start) => {
    const scores = [start];
    for (const cost of costs) {
      const last = scores[scores.length - 1];
      if (cost <= last.power) scores.push({ ...last, attacks: last.attacks + 1, power: last.power - cost });
    }
    return scores;
  });
}

export function confirmed(score: Score, { profile }: Fighter, arm: Arm): Distribution<Score> {
  if (!mustConfirm(profile, arm)) return certain(score);
  return rolled({ ...score, attacks: 0 }, score.attacks, (sofar, die) => ({
    ...sofar,
    attacks: sofar.attacks + Number(die >= CONFIRM),
  }));
}
