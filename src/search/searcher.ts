import type { Action } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";

/** An action that search has looked at, and the side's chance of winning after it. */
export interface RatedAction {
  readonly action: Action;
  readonly winProbability: number;
}

/** An answer to a decision. */
export interface Answer {
  readonly action: Action;
  /** The figure that it is for. A side may move its figures in any order, so that need not be the one in question. */
  readonly figure: number;
  /** The action and then any runners-up. It is worked out only when asked for, and changes no later answer. */
  rate(): RatedAction[];
}

/** Finds one side's answers through a game. */
export interface Searcher {
  search(view: GameState): Answer;
}
