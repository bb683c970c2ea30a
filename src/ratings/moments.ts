// Scores that are adjusted for luck take any value, so they are summed and not counted.

import { sum } from "d3-array";
import type { Estimate } from "./elo.ts";
import { Z_95 } from "./elo.ts";

/** Sums over samples that are alike: the same entrants in the same scenario, and as many games in each. */
export interface Stratum {
  readonly samples: number;
  readonly games: number;
  /** Of the points in each sample, and of their squares. */
  readonly points: number;
  readonly squares: number;
}

/** With fewer degrees of freedom than this, the spread of the samples says too little. */
const LEAST_FREEDOM = 3;

export function stratumOf(points: readonly number[], gamesEach: number): Stratum {
  const samples = points.length;
  return { samples, games: samples * gamesEach, points: sum(points), squares: sum(points, (each) => each * each) };
}

export function merged(strata: readonly Stratum[]): Stratum {
  const total = (key: keyof Stratum): number => sum(strata, (stratum) => stratum[key]);
  return { samples: total("samples"), games: total("games"), points: total("points"), squares: total("squares") };
}

/** The sum of squares about the mean. */
export function spreadOf({ samples, points, squares }: Stratum): number {
  return Math.max(squares - (points * points) / samples, 0);
}

/** Student's t for a 95% interval, by Fisher's expansion. It is within 1% from three degrees of freedom up. */
export function t95(freedom: number): number {
  const z = Z_95;
  const terms = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
  ];
  return z + sum(terms, (term, index) => term / freedom ** (index + 1));
}

/** The mean score and its 95% interval, kept between 0 and 1. What sets the strata apart is no part of the error. */
export function scoreFromStrata(strata: readonly Stratum[]): Estimate {
  const whole = merged(strata);
  const parts = whole.samples - strata.length >= 4 * LEAST_FREEDOM ? strata : [whole];
  const freedom = whole.samples - parts.length;
  const mean = whole.points / whole.games;
  const error = Math.sqrt((sum(parts, spreadOf) * whole.samples) / freedom) / whole.games;
  const margin = freedom < LEAST_FREEDOM ? Infinity : t95(freedom) * error;
  const kept = (score: number): number => Math.min(Math.max(score, 0), 1);
  return { value: kept(mean), low: kept(mean - margin), high: kept(mean + margin) };
}
