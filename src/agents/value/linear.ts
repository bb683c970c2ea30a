import type { Side } from "../../state/side.ts";

/** Things measured in a position, each as the first seat's lead over the second. */
export type Features = Readonly<Record<string, number>>;

/** What a value function sees in a position. */
export interface PositionFeatures {
  readonly features: readonly Features[];
  /** How far each column of weights applies here, such as 1 for the first and the share of turns played for the next. */
  readonly blend: readonly number[];
  /** What only the network reads. */
  context(): number[];
  /** The prizes that a side has, with some credit for those that it is on its way to. */
  prizesOf(side: Side): number;
  /** The cost that a side can expect to have lost by the end of the turn. */
  lossesOf(side: Side): number;
}

/** A row for each feature. */
export type Weights = Readonly<Record<string, readonly number[]>>;

/** The first seat's chance of winning. */
export function winProbabilityBy(weights: Weights, position: PositionFeatures): number {
  return logistic(logOddsBy(weights, position));
}

export function logOddsBy(weights: Weights, { features, blend }: PositionFeatures): number {
  let sum = 0;
  for (const group of features) {
    for (const name in group) {
      const row = weights[name];
      for (let column = 0; column < blend.length; column++) sum += group[name] * row[column] * blend[column];
    }
  }
  return sum;
}

/** The logistic function, within 0.003. It does without `exp`, whose last digit may differ between engines. */
export function logistic(logOdds: number): number {
  const size = Math.abs(logOdds) / 2;
  const root = 1 + size * (1 + size * (1 / 2 + size * (1 / 6 + size / 24)));
  const lesser = 1 / (1 + root * root);
  return logOdds < 0 ? lesser : 1 - lesser;
}
