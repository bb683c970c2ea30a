// What the warbands that were tried say about each other: a ridge regression of their scores on how their points were spent.
import { inverse, Matrix } from "ml-matrix";

export interface Spending {
  readonly list?: string;
  /** The share of the points limit that went on each item. */
  readonly shares: ReadonlyMap<string, number>;
}

/** A warband that was tried. */
export interface Trial extends Spending {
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
  trials: readonly Trial[],
  featuresOf: (spending: Spending) => number[],
): { effects: Matrix; covariance: Matrix } {
  const roots = trials.map(({ games }) => 1 / Math.sqrt(GAME_VARIANCE / games + WARBAND_VARIANCE));
  const design = new Matrix(trials.map((trial, row) => featuresOf(trial).map((value) => value * roots[row])));
  const scores = Matrix.columnVector(trials.map(({ games, wins }, row) => (wins / games - 0.5) * roots[row]));
  const covariance = inverse(design.transpose().mmul(design).add(Matrix.eye(design.columns).div(ITEM_VARIANCE)));
  return { effects: covariance.mmul(design.transpose().mmul(scores)), covariance };
}

export function listsIn(trials: readonly Trial[]): (string | undefined)[] {
  return [...new Set(trials.map(({ list }) => list))];
}

export function itemsIn(trials: readonly Trial[]): string[] {
  return [...new Set(trials.flatMap(({ shares }) => [...shares.keys()]))];
}

/** Predicts the score of any warband. Each share comes in squared too, since the best warband is seldom all of one troop. */
export function forecaster(trials: readonly Trial[]): (spending: Spending) => number {
  if (trials.length === 0) return () => 0.5;
  const [items, lists] = [itemsIn(trials), listsIn(trials)];
  const featuresOf = ({ list, shares }: Spending): number[] => [
    ...items.map((item) => shares.get(item) ?? 0).flatMap((share) => [share, share * share]),
    ...lists.map((each) => Number(each === list)),
  ];
  const effects = regress(trials, featuresOf).effects.getColumn(0);
  return (spending) => featuresOf(spending).reduce((sum, value, index) => sum + value * effects[index], 0.5);
}
