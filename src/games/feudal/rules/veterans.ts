import { type FeudalData, lineOf, type Stats } from "./data.ts";
import { STAT_NAMES } from "./troops.ts";

/** Each step better costs twice the one before, since a few more would make a model all but invulnerable. */
function priceOfSteps(steps: number, price: number): number {
  return steps >= 0 ? ((1 << steps) - 1) * price : (steps * price) / 2;
}

/** What a veteran's own numbers add to its troop's price. Worse ones take off half of that price at most. */
export function veteranCost(stats: Stats, data: FeudalData): number {
  if (!stats.veteran) return 0;
  const [line, troop, prices] = [lineOf(stats, data), data.troops[stats.troop], data.veteranPrices];
  const inches = line.move - data.footMove;
  let total = (inches >= 0 ? inches : inches / 2) * prices.move;
  for (const stat of STAT_NAMES) {
    const isRoll = stat === "shooting" || stat === "fighting";
    total += priceOfSteps(isRoll ? troop[stat] - line[stat] : line[stat] - troop[stat], prices[stat]);
  }
  return Math.ceil(Math.max(total, -troop.cost / 2));
}
