import { sum } from "simple-statistics";
import { scoreFromCounts } from "../../src/ratings/elo.ts";

/** From 0 to 1, with its 95% interval. */
export type Score = ReturnType<typeof scoreFromCounts>;

/** In percent, such as `52.0 (48.9-55.1)`. */
export function scoreText({ value, low, high }: Score): string {
  const [shown, from, to] = [value, low, high].map((share) => (100 * share).toFixed(1));
  return `${shown} (${from}-${to})`;
}

/** From the points, 0 to 2, that were taken in each pair of games. */
export function pairedScore(pairs: readonly number[]): Score {
  const counts: [number, number, number, number, number] = [0, 0, 0, 0, 0];
  for (const points of pairs) counts[2 * points]++;
  return scoreFromCounts(counts);
}

/** Of a run in which luck was measured. */
export function adjustedScore({ adjusted }: { adjusted?: { score: number; low: number; high: number } }): Score {
  if (!adjusted) throw new Error("luck was not measured");
  return { value: adjusted.score, low: adjusted.low, high: adjusted.high };
}

/** The mean of independent scores. */
export function meanScore(scores: readonly Score[]): Score {
  const value = sum(scores.map((score) => score.value)) / scores.length;
  const margin = Math.hypot(...scores.map(({ low, high }) => (high - low) / 2)) / scores.length;
  return { value, low: value - margin, high: value + margin };
}

/** How far one score is above another, in points, such as `+14.8 ± 2.3`. */
export function leadText(one: Score, other: Score): string {
  const lead = 100 * (one.value - other.value);
  const margin = (100 * Math.hypot(one.high - one.low, other.high - other.low)) / 2;
  return `${lead > 0 ? "+" : ""}${lead.toFixed(1)} ± ${margin.toFixed(1)}`;
}
