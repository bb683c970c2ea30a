import { expect, it } from "vitest";
import { checkSetup } from "../../src/formats/setup.ts";
import { tacticsOf } from "../../src/games/index.ts";
import { startBackend } from "../../src/learning/backend.ts";
import { positionOf } from "../../src/learning/examples.ts";
import { fitValue } from "../../src/learning/fitting.ts";
import { settingsOf } from "../../src/learning/settings.ts";
import { newSetup } from "../../src/learning/setups.ts";
import { tdTargets } from "../../src/learning/targets.ts";
import { TrainableNetwork } from "../../src/learning/trainable-network.ts";
import { seededRandom } from "../../src/state/random.ts";
import { at, stage } from "../ravenfeast/stage.ts";

await startBackend("wasm");

it.each([false, true])("what is fitted in TensorFlow is what play then sees, with linear %s", async (linear) => {
  const tactics = tacticsOf("ravenfeast");
  const red = { chief: at("jarl", 18, 4), guard: at("huskarl", 20, 4), bow: at("archer", 14, 4) };
  const tables = [
    stage({ red, blue: { foe: at("jarl", 18, 30) } }),
    stage({ red, blue: { foe: at("jarl", 18, 12), beast: at("troll", 9, 9) } }),
  ];
  const chances = [0.2, 0.7];
  const sets = tables.map(({ game, state }, index) => ({
    ...positionOf(tactics.newValue(game, null).featuresOf(state), tactics.features, 2),
    results: Float32Array.of(chances[index]),
  }));
  const network = new TrainableNetwork(settingsOf({ linear }).shape, 1);
  const options = { network, random: seededRandom(1), samples: 2, learningRate: linear ? 0.01 : 0.002 };
  for (let step = 0; step < 60; step++)
    await fitValue({ ...options, learningRate: options.learningRate * (1 - step / 60) }, sets);
  const model = network.toModel();
  expect(tables.map(({ game, state }) => tactics.newValue(game, model).chanceIn(state))).toEqual(
    chances.map((chance) => expect.closeTo(chance, 1)),
  );
});

it("a blend takes its share of each weight from the other model", () => {
  const [network, other] = [1, 2].map((seed) => new TrainableNetwork(settingsOf({}).shape, seed));
  const [own, theirs] = [network, other].map((each) => new Float32Array(each.weights().buffer));
  network.blend(other.toModel(), 0.75);
  const errors = new Float32Array(network.weights().buffer).map(
    (weight, at) => weight - (own[at] + 3 * theirs[at]) / 4,
  );
  expect([own[0] === theirs[0], errors.every((error) => Math.abs(error) < 1e-6)]).toEqual([false, true]);
});

it("a target leans on the values that follow, less luck; in the middle of the moves, mostly on the one at their end", () => {
  const lambda = { turn: 0.7, pastMoves: 0.2, move: 1 };
  // Two turns, each with a position among the moves and one after them, and then a game of one position.
  const games = (luck: number) => ({
    stages: [2, 3, 4, 5, 2],
    luck: [0, 0, 0, luck, 0],
    results: [NaN, NaN, NaN, 1, 0],
  });
  const targets = (luck: number) => [...tdTargets(games(luck), [0.5, 0.5, 0.5, 0.5, 0.5], lambda)];
  expect(targets(0)).toEqual(
    [0.5 + 0.2 * 0.35, 0.5 + 0.35, 0.5 + 0.2 * 0.5, 1, 0].map((each) => expect.closeTo(each, 5)),
  );
  expect(targets(0.5)).toEqual([0.5, 0.5, 0.5, 0.5, 0]);
});

it.each(["ravenfeast", "feudal"])("generated games of %s are legal, and most are new", (ruleset) => {
  const { sources } = settingsOf({ ruleset });
  const setups = [1, 2, 3, 4, 5, 6].map((seed) => newSetup(sources, seededRandom(seed)));
  for (const setup of setups) checkSetup(setup);
  expect(
    setups.filter(
      ({ scenario }) =>
        scenario.table.terrain.length !==
        sources.scenarios.find(({ name }) => name === scenario.name).table.terrain.length,
    ).length,
  ).toBeGreaterThan(1);
  expect(new Set(setups.flatMap(({ warbands }) => warbands.map(({ figures }) => figures.length))).size).toBeGreaterThan(
    2,
  );
});
