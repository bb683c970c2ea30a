import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as tf from "@tensorflow/tfjs-core";
import { chunk, mean } from "simple-statistics";
import { logistic } from "../src/agents/value/linear.ts";
import { readInputs } from "../src/files/input/inputs.ts";
import { shippedIds } from "../src/files/shipped.ts";
import { DEFAULT_RULESET, tacticsOf } from "../src/games/index.ts";
import { startBackend } from "../src/learning/backend.ts";
import { FIXED_POINT_SCALE, joinRows } from "../src/learning/examples.ts";
import { fitValue } from "../src/learning/fitting.ts";
import { tdTargets } from "../src/learning/positions.ts";
import type { SelfPlayJob } from "../src/learning/self-play.ts";
import { TrainableNetwork } from "../src/learning/trainable-network.ts";
import { deriveSeed, seededRandom } from "../src/state/random.ts";
import {
  benchCommand,
  CHECKOUT,
  count,
  rulesetOption,
  runCommand,
  seedOption,
  workersOption,
} from "./common/command.ts";
import { mapOnThreads } from "./common/threads.ts";
import type { TableGames, TermRows } from "./fit-weights/worker.ts";

interface Flags {
  readonly ruleset: string;
  readonly tables: number;
  readonly fromZero?: boolean;
  readonly seed: number;
  readonly workers: number;
  readonly out?: string;
}

/** The targets depend on the weights, so each pass works them out again. */
const PASSES = 6;
const EPOCHS_A_PASS = 5;
const TABLES_FOR_EACH_HELD_BACK = 10;

const command = benchCommand("fit-weights", "fits the hand-written value's weights to training's quick games")
  .addOption(rulesetOption().default(DEFAULT_RULESET))
  .option("--tables <number>", "to learn from; a tenth as many more test the result", count, 800)
  .option("--from-zero", "do not start from the present weights")
  .addOption(seedOption(1))
  .addOption(workersOption())
  .option("--out <file>", "where to write them (default: the game's ai/weights.ts)");

await runCommand(command, async ({ ruleset, tables, fromZero, seed, workers, out }: Flags) => {
  const { scenarios, warbands, data } = readInputs({ ruleset }, shippedIds);
  const jobs = Array.from({ length: tables + Math.ceil(tables / TABLES_FOR_EACH_HELD_BACK) }, (_, table) => ({
    sources: { scenarios, warbands, data },
    seed: deriveSeed(seed, table),
  }));
  const worker = new URL("./fit-weights/worker.js", import.meta.url);
  const played = await mapOnThreads<SelfPlayJob, TableGames>(worker, workers, jobs);
  const [training, heldBack] = [played.slice(0, tables), played.slice(tables)].map((some) =>
    some.flatMap(({ games }) => games),
  );

  const [{ names, columns }] = played;
  const present = fromZero ? {} : tacticsOf(ruleset).weights;
  const before = names.flatMap((name) => Array.from({ length: columns }, (_, column) => present[name]?.[column] ?? 0));
  const after = (await fit(before, training, seed)).map((weight) => Number(weight.toFixed(2)));
  const file = out ?? join(CHECKOUT, "src", "games", ruleset, "ai", "weights.ts");
  writeFileSync(file, sourceOf(names, chunk(after, columns)));
  const [was, is] = [before, after].map((weights) => brierScore(weights, heldBack).toFixed(4));
  console.log(`Brier score on ${heldBack.length} games held back: ${was} before, and ${is} after. Wrote ${file}.`);
});

/** The hand-written value is a value network with no hidden layer, and is fitted as one. */
async function fit(start: readonly number[], games: readonly TermRows[], seed: number): Promise<number[]> {
  await startBackend();
  const width = 1 + start.length;
  const network = new TrainableNetwork({ policy: [1, 1], value: [width, 1] }, 0);
  const [kernel] = network.variables("value");
  kernel.assign(tf.tensor([0, ...start], [width, 1]));
  const weights = (): number[] => [...kernel.dataSync()].slice(1);
  // Every feature is one seat's lead over the other.
  const mirror = Array<number>(width).fill(-1);
  const options = { network, random: seededRandom(seed), epochs: EPOCHS_A_PASS };
  for (let pass = 0; pass < PASSES; pass++) {
    const soFar = weights();
    const rows = games.map((game) => ({
      features: game.features,
      targets: Float32Array.from(tdTargets(valuesOf(soFar, game), game.result)),
    }));
    await fitValue(options, joinRows(rows), mirror);
  }
  return weights();
}

function valuesOf(weights: readonly number[], { features }: TermRows): number[] {
  const width = 1 + weights.length;
  return Array.from({ length: features.length / width }, (_, row) => {
    const sum = weights.reduce((total, weight, term) => total + weight * features[row * width + 1 + term], 0);
    return logistic(sum / FIXED_POINT_SCALE);
  });
}

function brierScore(weights: readonly number[], games: readonly TermRows[]): number {
  return mean(games.flatMap((game) => valuesOf(weights, game).map((value) => (value - game.result) ** 2)));
}

function sourceOf(names: readonly string[], rows: readonly number[][]): string {
  return [
    "// To refit: bench/run fit-weights.",
    'import type { Weights } from "../../../agents/value/linear.ts";',
    "",
    "export const WEIGHTS: Weights = {",
    ...names.map((name, index) => `  ${name}: [${rows[index].join(", ")}],`),
    "};\n",
  ].join("\n");
}
