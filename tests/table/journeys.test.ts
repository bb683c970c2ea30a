import { expect, test } from "vitest";
import { scenarioOf } from "../support/crowding.ts";
import { gameOf, shippedScenario } from "../support/games.ts";
import { giant, journey, playPart, RIDER, SET_UP, THRALL, verdictOn } from "../support/journeys.ts";

const pieces = (kind: string, ...rectangles: number[][]) => rectangles.map((rectangle) => ({ kind, rectangle }));
const MOAT = pieces("water", [10, 0, 2, 9], [24, 0, 2, 9], [10, 7, 16, 2]);

async function southAtStart(keys: object, warband: string, agent: string) {
  const game = gameOf(scenarioOf({ table: "36x36", seats: [{ edge: "south" }, { edge: "north" }], ...keys }), warband);
  const { state } = await playPart(game, agent, SET_UP);
  return state.figures.filter(({ side, presence }) => side === 0 && presence === "table").map(({ base }) => base);
}

test.each([
  ["ravenfeast", "war-host", "scripted"],
  ["ravenfeast", "war-host", "idle"],
  ["feudal", "french-retinue", "scripted"],
  ["feudal", "french-retinue", "idle"],
])("in %s, nobody of %s is deployed on an island by %s", async (ruleset, warband, agent) => {
  const bases = await southAtStart({ ruleset, terrain: MOAT }, warband, agent);
  expect(bases.length).toBeGreaterThan(5);
  expect(bases.filter(({ x }) => x > 10 && x < 26)).toEqual([]);
});

test("an island is used only once the rest of the zone is full", async () => {
  const seats = [{ edge: "south", zone: { rectangle: [7.5, 0, 16, 3.5] } }, { edge: "north" }];
  const bases = await southAtStart({ ruleset: "ravenfeast", terrain: MOAT, seats }, "war-host", "scripted");
  // The dry 2.5" by 3.5" has room for two files of three.
  expect(bases.filter(({ x }) => x < 10).length).toBeGreaterThanOrEqual(4);
  expect(bases.filter(({ x }) => x > 12).length).toBeGreaterThan(0);
});

test("a rider turns to fit a lane that runs across his way", async () => {
  const terrain = pieces("building", [3, 12, 33, 2], [0, 16, 33, 2]);
  const game = gameOf(scenarioOf({ ruleset: "ravenfeast", turns: 20, terrain }), RIDER, THRALL);
  expect((await journey(game)).arrived).toBe(true);
});

test("a giant goes round a wall that he cannot clear in one move", async () => {
  // Without a place to hold, he has only the thrall to go for.
  const scenario = shippedScenario("open-field");
  const game = gameOf({ ...scenario, scoring: scenario.scoring.slice(0, 1) }, giant("5x5"), THRALL);
  expect((await journey(game)).arrived).toBe(true);
});

test("a large base closes at a slant where a wall leaves it no place square to the enemy", async () => {
  const terrain = [
    {
      kind: "wall",
      height: 1,
      line: [
        [8, 17.9],
        [17.4, 17.9],
      ],
    },
  ];
  const game = gameOf(scenarioOf({ ruleset: "ravenfeast", table: "24x24", terrain }), giant("3x3"), THRALL);
  expect((await journey(game)).arrived).toBe(true);
});

test.each(["ravenfeast", "feudal"] as const)("the %s script finds a way wherever a plain search does", async (game) => {
  for (const seed of [1, 2]) expect(await verdictOn(game, seed)).toMatch(/arrived|no way/);
});
