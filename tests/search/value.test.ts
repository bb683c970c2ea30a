import { describe, expect, test } from "vitest";
import { logistic } from "../../src/agents/value/scaling.ts";
import { loadModel } from "../../src/files/models.ts";
import { WEIGHTS as FEUDAL } from "../../src/games/feudal/ai/weights.ts";
import { tacticsOf } from "../../src/games/index.ts";
import { WEIGHTS as RAVENFEAST } from "../../src/games/ravenfeast/ai/weights.ts";
import { positionOf } from "../../src/learning/examples.ts";
import { at, stage } from "../ravenfeast/stage.ts";
import { gameOf, play, SCENARIOS, warbandsFor } from "../support/games.ts";

const chanceIn = ({ game, state }) => tacticsOf("ravenfeast").newValue(game).chanceIn(state);

test("a chance from log-odds is the logistic function, within 0.001", () => {
  for (let logOdds = -12; logOdds <= 12; logOdds += 0.25)
    expect(Math.abs(logistic(logOdds) - 1 / (1 + Math.exp(-logOdds)))).toBeLessThan(0.001);
});

test("the weights in the source are the shipped models'", () => {
  expect([RAVENFEAST, FEUDAL]).toEqual([loadModel("ravenfeast"), loadModel("feudal")]);
});

test("loot that is a part of the score counts for the side that is about to carry it off", () => {
  const [atRed, atBlue] = [3, 33].map((y) =>
    chanceIn(
      stage({
        red: { runner: at("hirdman", 18, 3), chief: at("jarl", 12, 3) },
        blue: { guard: at("hirdman", 18, 33), chief2: at("jarl", 12, 33) },
        scenario: { turns: 3, markers: [[18, y]], scoring: [{ for: "kills" }, { for: "loot", points: 40 }] },
      }),
    ),
  );
  expect(atRed).toBeGreaterThan(0.7);
  expect(atBlue).toBeLessThan(0.3);
});

describe.each(SCENARIOS)("in $id", ({ scenario }) => {
  const tactics = tacticsOf(scenario.ruleset);
  const warbands = warbandsFor(scenario);
  const game = gameOf(scenario, warbands[scenario.name.length % 8], warbands[(scenario.name.length + 3) % 8]);

  test("features are small and finite, and no value depends on the positions judged before it", async () => {
    const states = [];
    await play(game, ["random", "scripted"], 1, {
      onStep: (_before, _action, after) => tactics.isQuiet(after) && states.push(after),
    });
    const some = states.filter((_, index) => index % 7 === 0);
    const value = tactics.newValue(game);
    for (const state of [...some, ...some.toReversed()]) {
      expect(value.chanceIn(state)).toBe(tactics.newValue(game).chanceIn(state));
      expect(value.chanceIn(state)).toSatisfy((chance) => chance > 0 && chance < 1);
      const { figures, sides } = positionOf(value.featuresOf(state), tactics.features, 2);
      expect([...figures, ...sides].every((feature) => Math.abs(feature) < 32_767)).toBe(true);
    }
    expect(some.length).toBeGreaterThan(5);
  });
});
