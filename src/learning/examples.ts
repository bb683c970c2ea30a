import { sum } from "d3-array";
import { FeatureWriter } from "../agents/value/feature-writer.ts";
import type { FeatureSet, Features } from "../agents/value/features.ts";
import { figureWidth, sideWidth } from "../agents/value/features.ts";
import { SIDES } from "../state/side.ts";

/** Features are stored in fixed point, as 16-bit multiples of one over this, in half the room of floats. */
export const FIXED_POINT_SCALE = 2048;

/** Positions of whole games, in the order of play. All is from the first seat's point of view. */
export interface Positions {
  /** For each position, how many figures each side has. */
  readonly counts: Uint8Array;
  /** For each figure, its features and then its weight in its side's sum. */
  readonly figures: Int16Array;
  /** For each position, both sides' features. */
  readonly sides: Int16Array;
  readonly roughLogOdds: Float32Array;
  readonly stages: Uint8Array;
  /** What the dice added, from each position to the next. */
  readonly luck: Float32Array;
  /** How the game ended, for its last position. For the others it is NaN. */
  readonly results: Float32Array;
}

/** The training data from some games, with sums that measure the network that played them. */
export interface Examples {
  readonly games: number;
  readonly positions: Positions;
  /** The squared error against each game's result, of the network's value and of the rough one. */
  readonly networkError: number;
  readonly roughError: number;
}

function quantised(features: Float32Array): Int16Array {
  const numbers = new Int16Array(features.length);
  for (let at = 0; at < features.length; at++)
    numbers[at] = Math.max(Math.min(Math.round(features[at] * FIXED_POINT_SCALE), 32_767), -32_767);
  return numbers;
}

/** One position. Its luck and any result are for the caller to fill in. */
export function positionOf(features: Features, set: FeatureSet, stage: number): Positions {
  const { sides } = features.position;
  const figures = new FeatureWriter(new Float32Array((sides[0].length + sides[1].length) * (figureWidth(set) + 1)));
  const both = new FeatureWriter(new Float32Array(2 * sideWidth(set)));
  for (const side of SIDES) {
    for (const self of sides[side]) {
      figures.at = features.describeFigure(self, figures.into, figures.at);
      figures.put(features.weightOf(self));
    }
    features.describeSide(side, both);
  }
  if (figures.at !== figures.into.length || both.at !== both.into.length)
    throw new Error("the game wrote more or fewer features than it declares");
  return {
    counts: Uint8Array.of(sides[0].length, sides[1].length),
    figures: quantised(figures.into),
    sides: quantised(both.into),
    roughLogOdds: Float32Array.of(features.roughLogOdds),
    stages: Uint8Array.of(stage),
    luck: Float32Array.of(0),
    results: Float32Array.of(Number.NaN),
  };
}

function joinPositions(parts: readonly Positions[]): Positions {
  function joined<Key extends keyof Positions>(key: Key, Kind: new (length: number) => Positions[Key]): Positions[Key] {
    const whole = new Kind(sum(parts, (part) => part[key].length));
    let at = 0;
    for (const part of parts) {
      whole.set(part[key], at);
      at += part[key].length;
    }
    return whole;
  }
  return {
    counts: joined("counts", Uint8Array),
    figures: joined("figures", Int16Array),
    sides: joined("sides", Int16Array),
    roughLogOdds: joined("roughLogOdds", Float32Array),
    stages: joined("stages", Uint8Array),
    luck: joined("luck", Float32Array),
    results: joined("results", Float32Array),
  };
}

export function joinExamples(parts: readonly Examples[]): Examples {
  return {
    games: sum(parts, ({ games }) => games),
    positions: joinPositions(parts.map(({ positions }) => positions)),
    networkError: sum(parts, ({ networkError }) => networkError),
    roughError: sum(parts, ({ roughError }) => roughError),
  };
}
