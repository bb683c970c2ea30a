import { join } from "node:path";
import type { TrainedModel } from "../agents/network/model.ts";
import { MAX_MODEL_BYTES, MODEL_FILES, parseModel } from "../formats/model.ts";
import { PACKAGE_ROOT } from "./package-files.ts";
import { readSource } from "./read.ts";

/** The model in a folder, or else the one that is shipped for the game. */
export function loadModel(ruleset: string, folder = join(PACKAGE_ROOT, "models", ruleset)): TrainedModel {
  const [card, topology, weights] = [MODEL_FILES.card, MODEL_FILES.topology, MODEL_FILES.weights].map((name) =>
    readSource(join(folder, name), MAX_MODEL_BYTES),
  );
  return parseModel({ card, topology, weights }, ruleset);
}
