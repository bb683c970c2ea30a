import { expect, it } from "vitest";
import { makerFor, tacticsOf } from "../../src/agents/catalogue.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { Adjudicator } from "../../src/play/adjudicator.ts";
import { endingOf } from "../../src/play/ending.ts";
import type { Finished } from "../../src/play/job.ts";
import type { Game } from "../../src/rules/ruleset.ts";
import { gameOf, SCENARIOS, shippedScenario, warbandsFor } from "../support/games.ts";

async function played(game: Game, isAdjudicated: boolean) {
  const agent = parseAgent("scripted", game.setup.scenario.ruleset);
  const job = { id: 0, setup: game.setup, agents: [agent, agent], seed: 1, record: false, isAdjudicated } as const;
  return (await endingOf(game, job, [makerFor(agent), makerFor(agent)], () => 0)) as Finished;
}

it.each(SCENARIOS)(
  "a game of $id is adjudicated early, once blood is drawn, and names no winner",
  async ({ scenario }) => {
    const game = gameOf(scenario, warbandsFor(scenario)[0]);
    const [opening, whole] = [await played(game, true), await played(game, false)];
    expect(opening.decisions).toBeLessThan(whole.decisions);
    expect(opening.outcome.terms.some(({ losses }) => losses > 0)).toBe(true);
    expect([opening.outcome.winner, Number.isFinite(opening.chance), whole.chance]).toEqual([null, true, undefined]);
  },
);

it("a host is favoured over two thralls, from either seat", async () => {
  const [field, thralls] = [
    shippedScenario("open-field"),
    "{ ruleset: ravenfeast, figures: [{ troop: thrall, count: 2 }] }",
  ];
  expect((await played(gameOf(field, "war-host", thralls), true)).chance).toBeGreaterThan(0.8);
  expect((await played(gameOf(field, thralls, "war-host"), true)).chance).toBeLessThan(0.2);
});

it("a game that ends with no fighting is judged by its result", () => {
  const game = gameOf(shippedScenario("open-field"), "war-host");
  const judge = new Adjudicator(game, tacticsOf("ravenfeast"));
  judge.hasSeenEnough({ ...game.start(), pending: { kind: "over", winner: 1, reason: "turns" } });
  expect(judge.chance).toBe(0);
});
