import { z } from "zod";
import { base64Of, type Layer, type TrainedModel } from "../agents/network/model.ts";
import { moveWidth } from "../agents/network/move-policy/move-policy.ts";
import { FEATURES_VERSION, figureWidth, sideWidth } from "../agents/value/features.ts";
import { tacticsOf } from "../games/index.ts";
import { InputError } from "../parsing/problem.ts";
import { decode, type Source } from "../parsing/source.ts";
import { mix } from "../state/random.ts";

export const MODEL_FORMAT = "holmgang-model";
export const MODEL_VERSION = 2;
export const MAX_MODEL_BYTES = 2 * 2 ** 20;

/** The files in a model's folder. The first two are the TensorFlow.js layers format. */
export const MODEL_FILES = { topology: "model.json", weights: "weights.bin", card: "card.json" } as const;
export const CURVE_NAME = "curve.svg";
export type ModelFiles = Readonly<Record<keyof typeof MODEL_FILES, Source>>;

/** The version of the features that each version of the format has. */
const FEATURES_OF: Readonly<Record<number, number>> = { 1: 1, [MODEL_VERSION]: FEATURES_VERSION };
const RETRAIN = "use the files as they were written, or train it again";

const envelope = z.object({ format: z.literal(MODEL_FORMAT), version: z.int() });
const cardSchema = z.object({
  ruleset: z.string(),
  featuresVersion: z.int(),
  digest: z.string(),
});
const size = z.int().min(1).max(1024);
const layerSchema = z.object({
  class_name: z.enum(["InputLayer", "Dense"]),
  config: z.object({ name: z.string(), activation: z.string().optional() }),
});
const weightSchema = z.object({ name: z.string(), shape: z.array(size).min(1).max(2), dtype: z.literal("float32") });
const topologySchema = z.object({
  modelTopology: z.object({ config: z.object({ layers: z.array(layerSchema) }) }),
  weightsManifest: z.tuple([z.object({ weights: z.array(weightSchema) })]),
});
type Topology = z.infer<typeof topologySchema>;

const costSchema = z.object({ games: z.number(), cpuSeconds: z.number() });

/** What it took to train a model. */
export type TrainingCost = z.infer<typeof costSchema>;

export function parseTrainingCost(card: Source): TrainingCost {
  return readJson(costSchema, card);
}

export function digestOf(weights: Uint8Array): string {
  const half = (start: number): string => (weights.reduce(mix, start) >>> 0).toString(16).padStart(8, "0");
  return half(1) + half(2);
}

/** A model for one game. One that is damaged, or was trained on other features, is refused. */
export function parseModel(files: ModelFiles, ruleset: string): TrainedModel {
  const { digest, version } = checkCard(files.card, ruleset);
  const bytes = files.weights.content;
  if (typeof bytes === "string" || digestOf(bytes) !== digest) {
    throw refusal(files.weights, "these weights are damaged, or are not those on the model's card", RETRAIN);
  }
  const topology = readJson(topologySchema, files.topology);
  const { features, moveFeatures } = tacticsOf(ruleset);
  function tower(name: string, inputs: number | undefined, endsInOne: boolean): Layer[] {
    const layers = towerOf(name, topology, bytes as Uint8Array, endsInOne);
    const fits = layers?.every((layer, index) => layer.inputs === (layers[index - 1]?.outputs ?? inputs));
    if (layers && fits && (!endsInOne || layers.at(-1)?.outputs === 1)) return layers;
    throw refusal(files.topology, `the ${name} layers do not fit the features or the weights`, RETRAIN);
  }
  if (version === 1) return { digest, policy: tower("policy", moveFeatures && moveWidth(moveFeatures), true) };
  const width = features ? figureWidth(features) : 0;
  const figure = tower("figure", width, false);
  const half = features && (figure.at(-1)?.outputs ?? width) + sideWidth(features);
  return { digest, figureWidth: width, figure, sides: tower("sides", half && 2 * half, true) };
}

function checkCard(source: Source, ruleset: string): { digest: string; version: number } {
  const { version } = readJson(envelope, source);
  if (version > MODEL_VERSION) {
    throw refusal(
      source,
      `the model is version ${version}, and this Holmgang reads ${MODEL_VERSION}`,
      "update Holmgang",
    );
  }
  const card = readJson(cardSchema, source);
  if (card.ruleset !== ruleset) {
    throw refusal(source, `this model is for ${card.ruleset}, not ${ruleset}`, "name a model of this game");
  }
  if (card.featuresVersion !== FEATURES_OF[version]) {
    const message = `this model was trained on version ${card.featuresVersion} of the features, and this Holmgang has version ${FEATURES_VERSION}`;
    throw refusal(source, message, "train it again, or use the Holmgang that trained it");
  }
  return { digest: card.digest, version };
}

/** The layers `figure_0`, `figure_1` and so on; undefined if any is not as the kernel would run it. */
function towerOf(
  tower: string,
  { modelTopology, weightsManifest }: Topology,
  bytes: Uint8Array,
  endsInOne: boolean,
): Layer[] | undefined {
  const tensors = new Map<string, { shape: number[]; bytes: Uint8Array }>();
  let start = 0;
  for (const { name, shape } of weightsManifest[0].weights) {
    const end = start + shape.reduce((length, side) => length * side, 4);
    tensors.set(name, { shape, bytes: bytes.subarray(start, end) });
    start = end;
  }
  if (start !== bytes.length) return undefined;
  const dense = modelTopology.config.layers.filter(
    (each) => each.class_name === "Dense" && each.config.name.startsWith(tower),
  );
  const layers: Layer[] = [];
  for (const [index, { config }] of dense.entries()) {
    const [kernel, bias] = ["kernel", "bias"].map((part) => tensors.get(`${tower}_${index}/${part}`));
    if (kernel?.shape.length !== 2 || bias?.shape.join() !== String(kernel.shape[1])) return undefined;
    if (config.activation !== (index < dense.length - 1 || !endsInOne ? "relu" : "linear")) return undefined;
    const numbers = new Uint8Array([...kernel.bytes, ...bias.bytes]);
    if (!new Float32Array(numbers.buffer).every(Number.isFinite)) return undefined;
    layers.push({ inputs: kernel.shape[0], outputs: kernel.shape[1], numbers: base64Of(numbers) });
  }
  return layers;
}

function readJson<T>(schema: z.ZodType<T>, source: Source): T {
  const text = decode(source);
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw refusal(source, "this file is damaged, or is no part of a Holmgang model", RETRAIN);
  }
}

function refusal({ name }: Source, message: string, fix: string): InputError {
  return new InputError([{ file: name, message, fix }]);
}
