import { setImmediate } from "node:timers/promises";
import * as tf from "@tensorflow/tfjs-core";
import type { Random } from "../state/random.ts";
import { type Rows, STEPS } from "./examples.ts";
import type { Graph, Shape } from "./graph.ts";

/** A move that is this much worse is to be e times less likely. */
const TEMPERATURE = 0.008;
/** Where moves are alike, the script's is to be preferred, since it has a purpose beyond this turn. */
const SCRIPTS_CREDIT = 0.002;
/** A decision counts in full once its best move leads its average by this. */
const FULL_STAKE = 0.02;

const DECISIONS_A_BATCH = 96;
const POSITIONS_A_BATCH = 512;
const FIRST_RATE = 0.003;
const LAST_RATE = 0.0002;
const STEPS_BETWEEN_BREATHS = 50;

/** Makes the tensors of one batch, and gives the function whose value is to be lowered. */
type Batch = () => () => tf.Scalar;

export interface Fitting {
  readonly graph: Graph;
  readonly random: Random;
  readonly epochs: number;
  readonly signal?: AbortSignal;
}

/** Cross-entropy against the search's worths. A batch has decisions of one length, so nothing is padded. */
export function fitPolicy(fitting: Fitting, moves: readonly (Rows | undefined)[]): Promise<void> {
  return descend(fitting, "policy", () =>
    moves.flatMap((rows, count) => {
      if (!rows || rows.targets.length === 0) return [];
      return shuffledChunks(rows.targets.length / count, DECISIONS_A_BATCH, fitting.random).map(
        (decisions): Batch =>
          () => {
            const worths = decisions.map((decision) => rows.targets.subarray(decision * count, (decision + 1) * count));
            const wanted = tf.tensor(Float32Array.from(worths.flatMap(sharesOf)), [decisions.length, count]);
            const features = gather(rows, decisions, count);
            return () => {
              const scores = tf.reshape(fitting.graph.run("policy", features), wanted.shape);
              return tf.div(tf.sum(tf.mul(wanted, tf.logSoftmax(scores))), -DECISIONS_A_BATCH);
            };
          },
      );
    }),
  );
}

/** The odds that each move should have, scaled by how much the decision matters. */
function sharesOf(worths: Float32Array): number[] {
  const credited = Array.from(worths, (worth, index) => worth + (index === 0 ? SCRIPTS_CREDIT : 0));
  const best = Math.max(...credited);
  const odds = credited.map((worth) => Math.exp((worth - best) / TEMPERATURE));
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value);
  const scale = Math.min((best - sum(credited) / credited.length) / FULL_STAKE, 1) / sum(odds);
  return odds.map((each) => each * scale);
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
          return () => {
            const logOdds = fitting.graph.run("value", features);
            return tf.mean(tf.sub(tf.softplus(logOdds), tf.mul(wanted, logOdds)));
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

function shuffled<T>(items: T[], random: Random): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}
