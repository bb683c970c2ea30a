/**
 * A sequential probability ratio test of two guesses at a lead in logistic Elo.
 *
 * A guess fixes only the mean score. Each is given the chances of the results that, with that mean, make the counts
 * likeliest, and the two likelihoods are compared: the generalised likelihood ratio.
 */

import { sum } from "d3-array";
import { ADJUSTED_VARIANCE } from "./bradley-terry.ts";
import { type Counts, expectedScore } from "./elo.ts";
import type { Stratum } from "./moments.ts";
import { spreadOf } from "./moments.ts";

/** The lead under H0, and the greater lead under H1. */
export type Hypotheses = readonly [elo0: number, elo1: number];

/** The hypothesis that is accepted, if either is yet. */
export type Verdict = "H0" | "H1" | "undecided";

/** The chance of accepting H1 when H0 is true, and of accepting H0 when H1 is. */
export const ERROR_RATE = 0.05;

/** Wald's bounds on the log-likelihood ratio. */
export const UPPER_BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);
export const LOWER_BOUND = -UPPER_BOUND;

/** What a result that has not turned up counts as, so that every mean can be reached. */
const EMPTY_CELL = 0.001;

/** Enough to use up the digits of a double. */
const BISECTIONS = 60;

/** How much better H1 explains the counts than H0 does, as a natural log. */
export function logLikelihoodRatio(counts: Counts, [elo0, elo1]: Hypotheses): number {
  if (counts.every((count) => count === 0)) return 0;
  const filled = counts.map((count) => count || EMPTY_CELL);
  return likelihoodLoss(filled, expectedScore(elo0)) - likelihoodLoss(filled, expectedScore(elo1));
}

/** A few pairs may agree by chance, so this many are added at the variance that adjusted pairs have at most. */
const PSEUDO_PAIRS = 4;

/** The same for the points of pairs with their luck taken out, which are taken to be normal, of unknown variance. */
export function adjustedLogLikelihoodRatio(pairs: Stratum, hypotheses: Hypotheses): number {
  const { samples, points } = pairs;
  if (samples === 0) return 0;
  const spread = spreadOf(pairs) + (PSEUDO_PAIRS * ADJUSTED_VARIANCE) / 2;
  const [under0, under1] = hypotheses.map((elo) => spread + (points - 2 * samples * expectedScore(elo)) ** 2 / samples);
  return ((samples + PSEUDO_PAIRS - 1) / 2) * Math.log(under0 / under1);
}

export function verdictOf(llr: number): Verdict {
  if (llr >= UPPER_BOUND) return "H1";
  return llr <= LOWER_BOUND ? "H0" : "undecided";
}

/**
 * The log-likelihood that is lost by insisting on a mean. By Lagrange, the likeliest chances are the observed shares,
 * each divided by `1 + multiplier * (score - mean)`, for the one multiplier that gives them that mean.
 */
function likelihoodLoss(counts: readonly number[], mean: number): number {
  const total = (term: (excess: number) => number): number =>
    sum(counts, (count, points) => count * term(points / (counts.length - 1) - mean));
  // Between these multipliers every chance is positive, and the mean that they give falls all the way.
  let low = -1 / (1 - mean);
  let high = 1 / mean;
  for (let step = 0; step < BISECTIONS; step++) {
    const multiplier = (low + high) / 2;
    if (total((excess) => excess / (1 + multiplier * excess)) > 0) low = multiplier;
    else high = multiplier;
  }
  return total((excess) => Math.log1p(((low + high) / 2) * excess));
}
