import { bytesOf, type TrainedModel } from "../agents/network/model.ts";
import { MODEL_FILES, parseModel } from "../formats/model.ts";

const TEXTS = import.meta.glob<string>("../../models/*/*.json", { query: "?raw", import: "default", eager: true });
const WEIGHTS = import.meta.glob<string>("../../models/*/*.bin", { query: "?inline", import: "default", eager: true });

/** The shipped models are built into the board, so that it needs no server to ask. */
export function shippedModel(ruleset: string): TrainedModel {
  const [card, topology, weights] = [MODEL_FILES.card, MODEL_FILES.topology, MODEL_FILES.weights].map((name) => {
    const path = `../../models/${ruleset}/${name}`;
    return { name, content: TEXTS[path] ?? bytesOf(WEIGHTS[path].split(",")[1]) };
  });
  return parseModel({ card, topology, weights }, ruleset);
}
