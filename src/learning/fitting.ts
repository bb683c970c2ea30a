import { setImmediate } from "node:timers/promises";
import * as tf from "@tensorflow/tfjs-core";
import { range } from "d3-array";
import { GAIN_UNIT } from "../agents/network/network.ts";
import { LOG_ODDS_A_UNIT } from "../agents/network/position-features.ts";
import { type Random, shuffled } from "../state/random.ts";
import { type Examples, FIXED_POINT_SCALE, type Rows } from "./examples.ts";
import type { LayerWidths, TrainableNetwork } from "./trainable-network.ts";

/** Breaks near ties for the script's move, which has a purpose beyond this turn. */
const SCRIPT_BONUS = 0.001;

/** Keeps the value smooth, since search exploits any error in it. */
const WEIGHT_DECAY = 0.00003;

const DECISIONS_A_BATCH = 256;
const POSITIONS_A_BATCH = 1024;
const FIRST_LEARNING_RATE = 0.003;
const LAST_LEARNING_RATE = 0.00005;
const STEPS_BETWEEN_YIELDS = 50;

/** Makes the tensors of one batch, and gives its loss function. */
type Batch = () => () => tf.Scalar;

export interface FitOptions {
  readonly network: TrainableNetwork;
  readonly random: Random;
  readonly epochs: number;
  readonly signal?: AbortSignal;
}

/** Fits how each candidate's gain differs from its rivals'. A batch has decisions of one length, so nothing is padded. */
export function fitPolicy(options: FitOptions, moves: Examples["moves"]): Promise<void> {
  const centred = (scores: tf.Tensor): tf.Tensor => tf.sub(scores, tf.mean(scores, 1, true));
  return minimise(options, "policy", () =>
    moves.flatMap((rows, count) => {
      if (!rows || rows.targets.length === 0) return [];
      return shuffledChunks(rows.targets.length / count, DECISIONS_A_BATCH, options.random).map(
        (decisions): Batch =>
          () => {
            const gains = Float32Array.from({ length: decisions.length * count }, (_, at) => {
              const [decision, place] = [decisions[Math.floor(at / count)], at % count];
              return (rows.targets[decision * count + place] + (place === 0 ? SCRIPT_BONUS : 0)) / GAIN_UNIT;
            });
            const targets = tf.tensor(gains, [decisions.length, count]);
            const features = gather(rows, decisions, count);
            return () => {
              // Pseudo-Huber loss: large errors come mostly from the moves that follow, so they are not squared.
              const errors = centred(
                tf.sub(tf.reshape(options.network.run("policy", features), targets.shape), targets),
              );
              return tf.div(tf.sum(tf.sqrt(tf.add(tf.square(errors), 1))), DECISIONS_A_BATCH);
            };
          },
      );
    }),
  );
}

/** Fits a correction to the log-odds in the first feature, by cross-entropy. `mirror` shows each from the other seat too. */
export function fitValue(options: FitOptions, positions: Rows, mirror: readonly number[]): Promise<void> {
  return minimise(options, "value", () =>
    shuffledChunks(positions.targets.length, POSITIONS_A_BATCH, options.random).map(
      (rows): Batch =>
        () => {
          const chances = rows.map((row) => positions.targets[row]);
          const targets = tf.tensor([...chances, ...chances.map((chance) => 1 - chance)], [2 * rows.length, 1]);
          const seen = gather(positions, rows, 1);
          const features = tf.concat([seen, tf.mul(seen, [...mirror])]);
          const byHand = tf.mul(tf.slice(features, [0, 0], [-1, 1]), LOG_ODDS_A_UNIT);
          return () => {
            const logOdds = tf.add(byHand, options.network.run("value", features));
            const weights = tf.addN(options.network.variables("value").map((variable) => tf.sum(tf.square(variable))));
            return tf.add(
              tf.mean(tf.sub(tf.softplus(logOdds), tf.mul(targets, logOdds))),
              tf.mul(weights, WEIGHT_DECAY),
            );
          };
        },
    ),
  );
}

/** Adam, at a rate that falls in a straight line. It starts afresh each time, so a checkpoint needs only the weights. */
async function minimise(
  { network, random, epochs, signal }: FitOptions,
  tower: keyof LayerWidths,
  epoch: () => Batch[],
): Promise<void> {
  const batches = Array.from({ length: epochs }, () => shuffled(epoch(), random)).flat();
  const optimiser = tf.train.adam(FIRST_LEARNING_RATE);
  const variables = network.variables(tower);
  try {
    for (const [step, batch] of batches.entries()) {
      Object.assign(optimiser, {
        learningRate: FIRST_LEARNING_RATE + ((LAST_LEARNING_RATE - FIRST_LEARNING_RATE) * step) / batches.length,
      });
      tf.tidy(() => void optimiser.minimize(batch(), false, variables));
      // Lets the event loop deliver Ctrl-C.
      if (step % STEPS_BETWEEN_YIELDS === 0) await setImmediate();
      signal?.throwIfAborted();
    }
  } finally {
    optimiser.dispose();
  }
}

/** The rows of some groups, each of `count` rows. */
function gather({ features, targets }: Rows, groups: readonly number[], count: number): tf.Tensor {
  const width = features.length / targets.length;
  const length = count * width;
  const gathered = new Float32Array(groups.length * length);
  for (const [place, group] of groups.entries()) {
    for (let at = 0; at < length; at++)
      gathered[place * length + at] = features[group * length + at] / FIXED_POINT_SCALE;
  }
  return tf.tensor(gathered, [groups.length * count, width]);
}

function shuffledChunks(total: number, size: number, random: Random): number[][] {
  const order = shuffled(range(total), random);
  return range(0, total, size).map((start) => order.slice(start, start + size));
}
