import { errorFunction } from "simple-statistics";
import type { Ratings } from "./bradley-terry.ts";
import { expectedScore } from "./elo.ts";

/** The chance that one entrant is truly stronger than another: Ordo's "confidence for superiority". */
export function chanceAhead({ entrants, errorOfGap }: Ratings, one: number, other: number): number {
  const lead = entrants[one].value - entrants[other].value;
  return (1 + errorFunction(lead / errorOfGap(one, other) / Math.SQRT2)) / 2;
}

/** The entrants, best first. */
export function rankOrder({ entrants }: Ratings): number[] {
  return [...entrants.keys()].sort((one, other) => entrants[other].value - entrants[one].value);
}

/**
 * What another game between two entrants would do for the ranking. For each two neighbours in it, that is the chance
 * that they are in the wrong order, times the share of their gap's variance that the game would take away.
 */
export function informationValue(ratings: Ratings): (one: number, other: number) => number {
  const { entrants, errorOfGap } = ratings;
  const order = rankOrder(ratings);
  const variance = (one: number, other: number): number => errorOfGap(one, other) ** 2;
  const neighbours = order.slice(1).map((below, rank) => {
    const above = order[rank];
    return { above, below, weight: chanceAhead(ratings, below, above) / variance(above, below) };
  });
  return (one, other) => {
    const expected = expectedScore(entrants[one].value - entrants[other].value);
    let value = 0;
    for (const { above, below, weight } of neighbours) {
      const covariance = variance(above, other) + variance(below, one) - variance(above, one) - variance(below, other);
      value += weight * covariance ** 2;
    }
    return value * expected * (1 - expected);
  };
}
