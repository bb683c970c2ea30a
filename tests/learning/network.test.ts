import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as tf from "@tensorflow/tfjs-core";
import { loadLayersModel } from "@tensorflow/tfjs-layers";
import { describe, expect, it } from "vitest";
import { assembled } from "../../scripts/assemble-kernel.js";
import { makerFor } from "../../src/agents/catalogue.ts";
import { DENSE_WASM } from "../../src/agents/network/dense-wasm.ts";
import { MAX_ROWS, Mlp } from "../../src/agents/network/mlp.ts";
import { base64Of } from "../../src/agents/network/model.ts";
import { MOVE_FEATURES } from "../../src/agents/network/move-features.ts";
import { choicesFor, describeMoves, moveWidth } from "../../src/agents/network/network.ts";
import { loadModel } from "../../src/files/models.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { moduleOf, tacticsOf } from "../../src/games/index.ts";
import { playGame, seededPlayers } from "../../src/play/driver.ts";
import { seededRandom } from "../../src/state/random.ts";
import { gameOf, shippedScenario } from "../support/games.ts";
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
    const tower = new Mlp([
      { inputs: 2, outputs: 2, numbers: numbers(1, -1, 2, 3, 0.5, -1) },
      { inputs: 2, outputs: 1, numbers: numbers(2, -10, -7) },
    ]);
    tower.input.set([1, 1, 4, 0]);
    tower.run(2);
    // The hidden units are 3.5 and 1; and then 4.5, and -5 cut off at 0.
    expect([tower.outputOf(0), tower.outputOf(1)]).toEqual([2 * 3.5 - 10 - 7, 2 * 4.5 - 7]);
  });

  it("agrees to 1e-4 with TensorFlow.js, which loads the same files", async () => {
    const { folder } = await untrained("feudal");
    const { modelTopology, weightsManifest } = JSON.parse(readFileSync(join(folder, "model.json"), "utf8"));
    const weightData = new Uint8Array(readFileSync(join(folder, "weights.bin"))).buffer;
    const theirs = await loadLayersModel(
      tf.io.fromMemory({ modelTopology, weightSpecs: weightsManifest[0].weights, weightData }),
    );
    const { policy, value } = loadModel("feudal", folder);
    const random = seededRandom(1);
    const towers = [policy, value].map((layers) => new Mlp(layers));
    for (const tower of towers) {
      tower.input.set(tower.input.map(() => random.below(4001) / 1000 - 2));
      tower.run(MAX_ROWS);
    }
    const outputs = theirs.predict(towers.map(({ input, width }) => tf.tensor(input.slice(), [MAX_ROWS, width])));
    for (const [index, tower] of towers.entries()) {
      for (const [row, expected] of outputs[index].dataSync().entries())
        expect(tower.outputOf(row)).toBeCloseTo(expected, 4);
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
    ["another shape", edit("model.json", (text) => text.replace("[96,32]", "[32,96]")), /layers do not fit/],
    ["no card", (folder) => rmSync(join(folder, "card.json")), /card.json: cannot read it/],
    ["a later format", edit("card.json", (text) => text.replace('"version": 1', '"version": 2')), /update Holmgang/],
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
  const tactics = tacticsOf(ruleset);

  it("every move has features that are small and finite, and the menu's have an intent each", async () => {
    const width = moveWidth(tactics);
    const rows = new Float32Array(MAX_ROWS * width);
    const varied = new Set<number>();
    const watched = (context) => ({
      decide(view) {
        const action = makerFor(moduleOf(ruleset), parseAgent("random", ruleset))(context).decide(view);
        if (view.pending.minor || tactics.effortOf(view) !== "move") return action;
        const choices = choicesFor(game, view, action);
        describeMoves(game, tactics, view, choices, rows);
        const written = rows.subarray(0, choices.length * width);
        expect(written.every((value) => Math.abs(value) < 8)).toBe(true);
        for (const [row, { intent }] of choices.entries()) {
          expect(
            written
              .subarray(row * width + MOVE_FEATURES)
              .subarray(0, tactics.intents.length)
              .indexOf(1),
          ).toBe(tactics.intents.indexOf(intent));
          expect(tactics.intents).toContain(intent);
        }
        for (const [at, value] of written.entries()) if (value !== 0) varied.add(at % width);
        return action;
      },
    });
    await playGame(
      game,
      seededPlayers(game, [watched, watched], 1, () => 0),
    );
    expect(varied.size).toBeGreaterThan(MOVE_FEATURES - 12);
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
