import { group, sum } from "d3-array";
import type { Observation } from "../ratings/bradley-terry.ts";
import type { Stratum } from "../ratings/moments.ts";
import { merged, scoreFromStrata } from "../ratings/moments.ts";
import type { Viewpoint } from "./tally.ts";
import { asEntrant } from "./tally.ts";

/** A score with the luck of the dice taken out, and its 95% interval. */
export interface Adjusted {
  readonly score: number;
  readonly low: number;
  readonly high: number;
}

/** What a report says of it. */
export const LUCK_SENTENCE =
  "The adjusted score and the ratings have the luck of the dice taken out: at each roll, what it gained or lost against an average one.";

function stratumIn({ games, times, luck }: Observation, viewpoint: Viewpoint): Stratum {
  const played = sum(games, viewpoint);
  const signs = games.map((game) => (viewpoint({ ...game, result: 1 }) === 1 ? 1 : -1));
  const total = sum(signs, (sign, game) => sign * (luck?.sums[game] ?? 0));
  const squares = sum(signs, (sign, one) =>
    sum(signs, (also, other) => sign * also * (luck?.products[one][other] ?? 0)),
  );
  return {
    samples: times,
    games: times * games.length,
    points: times * played - total,
    squares: times * played * played - 2 * played * total + squares,
  };
}

function strataOf(observations: readonly Observation[], viewpoint: Viewpoint): Stratum[] {
  const fixtures = group(
    observations.filter(({ games }) => viewpoint(games[0]) !== undefined),
    ({ games }) => games.map(({ scenario, first, second }) => [scenario, first, second]).join(),
  );
  return [...fixtures.values()].map((alike) => merged(alike.map((each) => stratumIn(each, viewpoint))));
}

/** Undefined unless luck was measured. */
export function adjustedScore(observations: readonly Observation[], viewpoint: Viewpoint): Adjusted | undefined {
  if (!observations.some(({ luck }) => luck)) return undefined;
  const { value: score, low, high } = scoreFromStrata(strataOf(observations, viewpoint));
  return { score, low, high };
}

/** A score past 0 or 100% fits no rating. So two entrants whose adjusted score comes to that are rated as they played. */
export function withRatableLuck(observations: readonly Observation[]): readonly Observation[] {
  const lower = ({ games: [{ first, second }] }: Observation): number => Math.min(first, second);
  const pairings = group(observations, (each) => `${lower(each)} ${each.games[0].first + each.games[0].second}`);
  const spoilt = new Set(
    [...pairings.values()].flatMap((games) => {
      const { points, games: count } = merged(strataOf(games, asEntrant(lower(games[0]))));
      return points > 0 && points < count ? [] : games;
    }),
  );
  return observations.map((each) => (each.luck && spoilt.has(each) ? { ...each, luck: undefined } : each));
}
