import { expect, test } from "vitest";
import { EDGES } from "../../src/table/table.ts";
import { playAtTable } from "../session/real-table.ts";
import { SCENARIOS, warbandsFor } from "../support/games.ts";

const heard = new Set<string>();

const EVENINGS = SCENARIOS.flatMap(({ id, scenario }, index) =>
  (scenario.ruleset === "feudal" ? [index % 2] : [0, 1]).map((round, place) => {
    const [seed, ids] = [2 * index + round, warbandsFor(scenario)];
    const warbands: [string, string] = [ids[seed % ids.length], ids[(seed + 3) % ids.length]];
    return {
      scenario: id,
      warbands,
      seed,
      edge: EDGES[(index + 2 * place) % 4],
      metric: index % 3 !== 0,
      ownDice: seed % 3 === 0,
      asksAll: seed % 5 === 0,
    };
  }),
);

/** A figure seldom turns on the spot, and in this game one does. */
const WITH_A_TURN = {
  scenario: "open-field",
  warbands: ["hunters", "hunters"],
  seed: 4,
  edge: "south",
  metric: false,
  ownDice: false,
  asksAll: false,
};

test.each([...EVENINGS, WITH_A_TURN])(
  "a table that is moved by its orders matches $scenario, seed $seed, from the $edge",
  async (evening) => {
    for (const kind of await playAtTable({ ...evening, whims: 0.02 })) heard.add(kind);
  },
);

test("those games had every common kind of order", () => {
  const figures = ["put", "move", "stays put", "take off the table", "wounds", "in a shieldwall", "fleeing"];
  const feudal = ["on foot", "knocked down", "stands up", "stunned"];
  const rest = ["token put", "token give", "a drag", "a nudge", "an undo"];
  expect([...heard]).toEqual(expect.arrayContaining([...figures, ...feudal, ...rest]));
});
