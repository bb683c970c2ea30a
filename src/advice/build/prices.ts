/**
 * Which troops and gear are worth more than they cost, by a ridge regression of each warband's score on how its points
 * were spent. The warbands are those that a search tried, so this describes its neighbourhood and proves nothing.
 */
import { group, sum } from "d3-array";
import { Matrix } from "ml-matrix";
import { Z_95 } from "../../ratings/elo.ts";
import { zAmong } from "../../ratings/verdict.ts";
import { itemsIn, listsIn, regress, type WarbandSample } from "./regression.ts";

export interface Price {
  readonly item: string;
  /** The change in score from moving a tenth of the points into it, out of everything else, with its 95% interval. */
  readonly gain: number;
  readonly low: number;
  readonly high: number;
  /** How many of the warbands had it. */
  readonly warbands: number;
  readonly verdict: "under-priced" | "over-priced" | "unclear";
}

const STEP = 0.1;
const FEWEST_WARBANDS = 10;
/** An item on which all warbands spend much the same, such as their leader, cannot be judged. */
const LEAST_SPREAD = 0.003;

/** Best bargain first. */
export function pricesFrom(all: readonly WarbandSample[]): Price[] {
  const samples = all.filter(({ games }) => games > 0);
  if (samples.length < FEWEST_WARBANDS) return [];
  const spending = (item: string, some = samples): number[] => some.map(({ shares }) => shares.get(item) ?? 0);
  const lists = listsIn(samples);
  const byList = [...group(samples, ({ list }) => list).values()];
  const varies = (amounts: number[]): boolean => amounts.some((amount) => Math.abs(amount - amounts[0]) > LEAST_SPREAD);
  const items = itemsIn(samples).filter((item) => byList.some((some) => varies(spending(item, some))));
  const { effects, covariance } = regress(samples, ({ list, shares }) => [
    ...items.map((item) => shares.get(item) ?? 0),
    ...lists.map((each) => Number(each === list)),
  ]);
  const totals = items.map((item) => sum(spending(item)));
  const grand = sum(totals);

  const prices = items.map((item, index): Price => {
    const shift = totals.map((total, other) => STEP * (other === index ? 1 : -total / (grand - totals[index])));
    const contrast = Matrix.rowVector([...shift, ...lists.map(() => 0)]);
    const gain = contrast.mmul(effects).get(0, 0);
    const error = Math.sqrt(contrast.mmul(covariance).mmul(contrast.transpose()).get(0, 0));
    const margin = Z_95 * error;
    const verdict =
      Math.abs(gain) <= zAmong(items.length) * error ? "unclear" : gain > 0 ? "under-priced" : "over-priced";
    const warbands = spending(item).filter(Boolean).length;
    return { item, gain, low: gain - margin, high: gain + margin, warbands, verdict };
  });
  return prices.filter(({ warbands }) => warbands >= FEWEST_WARBANDS).sort((one, other) => other.gain - one.gain);
}
