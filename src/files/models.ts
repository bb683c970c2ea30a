import { join } from "node:path";
import type { TrainedModel } from "../agents/network/model.ts";
import type { TrainingCost } from "../formats/model.ts";
import { MAX_MODEL_BYTES, MODEL_FILES, parseModel, parseTrainingCost } from "../formats/model.ts";
import { PACKAGE_ROOT } from "./package-files.ts";
import { readSource } from "./read.ts";

/** The model in a folder, or else the one that is shipped for the game. */
export function loadModel(ruleset: string, folder = shippedFolder(ruleset)): TrainedModel {
  const [card, topology, weights] = [MODEL_FILES.card, MODEL_FILES.topology, MODEL_FILES.weights].map((name) =>
    readSource(join(folder, name), MAX_MODEL_BYTES),
  );
  return parseModel({ card, topology, weights }, ruleset);
}

export function loadTrainingCost(ruleset: string, folder = shippedFolder(ruleset)): TrainingCost {
  return parseTrainingCost(readSource(join(folder, MODEL_FILES.card), MAX_MODEL_BYTES));
}

function shippedFolder(ruleset: string): string {
  return join(PACKAGE_ROOT, "models", ruleset);
}
