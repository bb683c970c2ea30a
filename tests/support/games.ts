import { makerFor } from "../../src/agents/catalogue.ts";
import { loadModel } from "../../src/files/models.ts";
import { findSource, shippedIds } from "../../src/files/shipped.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { parseWarband } from "../../src/formats/warband.ts";
import { moduleOf, rulesetOf } from "../../src/games/index.ts";
import { type PlayOptions, playGame, seededPlayers } from "../../src/play/driver.ts";
import type { Game } from "../../src/rules/ruleset.ts";
import type { Scenario } from "../../src/state/scenario.ts";
import { forBoth } from "../../src/state/side.ts";

export const SCENARIOS = shippedIds("scenario").map((id) => ({
  id,
  scenario: parseScenario(findSource(id, "scenario")),
}));

export function shippedScenario(id: string) {
  return parseScenario(findSource(id, "scenario"));
}

export function warbandsFor(scenario: Scenario) {
  return shippedIds("warband", scenario.ruleset);
}

/** A game between shipped warbands, or between any others given as YAML. */
export function gameOf(scenario: Scenario, first: string, second = first) {
  const ruleset = rulesetOf(scenario.ruleset);
  const read = (warband: string) =>
    parseWarband(warband.includes(":") ? { name: "warband.yaml", content: warband } : findSource(warband, "warband"), {
      scenario,
    });
  return ruleset.prepare({ scenario, warbands: [read(first), read(second)], data: ruleset.data });
}

export function playersOf(game: Game, agents: readonly [string, string], seed: number) {
  const makers = forBoth((side) =>
    makerFor(moduleOf(game.setup.scenario.ruleset), parseAgent(agents[side], game.setup.scenario.ruleset, loadModel)),
  );
  return seededPlayers(game, makers, seed, () => 0);
}

export async function play(game: Game, agents: readonly [string, string], seed: number, options?: PlayOptions) {
  const { state } = await playGame(game, playersOf(game, agents, seed), options);
  return { state, ...game.outcome(state) };
}
