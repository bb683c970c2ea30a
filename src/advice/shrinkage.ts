// The best of several scores flatters (the winner's curse). Empirical Bayes takes that out, and keeps their order.

import { mean, rollups, variance } from "d3-array";
import { clamp01 } from "../agents/value/scaling.ts";
import { adjustedResultIn, type PlayedGame, type Score, scoreOf } from "./arena.ts";

/** A few scores say little of their own spread, so their true standard deviation is taken to be at least this. */
const LEAST_SPREAD = 0.015;

/** Each entry's score, drawn toward the mean of all by as much of their spread as is noise. They must share their seeds. */
export function shrunkScores(entries: readonly (readonly PlayedGame[])[]): Score[] {
  const scores = entries.map(scoreOf);
  const residuals = entries.flatMap((games, entry) =>
    games.map((game) => ({ seed: game.planned.seed, value: adjustedResultIn(game) - scores[entry].score })),
  );
  // What a seed's enemy and table do to every entry alike does not spread them.
  const bySeed = rollups(
    residuals,
    (same) => variance(same, ({ value }) => value),
    ({ seed }) => seed,
  );
  const noise = (mean(bySeed, ([, each]) => each) ?? 0) / Math.max(bySeed.length - 1, 1);
  const spread = Math.max((variance(scores, ({ score }) => score) ?? 0) - noise, LEAST_SPREAD ** 2);
  const middle = mean(scores, ({ score }) => score) ?? 0;
  return scores.map(({ score, low, high, games }) => {
    const shift = ((middle - score) * noise) / (noise + spread);
    return { score: score + shift, low: clamp01(low + shift), high: clamp01(high + shift), games };
  });
}
