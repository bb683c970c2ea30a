// How new warbands are thought of, and how one is changed a little. The depot makes each of them legal.

import { keyOf, type UnnamedRecruit } from "../../games/common/recruiter.ts";
import { pick, type Random } from "../../state/random.ts";
import type { Warband } from "../../state/warband.ts";
import { type BuildConstraints, costOf, recruiterOf } from "./constraints.ts";
import type { WarbandRepairer } from "./repair.ts";

/** As many of a figure as a sum buys, and at least one. */
function bought(repairer: WarbandRepairer, figure: UnnamedRecruit, sum: number): UnnamedRecruit[] {
  const count = Math.round(sum / Math.max(costOf(repairer.terms, [figure]), 1));
  return Array.from({ length: Math.min(Math.max(count, 1), 30) }, () => figure);
}

/** A leader, and equal shares of a few troops. */
export function invented(repairer: WarbandRepairer, random: Random): Warband | undefined {
  const leaders = repairer.stock.filter((figure) => repairer.leads(figure));
  const followers = repairer.stock.filter((figure) => !repairer.leads(figure));
  const leader = leaders.length > 0 ? [pick(random, leaders)] : [];
  const kinds = followers.length > 0 ? 1 + random.below(4) : 0;
  const share = (repairer.terms.points - costOf(repairer.terms, leader)) / kinds;
  const troops = Array.from({ length: kinds }, () => bought(repairer, pick(random, followers), share));
  return repairer.muster([...leader, ...troops.flat()], random) ?? repairer.muster([], random);
}

export function changed(repairer: WarbandRepairer, { figures }: Warband, random: Random): Warband | undefined {
  const one = pick(random, figures);
  const like = figures.filter((figure) => keyOf(figure) === keyOf(one));
  const some = like.slice(0, pick(random, [1, like.length, like.length, 1 + random.below(like.length)]));
  const rest: UnnamedRecruit[] = figures.filter((figure) => !some.includes(figure));
  const refitted = repairer.refitted(one, random);
  if (keyOf(refitted) !== keyOf(one) && random.below(3) > 0)
    return repairer.muster([...rest, ...some.map(() => refitted)], random);
  // A leader gives way only to a leader.
  const others = [...repairer.stock, ...figures, ...figures].filter(
    (figure) => repairer.leads(figure) === repairer.leads(one),
  );
  const other = pick(random, others);
  return repairer.muster(
    [...rest, ...(repairer.leads(one) ? [other] : bought(repairer, other, costOf(repairer.terms, some)))],
    random,
  );
}

/** What a warband's points are spent on. */
export function billOf(terms: BuildConstraints, { figures }: Warband): Map<string, number> {
  const bill = new Map<string, number>();
  for (const [item, cost] of figures.flatMap((figure) => recruiterOf(terms).bill(figure, terms.data))) {
    bill.set(item, (bill.get(item) ?? 0) + cost);
  }
  return bill;
}

/** The share of the points that would have to be spent otherwise, to turn one warband into another. */
export function differenceBetween(terms: BuildConstraints, one: Warband, other: Warband): number {
  const bills = [one, other].map((warband) => billOf(terms, warband));
  const items = new Set(bills.flatMap((bill) => [...bill.keys()]));
  const moved = [...items].reduce(
    (sum, item) => sum + Math.abs((bills[0].get(item) ?? 0) - (bills[1].get(item) ?? 0)),
    0,
  );
  return moved / 2 / terms.points;
}
