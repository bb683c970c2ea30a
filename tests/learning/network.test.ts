import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as tf from "@tensorflow/tfjs-core";
import { loadLayersModel } from "@tensorflow/tfjs-layers";
import { describe, expect, it } from "vitest";
import { assembled } from "../../scripts/assemble-kernel.js";
import { makerFor } from "../../src/agents/catalogue.ts";
import { DENSE_WASM } from "../../src/agents/network/dense-wasm.ts";
import { Mlp } from "../../src/agents/network/mlp.ts";
import { base64Of } from "../../src/agents/network/model.ts";
import { loadModel } from "../../src/files/models.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { moduleOf } from "../../src/games/index.ts";
import { startBackend } from "../../src/learning/backend.ts";
import { playGame, seededPlayers } from "../../src/play/driver.ts";
import { seededRandom } from "../../src/state/random.ts";
import { gameOf, play, shippedScenario } from "../support/games.ts";
import { untrained } from "./support.ts";

const GAMES = [
  ["ravenfeast", "the-raid", "spear-wall"],
  ["feudal", "plunder-the-priory", "french-retinue"],
];

describe("the kernel", () => {
  it("is the assembly of its source", async () => {
    expect(DENSE_WASM).toBe(await assembled());
  });

  it("works a small network as it is worked by hand", () => {
    const numbers = (...values: number[]) => base64Of(new Uint8Array(Float32Array.from(values).buffer));
    const tower = new Mlp(
      2,
      [
        { inputs: 2, outputs: 2, numbers: numbers(1, -1, 2, 3, 0.5, -1) },
        { inputs: 2, outputs: 1, numbers: numbers(2, -10, -7) },
      ],
      2,
    );
    tower.input.set([1, 1, 4, 0]);
    tower.run(2);
    // The hidden units are 3.5 and 1; and then 4.5, and -5 cut off at 0.
    expect([tower.outputOf(0), tower.outputOf(1)]).toEqual([2 * 3.5 - 10 - 7, 2 * 4.5 - 7]);
  });

  it("agrees to 1e-4 with TensorFlow.js, which loads the same files", async () => {
    await startBackend("wasm");
    const folder = "models/feudal";
    const { modelTopology, weightsManifest } = JSON.parse(readFileSync(join(folder, "model.json"), "utf8"));
    const weightData = new Uint8Array(readFileSync(join(folder, "weights.bin"))).buffer;
    const theirs = await loadLayersModel(
      tf.io.fromMemory({ modelTopology, weightSpecs: weightsManifest[0].weights, weightData }),
    );
    const { figure, sides } = loadModel("feudal", folder);
    const random = seededRandom(1);
    const towers = [new Mlp(figure[0].inputs, figure, 6, 0), new Mlp(sides[0].inputs, sides, 6)];
    for (const tower of towers) {
      tower.input.set(tower.input.map(() => random.below(4001) / 1000 - 2));
      tower.run(6);
    }
    const outputs = theirs.predict(towers.map(({ input, width }) => tf.tensor(input.slice(), [6, width])));
    for (const [index, tower] of towers.entries()) {
      for (const [at, expected] of outputs[index].dataSync().entries())
        expect(tower.output[Math.floor(at / tower.outputs) * tower.stride + (at % tower.outputs)]).toBeCloseTo(
          expected,
          4,
        );
    }
  });
});

describe("a model", () => {
  const edit = (name: string, change: (text: string) => string) => (folder: string) =>
    writeFileSync(join(folder, name), change(readFileSync(join(folder, name), "latin1")), "latin1");

  it.each<[string, (folder: string) => void, RegExp]>([
    ["short weights", edit("weights.bin", (text) => text.slice(0, -4)), /weights.bin: .*damaged/],
    ["one changed byte", edit("weights.bin", (text) => `${text.slice(0, -1)}\x01`), /weights.bin: .*damaged/],
    ["half a topology", edit("model.json", (text) => text.slice(0, 200)), /model.json: .*damaged/],
    ["another activation", edit("model.json", (text) => text.replace("relu", "tanh")), /layers do not fit/],
    ["another shape", edit("model.json", (text) => text.replace("[48,32]", "[32,48]")), /layers do not fit/],
    ["no card", (folder) => rmSync(join(folder, "card.json")), /card.json: cannot read it/],
    ["a later format", edit("card.json", (text) => text.replace('"version": 2', '"version": 3')), /update Holmgang/],
    [
      "other features",
      edit("card.json", (text) => text.replace(/(featuresVersion": )\d+/, "$199")),
      /99 of the features/,
    ],
    [
      "another game",
      edit("card.json", (text) => text.replace('"ravenfeast"', '"feudal"')),
      /for feudal, not ravenfeast/,
    ],
  ])("is refused for %s", async (_, spoil, message) => {
    const { folder } = await untrained("ravenfeast");
    spoil(folder);
    expect(() => loadModel("ravenfeast", folder)).toThrow(message);
  });
});

describe.each(GAMES)("in %s", (ruleset, scenario, warband) => {
  const game = gameOf(shippedScenario(scenario), warband);

  it("a model of version 1 makes moves of its own, alone or as the start of a search", async () => {
    const model = `model=tests/released/files/model-${ruleset}`;
    const agents = ["scripted", "policy", `policy:${model}`, "guided:turn-sims=8", `guided:turn-sims=8,${model}`];
    const ends = await Promise.all(agents.map((agent) => play(game, [agent, "scripted"], 1)));
    expect(new Set(ends.map(({ state }) => JSON.stringify(state.figures.map(({ base }) => base)))).size).toBe(
      agents.length,
    );
  });

  it("policy and guided play legal games, whatever the weights", async () => {
    const { folder } = await untrained(ruleset);
    const [policy, guided] = [`policy:model=${folder}`, `guided:turn-sims=8,model=${folder}`].map((agent) =>
      makerFor(moduleOf(ruleset), parseAgent(agent, ruleset, loadModel)),
    );
    const { state } = await playGame(
      game,
      seededPlayers(game, [policy, guided], 2, () => 0),
    );
    expect(state.pending.kind).toBe("over");
  });
});
