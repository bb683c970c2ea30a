import { expect, test } from "vitest";
import { winProbabilityBy } from "../../src/agents/value/linear.ts";
import { tacticsOf } from "../../src/games/index.ts";
import { at, stage } from "../ravenfeast/stage.ts";

/** Red's chance with a marker at its runner's feet, a move from home. */
function chanceWithLootWorth(points: number): number {
  const { game, state } = stage({
    red: { runner: at("hirdman", 18, 3), chief: at("jarl", 12, 3) },
    blue: { guard: at("hirdman", 18, 33), chief2: at("jarl", 12, 33) },
    scenario: { turns: 3, markers: [[18, 3]], scoring: [{ for: "kills" }, { for: "loot", points }] },
  });
  const tactics = tacticsOf("ravenfeast");
  return winProbabilityBy(tactics.weights, tactics.positionFeatures(game, state));
}

test("loot that is a part of the score counts for what it scores", () => {
  const [trifle, purse, hoard] = [1, 20, 100].map(chanceWithLootWorth);
  expect(trifle).toBeCloseTo(0.5, 1);
  expect(purse).toBeGreaterThan(trifle);
  expect(hoard).toBeGreaterThan(purse);
});
