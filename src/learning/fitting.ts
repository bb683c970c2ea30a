import { setImmediate } from "node:timers/promises";
import * as tf from "@tensorflow/tfjs-core";
import { range, sort } from "d3-array";
import type { ValueModel } from "../agents/network/model.ts";
import { logistic } from "../agents/value/scaling.ts";
import type { Random } from "../state/random.ts";
import { shuffled } from "../state/random.ts";
import { SIDES } from "../state/side.ts";
import type { Positions } from "./examples.ts";
import { FIXED_POINT_SCALE } from "./examples.ts";
import type { LAMBDA } from "./targets.ts";
import { tdTargets } from "./targets.ts";
import type { Batch, TrainableNetwork } from "./trainable-network.ts";

/** Keeps the value smooth, since search exploits any error in it. */
const WEIGHT_DECAY = 2e-6;
const POSITIONS_A_BATCH = 384;
const WARM_UP_STEPS = 30;
const STEPS_BETWEEN_YIELDS = 50;

export interface FitOptions {
  readonly network: TrainableNetwork;
  readonly random: Random;
  /** How many positions to learn from. They are drawn without replacement, for as long as they last. */
  readonly samples: number;
  /** At the start. It falls to nothing in a straight line. */
  readonly learningRate: number;
  readonly lambda?: typeof LAMBDA;
  /** The weights to go on from, once the network has given the targets. By default, it keeps its own. */
  readonly from?: ValueModel;
  readonly signal?: AbortSignal;
}

/** A position: the set that has it, its index there, and the row of its first figure. */
interface Sample {
  readonly from: Positions;
  readonly index: number;
  readonly row: number;
  target: number;
}

function samplesIn(from: Positions): Sample[] {
  let next = 0;
  return Array.from(from.stages, (_, index) => {
    const row = next;
    next += from.counts[2 * index] + from.counts[2 * index + 1];
    return { from, index, row, target: 0 };
  });
}

function largerSide({ from, index }: Sample): number {
  return Math.max(from.counts[2 * index], from.counts[2 * index + 1], 1);
}

/** Positions of about one size go together, so that little of a batch is padding. */
function batchesOf(all: readonly Sample[], { samples, random }: FitOptions): Sample[][] {
  const drawn = range(Math.ceil(samples / all.length)).flatMap(() => shuffled([...all], random));
  const sorted = sort(drawn.slice(0, samples), (sample) => largerSide(sample) + random.below(4));
  return shuffled(
    range(0, sorted.length, POSITIONS_A_BATCH).map((start) => sorted.slice(start, start + POSITIONS_A_BATCH)),
    random,
  );
}

function tensorsOf(batch: readonly Sample[], { figureWidth: width, sideWidth }: TrainableNetwork): Batch {
  const slots = Math.max(...batch.map(largerSide));
  const figures = new Float32Array(2 * batch.length * slots * width);
  const weights = new Float32Array(2 * batch.length * slots);
  const sides = new Float32Array(2 * batch.length * sideWidth);
  for (const [place, { from, index, row }] of batch.entries()) {
    let source = row * (width + 1);
    for (const side of SIDES) {
      const half = side * batch.length + place;
      for (let slot = half * slots; slot < half * slots + from.counts[2 * index + side]; slot++) {
        for (let at = slot * width; at < (slot + 1) * width; at++)
          figures[at] = from.figures[source++] / FIXED_POINT_SCALE;
        weights[slot] = from.figures[source++] / FIXED_POINT_SCALE;
      }
      for (let at = 0; at < sideWidth; at++)
        sides[half * sideWidth + at] = from.sides[(2 * index + side) * sideWidth + at] / FIXED_POINT_SCALE;
    }
  }
  return {
    figures: tf.tensor2d(figures, [weights.length, width]),
    weights: tf.tensor3d(weights, [2 * batch.length, 1, slots]),
    sides: tf.tensor2d(sides, [2 * batch.length, sideWidth]),
  };
}

/** The targets are worked out afresh from the network as it stands, so old games teach as well as new ones. */
function withTargets(positions: Positions, { network, lambda }: FitOptions): Sample[] {
  const samples = samplesIn(positions);
  const values = new Float32Array(samples.length);
  const sorted = sort(samples, largerSide);
  for (const start of range(0, sorted.length, 2 * POSITIONS_A_BATCH)) {
    const batch = sorted.slice(start, start + 2 * POSITIONS_A_BATCH);
    const corrections = tf.tidy(() => network.corrections(tensorsOf(batch, network)).dataSync());
    for (const [place, { index }] of batch.entries())
      values[index] = logistic(positions.roughLogOdds[index] + corrections[place]);
  }
  for (const [index, target] of tdTargets(positions, values, lambda).entries()) samples[index].target = target;
  return samples;
}

/** Fits the value by cross-entropy, with Adam. That starts afresh each time, so a checkpoint needs only the weights. */
export async function fitValue(options: FitOptions, sets: readonly Positions[]): Promise<void> {
  const { network, learningRate, signal } = options;
  const batches = batchesOf(
    sets.flatMap((positions) => withTargets(positions, options)),
    options,
  );
  if (options.from) network.load(options.from);
  const optimiser = tf.train.adam(learningRate);
  const variables = network.variables();
  try {
    for (const [step, batch] of batches.entries()) {
      const warmth = Math.min((step + 1) / Math.min(WARM_UP_STEPS, batches.length / 4), 1);
      Object.assign(optimiser, { learningRate: learningRate * warmth * (1 - step / batches.length) });
      tf.tidy(() => {
        const inputs = tensorsOf(batch, network);
        const rough = tf.tensor1d(batch.map(({ from, index }) => from.roughLogOdds[index]));
        const targets = tf.tensor1d(batch.map(({ target }) => target));
        const { grads } = tf.variableGrads(() => {
          const logOdds = tf.add(rough, network.corrections(inputs));
          return tf.mean(tf.sub(tf.softplus(logOdds), tf.mul(targets, logOdds)));
        }, variables);
        optimiser.applyGradients(
          variables.map((variable) => ({
            name: variable.name,
            tensor: tf.add(grads[variable.name], tf.mul(variable, 2 * WEIGHT_DECAY)),
          })),
        );
      });
      // Lets the event loop deliver Ctrl-C.
      if (step % STEPS_BETWEEN_YIELDS === 0) await setImmediate();
      signal?.throwIfAborted();
    }
  } finally {
    optimiser.dispose();
  }
}
