// Fits a game's value function to games from `self-play.js`, and writes its `weights.ts`.
//   node bench/value/fit.js [--lambda L] [--workers N] FILE...
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { InputError } from "../../dist/index.js";
import { COMMON_FLAGS, runScript, wholeFlag } from "../common/flags.js";
import { runOnThreads } from "../common/threads.js";
import { gamesIn } from "./games.js";
import { chanceAt, fitWeights } from "./regression.js";

const BATCH = 100;
const ONE_HELD_BACK_IN = 11;

async function readFiles(files, workers) {
  const lines = [];
  for (const file of files) for await (const line of gamesIn(file)) lines.push(line);
  const batches = [];
  const tasks = Array.from({ length: Math.ceil(lines.length / BATCH) }, (_, batch) => ({
    input: lines.slice(batch * BATCH, (batch + 1) * BATCH),
    done: (games) => {
      batches[batch] = games;
    },
  }));
  await runOnThreads(new URL("./read-games.js", import.meta.url), workers, tasks);
  return batches.flat();
}

function squaredError(weights, games) {
  const errors = games.flatMap(({ rows, result }) => rows.map((row) => (chanceAt(weights, row) - result) ** 2));
  return errors.reduce((sum, error) => sum + error, 0) / errors.length;
}

function sourceOf(names, weights) {
  const columns = weights.length / names.length;
  const rows = names.map((name, index) => {
    const row = Array.from(weights.slice(index * columns, (index + 1) * columns), (weight) =>
      Number(weight.toFixed(2)),
    );
    return `  ${name}: [${row.join(", ")}],\n`;
  });
  const header = '// Written by bench/value/fit.js.\nimport type { Weights } from "../value/linear.ts";\n';
  return `${header}\nexport const WEIGHTS: Weights = {\n${rows.join("")}};\n`;
}

await runScript(async () => {
  const { values: flags, positionals: files } = parseArgs({
    allowPositionals: true,
    options: { workers: COMMON_FLAGS.workers, lambda: { type: "string", default: "0.8" } },
  });
  const games = await readFiles(files, wholeFlag(flags, "workers"));
  if (games.length < ONE_HELD_BACK_IN) throw new InputError([{ message: "too few games", fix: "run self-play.js" }]);
  const [taught, heldBack] = [false, true].map((held) =>
    games.filter((_, index) => (index % ONE_HELD_BACK_IN === 0) === held),
  );
  const weights = fitWeights(taught, Number(flags.lambda));
  const [{ ruleset, names }] = games;
  writeFileSync(new URL(`../../src/agents/${ruleset}/weights.ts`, import.meta.url), sourceOf(names, weights));
  const errors = [taught, heldBack].map((some) => squaredError(weights, some).toFixed(4));
  console.log(`${games.length} games. Mean squared error ${errors[0]}, and ${errors[1]} on games held back.`);
});
