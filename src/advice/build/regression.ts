// What the warbands that were tried say about each other: a ridge regression of their scores on how their points were spent.
import { inverse, Matrix } from "ml-matrix";

export interface Spending {
  readonly list?: string;
  /** The share of the points limit that went on each item. */
  readonly shares: ReadonlyMap<string, number>;
}

/** A warband that was tried. */
export interface WarbandSample extends Spending {
  readonly games: number;
  readonly wins: number;
}

const GAME_VARIANCE = 0.22;
/** Warbands differ in ways that no sum of their parts shows, so many games of one count for only so much. */
const WARBAND_VARIANCE = 0.05 ** 2;
/** The prior variance of the score that a whole warband of one item would add. */
const ITEM_VARIANCE = 1;

/** Each feature's effect on the score, as a column, and their covariance. */
export function regress(
  samples: readonly WarbandSample[],
  featuresOf: (spending: Spending) => number[],
): { effects: Matrix; covariance: Matrix } {
  const roots = samples.map(({ games }) => 1 / Math.sqrt(GAME_VARIANCE / games + WARBAND_VARIANCE));
  const design = new Matrix(samples.map((sample, row) => featuresOf(sample).map((value) => value * roots[row])));
  const scores = Matrix.columnVector(samples.map(({ games, wins }, row) => (wins / games - 0.5) * roots[row]));
  const covariance = inverse(design.transpose().mmul(design).add(Matrix.eye(design.columns).div(ITEM_VARIANCE)));
  return { effects: covariance.mmul(design.transpose().mmul(scores)), covariance };
}

export function listsIn(samples: readonly WarbandSample[]): (string | undefined)[] {
  return [...new Set(samples.map(({ list }) => list))];
}

export function itemsIn(samples: readonly WarbandSample[]): string[] {
  return [...new Set(samples.flatMap(({ shares }) => [...shares.keys()]))];
}

/** Predicts the score of any warband. Each share comes in squared too, since the best warband is seldom all of one troop. */
export function forecaster(samples: readonly WarbandSample[]): (spending: Spending) => number {
  if (samples.length === 0) return () => 0.5;
  const [items, lists] = [itemsIn(samples), listsIn(samples)];
  const featuresOf = ({ list, shares }: Spending): number[] => [
    ...items.map((item) => shares.get(item) ?? 0).flatMap((share) => [share, share * share]),
    ...lists.map((each) => Number(each === list)),
  ];
  const effects = regress(samples, featuresOf).effects.getColumn(0);
  return (spending) => featuresOf(spending).reduce((sum, value, index) => sum + value * effects[index], 0.5);
}
