// Fits the control that a network must beat: a linear model on the same features, from the very games of a training run.
//   node bench/linear.js --from RUN --out DIR [--ruleset R]
// RUN is the folder of `holmgang train`, with its checkpoint. Then play policy:model=DIR.
import { parseArgs } from "node:util";
import { tacticsOf } from "../dist/agents/catalogue.js";
import { mirrorOf } from "../dist/agents/network/position-features.js";
import { startBackend } from "../dist/learning/backend.js";
import { cardOf, writeModel } from "../dist/learning/card.js";
import { Workshop } from "../dist/learning/checkpoint.js";
import { joinExamples } from "../dist/learning/examples.js";
import { fitPolicy, fitValue } from "../dist/learning/fitting.js";
import { Graph } from "../dist/learning/graph.js";
import { settingsOf } from "../dist/learning/settings.js";
import { seededRandom } from "../dist/state/random.js";
import { makeFolder, readSource } from "../dist/tournament/files.js";
import { runScript } from "./common/flags.js";

const EPOCHS = 5;

await runScript(async () => {
  const text = { type: "string" };
  const { values: flags } = parseArgs({ options: { from: text, out: text, ruleset: text } });
  const { ruleset, shape } = settingsOf({ ruleset: flags.ruleset, linear: true });
  const { rounds, round: last } = JSON.parse(String(readSource(`${flags.from}/card.json`).content));
  const workshop = new Workshop(flags.from);
  const { moves, positions } = joinExamples(
    Array.from({ length: last }, (_, round) => workshop.played(round + 1) ?? []).flat(),
  );
  const backend = await startBackend();
  const graph = new Graph(shape, 1);
  const fitting = { graph, random: seededRandom(1), epochs: EPOCHS };
  await fitPolicy(fitting, moves);
  await fitValue(fitting, positions, mirrorOf(tacticsOf(ruleset.id)));
  makeFolder(flags.out);
  // The card's rounds and strength are those of the run that played the games.
  writeModel(flags.out, graph, cardOf(ruleset, graph.toModel(), rounds, "node bench/linear.js", backend));
});
