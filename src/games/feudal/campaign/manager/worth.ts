// What a model is worth in one game, and what he risks in it. The weights are fitted by `bench/run worth`.

import { sum } from "d3-array";
import { LRUCache } from "lru-cache";
import { logistic } from "../../../../agents/value/scaling.ts";
import type { FeudalData, Stats } from "../../rules/data.ts";
import { attributesOf } from "./attributes.ts";

interface Rating {
  /** What he adds to the log-odds of his warband's winning. */
  readonly worth: number;
  /** His chance of being put out of action. */
  readonly falls: number;
}

type Weights = Readonly<Record<string, number>>;

/** A skill that is not here is worth only what it does to the odds. */
const WORTH: Weights = {
  banner: 0.293,
  "bishops-envoy": 0.215,
  blows: 0.519,
  colossus: 0.103,
  concussion: 0.028,
  deadeye: 0.039,
  duelling: 0.127,
  endurance: 0.087,
  "expert-bowman": 0.046,
  fast: 0.06,
  "fearsome-reputation": 0.069,
  firepower: 0.999,
  furious: 0.032,
  leadersPluck: 0.191,
  model: -0.053,
  mounted: 0.003,
  power: 0.117,
  powerful: 0.036,
  proofAgainstShots: 0.036,
  ranger: 0.022,
  repartee: 0.016,
  support: 0.008,
  "true-grit": 0.117,
  vicious: 0.065,
  "weapons-master": 0.208,
};

const FALLING: Weights = {
  endurance: -0.458,
  firepower: -2.226,
  hireman: -0.554,
  leader: -0.149,
  model: 0.997,
  mounted: 0.419,
  proofAgainstShots: -0.386,
};

const REMEMBERED = 20_000;

/** Keeps a function's answers for each set of rules, since every market asks about the same few models. */
export function byStats<T extends object>(
  workOut: (stats: Stats, data: FeudalData) => T,
): (stats: Stats, data: FeudalData) => T {
  const known = new WeakMap<FeudalData, { byValue: LRUCache<string, T, Stats>; byIdentity: WeakMap<Stats, T> }>();
  return (stats, data) => {
    let caches = known.get(data);
    if (!caches) {
      const byValue = new LRUCache<string, T, Stats>({
        max: REMEMBERED,
        memoMethod: (_, __, { context }) => workOut(context, data),
      });
      caches = { byValue, byIdentity: new WeakMap() };
      known.set(data, caches);
    }
    const seen = caches.byIdentity.get(stats);
    if (seen) return seen;
    const answer = caches.byValue.memo(JSON.stringify(stats), { context: stats });
    caches.byIdentity.set(stats, answer);
    return answer;
  };
}

export const ratingOf = byStats((stats, data): Rating => {
  const attributes = Object.entries(attributesOf(stats, data));
  const weighed = (weights: Weights): number =>
    sum(attributes, ([name, value]) => (Object.hasOwn(weights, name) ? weights[name] * value : 0));
  return { worth: weighed(WORTH), falls: logistic(weighed(FALLING)) };
});

export function worthOf(stats: Stats, data: FeudalData): number {
  return ratingOf(stats, data).worth;
}
