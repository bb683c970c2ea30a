import { rulesetOf } from "../games/index.ts";
import { warbandCost } from "../rules/ruleset.ts";
import { pick, type Random } from "../state/random.ts";
import { type Recruit, troopOf, type Warband } from "../state/warband.ts";

const TRIES = 80;

/** A new warband of up to so many points, with the leader of one of `sources` and a mix of their troops. It may be illegal. */
export function mixedWarband(sources: readonly Warband[], points: number, data: unknown, random: Random): Warband {
  const { ruleset, list, figures } = pick(random, sources);
  const { muster } = rulesetOf(ruleset);
  const sameList = sources.filter((source) => source.list === list);
  const troops = Array.from({ length: 3 + random.below(4) }, () => pick(random, pick(random, sameList).figures));
  const withRecruit = (band: Warband, recruit: Recruit): Warband => ({
    ...band,
    figures: [...band.figures, { ...recruit, name: `${troopOf(recruit)} ${band.figures.length + 1}` }],
  });
  const breachesOf = (band: Warband): number => muster.breaches(band, data).length;
  let warband = withRecruit({ ruleset, list, name: "Mixed", description: "", figures: [] }, figures[0]);
  for (let tries = 0; tries < TRIES; tries++) {
    const larger = withRecruit(warband, pick(random, troops));
    if (warbandCost(muster, larger, data) <= points && breachesOf(larger) <= breachesOf(warband)) warband = larger;
  }
  return warband;
}
