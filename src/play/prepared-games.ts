import { LRUCache } from "lru-cache";
import type { Game, Ruleset, Setup } from "../rules/ruleset.ts";
import type { Scenario } from "../state/scenario.ts";

/** Names a setup by its content, since each message between threads brings new copies of its objects. */
export interface SetupKey {
  readonly scenario: string;
  readonly forces: string;
}

/** Preparing a game is costly and its caches warm with use, so a worker keeps those that it played last. */
export class PreparedGames {
  private readonly games = new LRUCache<string, Game>({ max: 256 });
  // A table's path indexes are cached by its identity, so all games of a scenario must share one object.
  private readonly scenarios = new LRUCache<string, Scenario>({ max: 32 });

  get(ruleset: Ruleset, key: SetupKey, setup: Setup): Game {
    const name = key.scenario + key.forces;
    const kept = this.games.get(name);
    if (kept) return kept;
    const scenario = this.scenarios.get(key.scenario) ?? setup.scenario;
    this.scenarios.set(key.scenario, scenario);
    const game = ruleset.prepare({ ...setup, scenario });
    this.games.set(name, game);
    return game;
  }
}
