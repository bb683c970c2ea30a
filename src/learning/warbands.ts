import { range } from "d3-array";
import type { UnnamedRecruit } from "../games/common/recruiter.ts";
import { partOf, rulesetOf } from "../games/index.ts";
import { warbandCost } from "../rules/ruleset.ts";
import { pick, type Random } from "../state/random.ts";
import type { Warband } from "../state/warband.ts";

const TRIES = 80;

/** A new warband of up to so many points, with the leader of one of `sources` and a mix of troops, some refitted. It may be illegal. */
export function mixedWarband(sources: readonly Warband[], points: number, data: unknown, random: Random): Warband {
  const { ruleset, list, figures } = pick(random, sources);
  const { muster } = rulesetOf(ruleset);
  const sameList = sources.filter((source) => source.list === list);
  const recruiter = partOf(ruleset, "recruiter");
  const stock = recruiter.stock(list, data).filter((figure) => !recruiter.leads(figure, data));
  const isRefitted = random.below(2) === 0;
  const troops = Array.from({ length: 3 + random.below(4) }, () => {
    const troop = pick(random, random.below(4) === 0 ? stock : pick(random, sameList).figures);
    const refits = isRefitted ? random.below(4) : 0;
    return range(refits).reduce((figure) => recruiter.mutated(figure, data, random, true), troop as UnnamedRecruit);
  });
  const withRecruit = (band: Warband, recruit: UnnamedRecruit): Warband => ({
    ...band,
    figures: [...band.figures, { ...recruit, name: `${recruit.troop ?? "figure"} ${band.figures.length + 1}` }],
  });
  const breachesOf = (band: Warband): number => muster.breaches(band, data).length;
  let warband = withRecruit({ ruleset, list, name: "Mixed", description: "", figures: [] }, figures[0]);
  for (let tries = 0; tries < TRIES; tries++) {
    const larger = withRecruit(warband, pick(random, troops));
    if (warbandCost(muster, larger, data) <= points && breachesOf(larger) <= breachesOf(warband)) warband = larger;
  }
  return warband;
}
