// Times a network's forward pass in our SIMD kernel, in plain typed arrays and in TensorFlow.js, and compares their answers.
//   node bench/kernel.js [--ruleset R] [--model DIR] [--backend native|wasm]
import { parseArgs } from "node:util";
import * as tf from "@tensorflow/tfjs-core";
import { numbersOf } from "../dist/agents/network/model.js";
import { Tower } from "../dist/agents/network/tower.js";
import { loadModel } from "../dist/files/models.js";
import { startBackend } from "../dist/learning/backend.js";
import { Graph } from "../dist/learning/graph.js";
import { seededRandom } from "../dist/state/random.js";
import { runScript } from "./common/flags.js";
import { markdownTable } from "./common/markdown.js";

/** A usual menu. */
const CANDIDATES = 10;

/** One layer in plain JavaScript. With each unit's weights side by side, its sum stays in a register. */
function dense({ inputs, outputs, weights, biases, to }, from, rows) {
  for (let row = 0; row < rows; row++) {
    for (let unit = 0; unit < outputs; unit++) {
      let sum = biases[unit];
      for (let index = 0; index < inputs; index++) sum += from[row * inputs + index] * weights[unit * inputs + index];
      to[row * outputs + unit] = outputs > 1 && sum < 0 ? 0 : sum;
    }
  }
  return to;
}

function plainTower(layers, input, rows) {
  const steps = layers.map((layer) => {
    const { inputs, outputs } = layer;
    const numbers = numbersOf(layer);
    const weightAt = (_, place) => numbers[(place % inputs) * outputs + Math.floor(place / inputs)];
    const weights = Float32Array.from({ length: inputs * outputs }, weightAt);
    return { inputs, outputs, weights, biases: numbers.slice(inputs * outputs), to: new Float32Array(rows * outputs) };
  });
  return () => steps.reduce((from, step) => dense(step, from, rows), input);
}

/** The best of several spells, in microseconds. */
function timed(run) {
  const spell = () => {
    const start = performance.now();
    let calls = 0;
    for (; performance.now() - start < 200; calls += 20) for (let call = 0; call < 20; call++) run();
    return (1000 * (performance.now() - start)) / calls;
  };
  return Math.min(...Array.from({ length: 5 }, spell));
}

await runScript(async () => {
  const text = { type: "string" };
  const { values } = parseArgs({
    options: { ruleset: { ...text, default: "ravenfeast" }, model: text, backend: text },
  });
  const model = loadModel(values.ruleset, values.model);
  const backend = await startBackend(values.backend);
  const widths = (layers) => [layers[0].inputs, ...layers.map(({ outputs }) => outputs)];
  const graph = new Graph({ policy: widths(model.policy), value: widths(model.value) }, 0);
  graph.load(model);
  const random = seededRandom(1);
  const rows = Object.entries({ value: 1, policy: CANDIDATES }).map(([name, count]) => {
    const tower = new Tower(model[name]);
    const input = Float32Array.from({ length: count * tower.width }, () => random.below(2001) / 1000 - 1);
    tower.input.set(input);
    const theirs = () => tf.tidy(() => graph.run(name, tf.tensor(input, [count, tower.width])).dataSync());
    const times = [() => tower.run(count), plainTower(model[name], input, count), theirs].map(timed);
    const apart = Math.max(...theirs().map((value, row) => Math.abs(value - tower.outputOf(row))));
    const what = count === 1 ? "One position's value" : `${count} candidates' scores`;
    return [
      what,
      ...times.map((time) => `${time.toFixed(2)} µs`),
      (times[2] / times[0]).toFixed(0),
      apart.toExponential(0),
    ];
  });
  console.log(
    markdownTable(
      ["", "SIMD kernel", "Typed arrays", `TensorFlow.js (${backend})`, "Times faster", "Most apart"],
      rows,
    ),
  );
});
