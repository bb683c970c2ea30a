import { sum } from "d3-array";

/** Features are stored in fixed point, as 16-bit multiples of one over this, in half the room of floats. */
export const FIXED_POINT_SCALE = 4096;

/** Rows of features, with a number to learn for each. */
export interface Rows {
  readonly features: Int16Array;
  readonly targets: Float32Array;
}

/** Sums that measure a network on games which it has not yet learned from. */
export interface Metrics {
  /** What the policy's move, and the search's best, gained over the script's. */
  policyGain: number;
  searchGain: number;
  positions: number;
  /** The squared error of the network's value, and of the hand-written one, against the result. */
  networkError: number;
  handError: number;
}

/** The training data from some games. */
export interface Examples {
  readonly games: number;
  /** Decisions, by how many candidates they had. A candidate's target is what it gained over the script's. */
  readonly moves: readonly (Rows | undefined)[];
  /** From the first seat's view. A target is its chance of winning. */
  readonly positions: Rows;
  readonly metrics: Metrics;
}

export function zeroMetrics(): Metrics {
  return { policyGain: 0, searchGain: 0, positions: 0, networkError: 0, handError: 0 };
}

export function rowsOf(features: Float32Array, targets: readonly number[]): Rows {
  const quantised = (value: number): number =>
    Math.max(Math.min(Math.round(value * FIXED_POINT_SCALE), 32_767), -32_767);
  return { features: Int16Array.from(features, quantised), targets: Float32Array.from(targets) };
}

export function joinRows(parts: readonly Rows[]): Rows {
  const features = parts.map((part) => part.features);
  const targets = parts.map((part) => part.targets);
  return { features: concat(features, Int16Array), targets: concat(targets, Float32Array) };
}

function concat<T extends Int16Array | Float32Array>(arrays: readonly T[], Kind: new (length: number) => T): T {
  const whole = new Kind(sum(arrays, ({ length }) => length));
  let at = 0;
  for (const array of arrays) {
    whole.set(array, at);
    at += array.length;
  }
  return whole;
}

export function joinExamples(parts: readonly Examples[]): Examples {
  const metrics = zeroMetrics();
  for (const key of Object.keys(metrics) as (keyof Metrics)[])
    for (const part of parts) metrics[key] += part.metrics[key];
  const groups = parts.reduce((most, { moves }) => Math.max(most, moves.length), 0);
  return {
    games: sum(parts, ({ games }) => games),
    moves: Array.from({ length: groups }, (_, count) => joinRows(parts.flatMap(({ moves }) => moves[count] ?? []))),
    positions: joinRows(parts.map(({ positions }) => positions)),
    metrics,
  };
}
