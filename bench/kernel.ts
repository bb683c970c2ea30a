import * as tf from "@tensorflow/tfjs-core";
import { Option } from "commander";
import { Mlp } from "../src/agents/network/mlp.ts";
import { type Layer, numbersOf } from "../src/agents/network/model.ts";
import { loadModel } from "../src/files/models.ts";
import { DEFAULT_RULESET } from "../src/games/index.ts";
import { type Backend, startBackend } from "../src/learning/backend.ts";
import { TrainableNetwork } from "../src/learning/trainable-network.ts";
import { seededRandom } from "../src/state/random.ts";
import { benchCommand, rulesetOption, runCommand } from "./common/command.ts";
import { markdownTable } from "./common/markdown.ts";

interface Flags {
  readonly ruleset: string;
  readonly model?: string;
  readonly backend?: Backend;
}

const CALLS = [
  { title: "One position's value", name: "value", rows: 1 },
  { title: "Ten candidates", name: "policy", rows: 10 },
] as const;

const command = benchCommand("kernel", "times a forward pass in the SIMD kernel, in typed arrays and in TensorFlow.js")
  .addOption(rulesetOption().default(DEFAULT_RULESET))
  .option("--model <folder>", "the network (default: the shipped one)")
  .addOption(new Option("--backend <name>", "TensorFlow's (default: native if it loads)").choices(["native", "wasm"]));

await runCommand(command, async (flags: Flags) => {
  const model = loadModel(flags.ruleset, flags.model);
  const backend = await startBackend(flags.backend);
  const widths = (layers: readonly Layer[]): number[] => [layers[0].inputs, ...layers.map(({ outputs }) => outputs)];
  const network = new TrainableNetwork({ policy: widths(model.policy), value: widths(model.value) }, 0);
  network.load(model);
  const random = seededRandom(1);
  const table = CALLS.map(({ title, name, rows }) => {
    const tower = new Mlp(model[name]);
    const input = Float32Array.from({ length: rows * tower.width }, () => random.below(2001) / 1000 - 1);
    tower.input.set(input);
    const inArrays = typedArrayTower(model[name], input, rows);
    const inTensorFlow = (): Float32Array =>
      tf.tidy(() => network.run(name, tf.tensor(input, [rows, tower.width])).dataSync<"float32">());
    const times = [() => tower.run(rows), inArrays, inTensorFlow].map(microsecondsOf);
    const differences = [inArrays(), inTensorFlow()].flatMap((outputs) =>
      Array.from(outputs, (output, row) => Math.abs(output - tower.outputOf(row))),
    );
    return [title, ...times.map((time) => `${time.toFixed(2)} µs`), Math.max(...differences).toExponential(0)];
  });
  const titles = ["Call", "SIMD kernel", "Typed arrays", `TensorFlow.js (${backend})`, "Largest difference"];
  console.log(markdownTable(titles, table));
});

/** The same layers in plain JavaScript. */
function typedArrayTower(layers: readonly Layer[], input: Float32Array, rows: number): () => Float32Array {
  const steps = layers.map((layer) => denseStep(layer, rows));
  return () => steps.reduce((from, step) => step(from), input);
}

/** With each unit's weights side by side, its sum stays in a register. */
function denseStep(layer: Layer, rows: number): (from: Float32Array) => Float32Array {
  const { inputs, outputs } = layer;
  const numbers = numbersOf(layer);
  const weights = Float32Array.from(
    { length: inputs * outputs },
    (_, place) => numbers[(place % inputs) * outputs + Math.floor(place / inputs)],
  );
  const biases = numbers.slice(inputs * outputs);
  const to = new Float32Array(rows * outputs);
  return (from) => {
    for (let row = 0; row < rows; row++) {
      for (let unit = 0; unit < outputs; unit++) {
        let sum = biases[unit];
        for (let index = 0; index < inputs; index++) sum += from[row * inputs + index] * weights[unit * inputs + index];
        to[row * outputs + unit] = outputs > 1 && sum < 0 ? 0 : sum;
      }
    }
    return to;
  };
}

/** One call's time, in the quickest of five samples. */
function microsecondsOf(run: () => unknown): number {
  const sample = (): number => {
    const start = performance.now();
    let calls = 0;
    for (; performance.now() - start < 200; calls += 20) for (let call = 0; call < 20; call++) run();
    return (1000 * (performance.now() - start)) / calls;
  };
  return Math.min(...Array.from({ length: 5 }, sample));
}
