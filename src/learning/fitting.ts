import { setImmediate } from "node:timers/promises";
import * as tf from "@tensorflow/tfjs-core";
import { GAIN_UNIT } from "../agents/network/network.ts";
import { LOG_ODDS_A_UNIT } from "../agents/network/position-features.ts";
import { type Random, shuffled } from "../state/random.ts";
import { type Examples, type Rows, STEPS } from "./examples.ts";
import type { Graph, Shape } from "./graph.ts";

/** Where moves are alike, the script's is to be preferred, since it has a purpose beyond this turn. */
const SCRIPTS_CREDIT = 0.001;

/** Keeps the value smooth, since search would find every wrinkle in it. */
const DECAY = 0.00003;

const DECISIONS_A_BATCH = 256;
const POSITIONS_A_BATCH = 1024;
const FIRST_RATE = 0.003;
const LAST_RATE = 0.00005;
const STEPS_BETWEEN_BREATHS = 50;

/** Makes the tensors of one batch, and gives the function whose value is to be lowered. */
type Batch = () => () => tf.Scalar;

export interface Fitting {
  readonly graph: Graph;
  readonly random: Random;
  readonly epochs: number;
  readonly signal?: AbortSignal;
}

/** Fits how each candidate's gain differs from its rivals'. A batch has decisions of one length, so nothing is padded. */
export function fitPolicy(fitting: Fitting, moves: Examples["moves"]): Promise<void> {
  const centred = (scores: tf.Tensor): tf.Tensor => tf.sub(scores, tf.mean(scores, 1, true));
  return descend(fitting, "policy", () =>
    moves.flatMap((rows, count) => {
      if (!rows || rows.targets.length === 0) return [];
      return shuffledChunks(rows.targets.length / count, DECISIONS_A_BATCH, fitting.random).map(
        (decisions): Batch =>
          () => {
            const gains = Float32Array.from({ length: decisions.length * count }, (_, at) => {
              const [decision, place] = [decisions[Math.floor(at / count)], at % count];
              return (rows.targets[decision * count + place] + (place === 0 ? SCRIPTS_CREDIT : 0)) / GAIN_UNIT;
            });
            const wanted = tf.tensor(gains, [decisions.length, count]);
            const features = gather(rows, decisions, count);
            return () => {
              // A large error counts for less than its square, since the moves that follow cause most of them.
              const errors = centred(tf.sub(tf.reshape(fitting.graph.run("policy", features), wanted.shape), wanted));
              return tf.div(tf.sum(tf.sqrt(tf.add(tf.square(errors), 1))), DECISIONS_A_BATCH);
            };
          },
      );
    }),
  );
}

/** Cross-entropy against the chances. Each position is also shown from the other seat, by `mirror`. */
export function fitValue(fitting: Fitting, positions: Rows, mirror: readonly number[]): Promise<void> {
  return descend(fitting, "value", () =>
    shuffledChunks(positions.targets.length, POSITIONS_A_BATCH, fitting.random).map(
      (rows): Batch =>
        () => {
          const chances = rows.map((row) => positions.targets[row]);
          const wanted = tf.tensor([...chances, ...chances.map((chance) => 1 - chance)], [2 * rows.length, 1]);
          const seen = gather(positions, rows, 1);
          const features = tf.concat([seen, tf.mul(seen, [...mirror])]);
          const byHand = tf.mul(tf.slice(features, [0, 0], [-1, 1]), LOG_ODDS_A_UNIT);
          return () => {
            const logOdds = tf.add(byHand, fitting.graph.run("value", features));
            const weights = tf.addN(fitting.graph.variables("value").map((variable) => tf.sum(tf.square(variable))));
            return tf.add(tf.mean(tf.sub(tf.softplus(logOdds), tf.mul(wanted, logOdds))), tf.mul(weights, DECAY));
          };
        },
    ),
  );
}

/** Adam, at a rate that falls in a straight line. It starts afresh each time, so a checkpoint needs only the weights. */
async function descend(
  { graph, random, epochs, signal }: Fitting,
  tower: keyof Shape,
  epoch: () => Batch[],
): Promise<void> {
  const batches = Array.from({ length: epochs }, () => shuffled(epoch(), random)).flat();
  const optimiser = tf.train.adam(FIRST_RATE);
  const variables = graph.variables(tower);
  try {
    for (const [step, batch] of batches.entries()) {
      Object.assign(optimiser, { learningRate: FIRST_RATE + ((LAST_RATE - FIRST_RATE) * step) / batches.length });
      tf.tidy(() => void optimiser.minimize(batch(), false, variables));
      // So that Ctrl-C is heard.
      if (step % STEPS_BETWEEN_BREATHS === 0) await setImmediate();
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
    for (let at = 0; at < length; at++) gathered[place * length + at] = features[group * length + at] / STEPS;
  }
  return tf.tensor(gathered, [groups.length * count, width]);
}

function shuffledChunks(total: number, size: number, random: Random): number[][] {
  const order = shuffled(
    Array.from({ length: total }, (_, index) => index),
    random,
  );
  return Array.from({ length: Math.ceil(total / size) }, (_, chunk) => order.slice(chunk * size, (chunk + 1) * size));
}
