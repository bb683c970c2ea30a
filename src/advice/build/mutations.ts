// Random warbands and mutations, for the search. The repairer makes each of them legal.

import { rollup, sum } from "d3-array";
import { keyOf, type UnnamedRecruit } from "../../games/common/recruiter.ts";
import { type BuildConstraints, recruiterOf } from "../../refitting/constraints.ts";
import type { WarbandRepairer } from "../../refitting/repair.ts";
import { pick, type Random } from "../../state/random.ts";
import type { Warband } from "../../state/warband.ts";

/** As many of a figure as a budget buys, and at least one. */
function bought(repairer: WarbandRepairer, figure: UnnamedRecruit, budget: number): UnnamedRecruit[] {
  const count = Math.round(budget / Math.max(repairer.costOf([figure]), 1));
  return Array.from({ length: Math.min(Math.max(count, 1), 30) }, () => figure);
}

/** A leader, and equal shares of a few troops. */
export function randomWarband(repairer: WarbandRepairer, random: Random): Warband | undefined {
  const leaders = repairer.stock.filter(repairer.leads);
  const followers = repairer.stock.filter((figure) => !repairer.leads(figure));
  const leader = leaders.length > 0 ? [pick(random, leaders)] : [];
  const kinds = followers.length > 0 ? 1 + random.below(4) : 0;
  const share = (repairer.constraints.points - repairer.costOf(leader)) / kinds;
  const troops = Array.from({ length: kinds }, () => bought(repairer, pick(random, followers), share));
  return repairer.build([...leader, ...troops.flat()], random) ?? repairer.build([], random);
}

export function mutated(repairer: WarbandRepairer, { figures }: Warband, random: Random): Warband | undefined {
  const one = pick(random, figures);
  const like = figures.filter((figure) => keyOf(figure) === keyOf(one));
  const some = like.slice(0, pick(random, [1, like.length, like.length, 1 + random.below(like.length)]));
  const rest: UnnamedRecruit[] = figures.filter((figure) => !some.includes(figure));
  const refitted = repairer.refitted(one, random);
  if (keyOf(refitted) !== keyOf(one) && random.below(3) > 0)
    return repairer.build([...rest, ...some.map(() => refitted)], random);
  // A leader gives way only to a leader.
  const others = [...repairer.stock, ...figures, ...figures].filter(
    (figure) => repairer.leads(figure) === repairer.leads(one),
  );
  const other = pick(random, others);
  const replacements = repairer.leads(one) ? [other] : bought(repairer, other, repairer.costOf(some));
  return repairer.build([...rest, ...replacements], random);
}

/** What a warband's points are spent on. */
export function spendingByItem(constraints: BuildConstraints, { figures }: Warband): Map<string, number> {
  const items = figures.flatMap((figure) => recruiterOf(constraints).itemisedCost(figure, constraints.data));
  return rollup(
    items,
    (alike) => sum(alike, ([, cost]) => cost),
    ([item]) => item,
  );
}

/** The share of the points that would have to be spent otherwise, to turn one warband into another. */
export function differenceBetween(constraints: BuildConstraints, one: Warband, other: Warband): number {
  const bills = [one, other].map((warband) => spendingByItem(constraints, warband));
  const items = new Set(bills.flatMap((bill) => [...bill.keys()]));
  const moved = sum(items, (item) => Math.abs((bills[0].get(item) ?? 0) - (bills[1].get(item) ?? 0)));
  return moved / 2 / constraints.points;
}
