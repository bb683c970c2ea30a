import { expect, it } from "vitest";
import { makerFor } from "../../src/agents/catalogue.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { moduleOf } from "../../src/games/index.ts";
import { endingOf } from "../../src/play/ending.ts";
import type { Finished, Horizon } from "../../src/play/job.ts";
import type { Game } from "../../src/rules/ruleset.ts";
import { gameOf, SCENARIOS, shippedScenario, warbandsFor } from "../support/games.ts";

async function played(game: Game, adjudicatedAt?: Horizon, seed = 1) {
  const agent = parseAgent("scripted", game.setup.scenario.ruleset);
  const job = { id: 0, setup: game.setup, agents: [agent, agent], seed, record: false, adjudicatedAt } as const;
  return (await endingOf(
    moduleOf(game.setup.scenario.ruleset),
    game,
    job,
    [makerFor(moduleOf(game.setup.scenario.ruleset), agent), makerFor(moduleOf(game.setup.scenario.ruleset), agent)],
    () => 0,
  )) as Finished;
}

it.each(SCENARIOS)("a long game of $id is adjudicated early, once blood is drawn", async ({ scenario }) => {
  const game = gameOf(scenario, warbandsFor(scenario)[0]);
  const wholes = await Promise.all([1, 2, 3].map((seed) => played(game, undefined, seed)));
  const most = Math.max(...wholes.map(({ decisions }) => decisions));
  const seed = 1 + wholes.findIndex(({ decisions }) => decisions === most);
  const opening = await played(game, "clash", seed);
  expect(opening.decisions).toBeLessThan(most);
  expect(opening.outcome.terms.some(({ losses }) => losses > 0)).toBe(true);
  expect([opening.outcome.winner, Number.isFinite(opening.chance), wholes[0].chance]).toEqual([null, true, undefined]);
});

it("the approach ends with the second turn's moves, before anyone has fallen", async () => {
  const band = "{ ruleset: ravenfeast, figures: [{ troop: jarl }, { troop: bondi, count: 2 }] }";
  const { outcome, fallen } = await played(gameOf(shippedScenario("open-field"), band, band), "approach");
  expect([outcome.reason, outcome.turns, fallen]).toEqual(["adjudicated", expect.toBeOneOf([2, 3]), []]);
});

it("a host is favoured over a few men, from either seat", async () => {
  const [field, jarl] = [
    shippedScenario("open-field"),
    "{ ruleset: ravenfeast, figures: [{ troop: jarl }, { troop: bondi, count: 4 }] }",
  ];
  expect((await played(gameOf(field, "war-host", jarl), "clash")).chance).toBeGreaterThan(0.8);
  expect((await played(gameOf(field, jarl, "war-host"), "clash")).chance).toBeLessThan(0.2);
});
