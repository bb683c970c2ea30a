import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { AgentMaker } from "../../src/agents/agent.ts";
import { memoize } from "../../src/games/common/distribution.ts";
import type { Source } from "../../src/parsing/source.ts";
import type { Game } from "../../src/rules/ruleset.ts";
import type { Both } from "../../src/state/side.ts";

/** A setup as its files, which each version reads for itself. The warbands are in seat order. */
export interface SetupFiles {
  readonly scenario: Source;
  readonly warbands: Both<Source>;
}

/** A built Holmgang, of this tree or of another commit. */
export interface Version {
  gameOf(files: SetupFiles): Game;
  makerOf(agent: string, ruleset: string): AgentMaker;
  /** How many its searches have made so far. */
  simulations(): number;
}

export async function loadVersion(root: string): Promise<Version> {
  const pathOf = (name: string): string => join(root, "dist", `${name}.js`);
  const load = (name: string) => import(pathToFileURL(pathOf(name)).href);
  // Version 0.1.0 has no list of games, and its agents find their game for themselves.
  const hasList = existsSync(pathOf("games/index"));
  const { rulesetOf, moduleOf } = await load(hasList ? "games/index" : "rules/rulesets");
  const { loadModel } = await load(hasList ? "files/models" : "tournament/models");
  const [{ parseScenario }, { parseWarband }, { parseAgent }, { makerFor }, { Meter }] = await Promise.all(
    ["formats/scenario", "formats/warband", "formats/agent-spec", "agents/catalogue", "search/allowance"].map(load),
  );
  // No version's agents report their simulations, but all count them here.
  const { count } = Meter.prototype;
  let simulations = 0;
  Meter.prototype.count = function (this: unknown, start?: number): void {
    simulations++;
    count.call(this, start);
  };
  // A table's indexes are cached by its identity, so all games of a scenario share one object.
  const scenarioOf = memoize((source: Source) => parseScenario(source));
  const makerOf = memoize((agent: string, ruleset: string): AgentMaker => {
    const spec = parseAgent(agent, ruleset, loadModel);
    return hasList ? makerFor(moduleOf(ruleset), spec) : makerFor(spec);
  });
  return {
    gameOf: memoize((files: SetupFiles): Game => {
      const scenario = scenarioOf(files.scenario);
      const ruleset = rulesetOf(scenario.ruleset);
      const warbands = files.warbands.map((source) => parseWarband(source, { scenario }));
      return ruleset.prepare({ scenario, warbands, data: ruleset.data });
    }),
    makerOf,
    simulations: () => simulations,
  };
}
