import type { Action } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";

/** An action that search has looked at, and the side's chance of winning after it if that has been estimated. */
export interface RatedAction {
  readonly action: Action;
  readonly winProbability?: number;
}

/** Finds one side's answers through a game. */
export interface Searcher {
  /** The answer to the decision that a view is waiting for, and then any runners-up. */
  search(view: GameState): RatedAction[];
}
