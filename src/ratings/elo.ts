import { sum } from "d3-array";

/** A measured value, with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** A rating difference in Elo, with its 95% interval. */
export type Elo = Estimate;

/** Games lost, drawn and won; or pairs of games that scored 0, 0.5, 1, 1.5 and 2. */
export type Counts = readonly [number, number, number] | readonly [number, number, number, number, number];

/** Standard errors on each side of a 95% interval. */
export const Z_95 = 1.959963984540054;

/** Elo for each unit of natural-log odds. */
export const ELO_PER_LOGIT = 400 / Math.LN10;

/** The chance left outside each end of the interval. */
const TAIL = 0.025;

/**
 * The mean score, from 0 to 1, and its 95% interval: the normal approximation, as fastchess and Fishtest use. That
 * alone has no width when every result is the same, so the interval also allows for results too rare to have turned
 * up yet.
 */
export function scoreFromCounts(counts: Counts): Estimate {
  const samples = sum(counts);
  if (samples === 0) return { value: 0.5, low: 0, high: 1 };
  const average = (value: (score: number) => number): number =>
    sum(counts, (count, points) => count * value(points / (counts.length - 1))) / samples;
  const mean = average((score) => score);
  const margin = Z_95 * Math.sqrt(average((score) => (score - mean) ** 2) / samples);
  // The likeliest that a result can be and still fail to appear in this many samples.
  const unseen = 1 - Math.exp(Math.log(TAIL) / samples);
  return {
    value: mean,
    low: Math.max(mean - Math.max(margin, mean * unseen), 0),
    high: Math.min(mean + Math.max(margin, (1 - mean) * unseen), 1),
  };
}

export function eloFromCounts(counts: Counts): Elo {
  return eloFromScore(scoreFromCounts(counts), Math.max((sum(counts) * (counts.length - 1)) / 2, 1));
}

/** Elo has no end at 100%, so a perfect score is taken to be a quarter of a game short. */
export function eloFromScore({ value, low, high }: Estimate, games: number): Elo {
  return { value: eloOf(value, 0.25 / games), low: eloOf(low, TAIL / games), high: eloOf(high, TAIL / games) };
}

/** The score that a lead in Elo is worth. */
export function expectedScore(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO_PER_LOGIT));
}

/** The Elo of a score that is first kept `clearance` away from 0 and 1. */
function eloOf(score: number, clearance: number): number {
  const kept = Math.min(Math.max(score, clearance), 1 - clearance);
  return ELO_PER_LOGIT * Math.log(kept / (1 - kept));
}
