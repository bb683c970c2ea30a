// An agent's choice must not depend on what its side cannot know.
import { describe, expect, test } from "vitest";
import type { State } from "../../src/games/feudal/rules/state.ts";
import { playGame } from "../../src/play/driver.ts";
import type { Game } from "../../src/rules/ruleset.ts";
import type { GameState } from "../../src/state/game-state.ts";
import { seededRandom } from "../../src/state/random.ts";
import type { Side } from "../../src/state/side.ts";
import { gameOf, playersOf, shippedScenario } from "../support/games.ts";

/** The true states at which a side had to decide something in a scripted game, while `isSecret` held. */
async function decisionsOf(game: Game, side: Side, isSecret: (state: State) => boolean) {
  const states: State[] = [];
  const spy: Game = {
    ...game,
    view(state, viewer) {
      if (viewer === side && isSecret(state as State)) states.push(state as State);
      return game.view(state, viewer);
    },
  };
  await playGame(spy, playersOf(game, ["scripted", "scripted"], 7));
  return states;
}

/** What an agent does first when the driver is handed a state. */
async function choiceAt(game: Game, from: GameState, agent: string) {
  const inputs: unknown[] = [];
  const observer = { input: (input: unknown) => inputs.push(input), event: () => {} };
  await playGame(game, playersOf(game, [agent, agent], 1), { from, observer, maxSteps: 1 }).catch(() => {});
  expect(inputs).toHaveLength(1);
  return inputs[0];
}

const abduction = shippedScenario("the-abduction");
const priory = shippedScenario("plunder-the-priory");

const CASES = [
  {
    secret: "the captive is",
    game: gameOf(abduction, "french-retinue"),
    side: (abduction.captiveOf === 0 ? 1 : 0) as Side,
    isSecret: ({ captive }: State) => captive?.searched.length === 0,
    worlds: (state: State) =>
      [0, 1, 2].map((building) => ({ ...state, captive: { building, searched: [], holder: -1 } })),
  },
  {
    secret: "the best markers are",
    game: gameOf(priory, "routier-company", "french-retinue"),
    side: priory.seats.findIndex(({ role }) => role === "raiders") as Side,
    isSecret: ({ markers }: State) => markers.every(({ status }) => status !== "gone"),
    worlds: (state: State) =>
      [
        [2, 1, 1, 0],
        [0, 1, 2, 1],
        [1, 0, 1, 2],
      ].map((values) => ({
        ...state,
        markers: state.markers.map((marker, index) => ({ ...marker, value: values[index] })),
      })),
  },
];

describe.each(CASES)("wherever $secret", async ({ game, side, isSecret, worlds }) => {
  const states = await decisionsOf(game, side, isSecret);
  const sample = (count: number) => states.filter((_, index) => index % Math.ceil(states.length / count) === 0);

  test("the side is shown the same view", () => {
    expect(states.length).toBeGreaterThan(20);
    for (const state of sample(30))
      expect(new Set(worlds(state).map((world) => JSON.stringify(game.view(world, side)))).size).toBe(1);
  });

  test.each([
    ["scripted", 30],
    ["random", 8],
    ["mcts:sims=12", 4],
    ["greedy:sims=12", 2],
  ])("%s makes the same choice", async (agent, count) => {
    for (const state of sample(count)) {
      const [first, ...others] = await Promise.all(worlds(state).map((world) => choiceAt(game, world, agent)));
      for (const other of others) expect(other).toEqual(first);
    }
  });

  test("search imagines each of the possibilities", () => {
    const state = states[states.length - 1];
    const random = seededRandom(1);
    const imagined = Array.from({ length: 100 }, () => game.imagine(game.view(state, side), random));
    for (const world of worlds(state)) expect(imagined).toContainEqual(world);
  });
});
