// How new warbands are thought of, and how one is changed a little. The depot makes each of them legal.

import { type Figure, keyOf } from "../../games/common/recruiter.ts";
import { pick, type Random } from "../../state/random.ts";
import type { Warband } from "../../state/warband.ts";
import { costOf, recruiterOf, type Terms } from "./constraints.ts";
import type { Depot } from "./repair.ts";

/** As many of a figure as a sum buys, and at least one. */
function bought(depot: Depot, figure: Figure, sum: number): Figure[] {
  const count = Math.round(sum / Math.max(costOf(depot.terms, [figure]), 1));
  return Array.from({ length: Math.min(Math.max(count, 1), 30) }, () => figure);
}

/** A leader, and equal shares of a few troops. */
export function invented(depot: Depot, random: Random): Warband | undefined {
  const leaders = depot.stock.filter((figure) => depot.leads(figure));
  const followers = depot.stock.filter((figure) => !depot.leads(figure));
  const leader = leaders.length > 0 ? [pick(random, leaders)] : [];
  const kinds = followers.length > 0 ? 1 + random.below(4) : 0;
  const share = (depot.terms.points - costOf(depot.terms, leader)) / kinds;
  const troops = Array.from({ length: kinds }, () => bought(depot, pick(random, followers), share));
  return depot.muster([...leader, ...troops.flat()], random) ?? depot.muster([], random);
}

export function changed(depot: Depot, { figures }: Warband, random: Random): Warband | undefined {
  const one = pick(random, figures);
  const like = figures.filter((figure) => keyOf(figure) === keyOf(one));
  const some = like.slice(0, pick(random, [1, like.length, like.length, 1 + random.below(like.length)]));
  const rest: Figure[] = figures.filter((figure) => !some.includes(figure));
  const refitted = depot.refitted(one, random);
  if (keyOf(refitted) !== keyOf(one) && random.below(3) > 0)
    return depot.muster([...rest, ...some.map(() => refitted)], random);
  // A leader gives way only to a leader.
  const others = [...depot.stock, ...figures, ...figures].filter((figure) => depot.leads(figure) === depot.leads(one));
  const other = pick(random, others);
  return depot.muster(
    [...rest, ...(depot.leads(one) ? [other] : bought(depot, other, costOf(depot.terms, some)))],
    random,
  );
}

/** What a warband's points are spent on. */
export function billOf(terms: Terms, { figures }: Warband): Map<string, number> {
  const bill = new Map<string, number>();
  for (const [item, cost] of figures.flatMap((figure) => recruiterOf(terms).bill(figure, terms.data))) {
    bill.set(item, (bill.get(item) ?? 0) + cost);
  }
  return bill;
}

/** The share of the points that would have to be spent otherwise, to turn one warband into another. */
export function differenceBetween(terms: Terms, one: Warband, other: Warband): number {
  const bills = [one, other].map((warband) => billOf(terms, warband));
  const items = new Set(bills.flatMap((bill) => [...bill.keys()]));
  const moved = [...items].reduce(
    (sum, item) => sum + Math.abs((bills[0].get(item) ?? 0) - (bills[1].get(item) ?? 0)),
    0,
  );
  return moved / 2 / terms.points;
}
