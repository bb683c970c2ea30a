// The chances of single dice, and of the chains that they make.
import type { FeudalData } from "./data.ts";
import type { Arm } from "./profile.ts";
import { type Branch, type Hit, toWoundChain } from "./roll-chains.ts";

/** The chance that one die comes up `need` or more. */
export function chanceOf(need: number): number {
  return Math.max(7 - need, 0) / 6;
}

const TWO_DICE_UNDER = [0, 0, 0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36].map((ways) => ways / 36);

/** The chance that two dice come to less than a total. */
export function chanceUnder(total: number): number {
  return TWO_DICE_UNDER[Math.min(Math.max(total, 0), 13)];
}

/** What a die is worth on average, given what passing and failing are worth. No Power is spent. */
export const expectation: Branch<number> = ({ need, reroll }, pass, fail) => {
  const once = chanceOf(need);
  const chance = reroll ? once * (2 - once) : once;
  return chance * pass + (1 - chance) * fail;
};

/** By the chart, before any save. */
export function woundChance(
  data: FeudalData,
  strength: number,
  grit: number,
  source: Hit["source"],
  arm?: Arm,
): number {
  return toWoundChain(expectation, data, { source, strength, arm }, grit, 1, 0);
}
