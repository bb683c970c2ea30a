/** A rating difference in Elo, with its 95% interval. */
export interface Elo {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** Games lost, drawn and won; or pairs of games that scored 0, 0.5, 1, 1.5 and 2. */
export type Counts = readonly [number, number, number] | readonly [number, number, number, number, number];

/** Standard errors on each side of a 95% interval. */
export const Z_95 = 1.959963984540054;

/** Elo for each unit of natural-log odds. */
export const ELO_PER_LOGIT = 400 / Math.LN10;

/** The chance left outside each end of the interval. */
const TAIL = 0.025;

/**
 * The normal approximation of the mean score, as fastchess and Fishtest use. That alone has no width when every
 * result is the same and no end at 100%, so the interval also allows for results too rare to have turned up yet,
 * and a perfect score is taken to be a quarter of a game short.
 */
export function eloFromCounts(counts: Counts): Elo {
  const top = counts.length - 1;
  const samples = counts.reduce((sum, count) => sum + count, 0);
  const average = (value: (score: number) => number): number =>
    counts.reduce((sum, count, points) => sum + count * value(points / top), 0) / samples;
  const games = Math.max((samples * top) / 2, 1);
  if (samples === 0) return { value: 0, low: eloOf(0, TAIL), high: eloOf(1, TAIL) };

  const mean = average((score) => score);
  const margin = Z_95 * Math.sqrt(average((score) => (score - mean) ** 2) / samples);
  // The likeliest that a result can be and still fail to appear in this many samples.
  const unseen = 1 - Math.exp(Math.log(TAIL) / samples);
  return {
    value: eloOf(mean, 0.25 / games),
    low: eloOf(mean - Math.max(margin, mean * unseen), TAIL / games),
    high: eloOf(mean + Math.max(margin, (1 - mean) * unseen), TAIL / games),
  };
}

/** The Elo of a score that is first kept `clearance` away from 0 and 1. */
function eloOf(score: number, clearance: number): number {
  const kept = Math.min(Math.max(score, clearance), 1 - clearance);
  return ELO_PER_LOGIT * Math.log(kept / (1 - kept));
}
