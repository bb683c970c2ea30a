// Makes a trained model the one that a game ships with.

import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadModel } from "../src/files/models.ts";
import { CURVE_NAME, MODEL_FILES } from "../src/formats/model.ts";
import { DEFAULT_RULESET } from "../src/games/index.ts";
import { InputError } from "../src/parsing/problem.ts";
import { benchCommand, CHECKOUT, rulesetOption, runCommand } from "./common/command.ts";

interface Flags {
  readonly ruleset: string;
  readonly model: string;
}

const command = benchCommand("ship", "copies a model into models/, and writes its weights into the game's source")
  .addOption(rulesetOption().default(DEFAULT_RULESET))
  .requiredOption("--model <folder>", "what train wrote");

await runCommand(command, ({ ruleset, model: folder }: Flags) => {
  const model = loadModel(ruleset, folder);
  if (!("sides" in model))
    throw new InputError([{ file: folder, message: "it has no value", fix: "train a new model" }]);
  for (const name of [...Object.values(MODEL_FILES), CURVE_NAME])
    copyFileSync(join(folder, name), join(CHECKOUT, "models", ruleset, name));
  const lines = [
    `// Written by \`bench/run ship\`. It is models/${ruleset}, in a form that needs no files to be read.`,
    'import type { ValueModel } from "../../../agents/network/model.ts";',
    `export const WEIGHTS: ValueModel = ${JSON.stringify(model, null, 2)};\n`,
  ];
  writeFileSync(join(CHECKOUT, "src", "games", ruleset, "ai", "weights.ts"), lines.join("\n\n"));
  console.log("Now run npm run format, and update the signatures.");
});
