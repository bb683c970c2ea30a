import { join } from "node:path";
import type { Model } from "../agents/network/model.ts";
import { MAX_MODEL_BYTES, MODEL_FILES, type ModelFiles, parseModel } from "../formats/model.ts";
import { InputError } from "../formats/problem.ts";
import { readSource } from "./files.ts";

export function loadModel(ruleset: string, folder: string | undefined): Model {
  if (folder !== undefined) return parseModel(readModelFiles(folder), ruleset);
  const fix = 'make one with "holmgang train --out DIR", and name it as in policy:model=DIR';
  throw new InputError([{ message: "a learned agent needs a model", fix }]);
}

function readModelFiles(folder: string): ModelFiles {
  const [card, topology, weights] = [MODEL_FILES.card, MODEL_FILES.topology, MODEL_FILES.weights].map((name) =>
    readSource(join(folder, name), MAX_MODEL_BYTES),
  );
  return { card, topology, weights };
}
