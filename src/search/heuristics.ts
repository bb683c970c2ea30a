import type { Action } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import type { Random } from "../state/random.ts";

/** A quick answer to the decision that a view is waiting for. */
export type Policy = (view: GameState) => Action;

/** How good a position is for the searching side. */
export interface Evaluation {
  /** A draw counts as half. */
  readonly winProbability: number;
  /** What search maximises: winning, and whatever else the side plays for. */
  readonly utility: number;
}

/**
 * What search does about a kind of decision:
 * - `move`: plans it together with the side's other moves in the stage;
 * - `opening`: plans the whole stage for each answer, and takes the answer whose plan is best;
 * - a number: tries each answer against many dice, with that share of what is left for the turn. At 0 the script decides.
 */
export type Effort = "move" | "opening" | number;

/** A move, and about how much more utility it brings than its rivals. */
export interface ScoredAction {
  readonly action: Action;
  readonly gain: number;
}

/** What a policy network tells search. */
export interface PolicyPrior {
  /** The moves on offer, the best first. */
  rankMoves(view: GameState): ScoredAction[];
  /** Scripts for whichever side is to decide, each with the enemy in another style. */
  readonly opponents: readonly Policy[];
}

/** What search is told about a game beyond its rules. It serves one side. */
export interface Heuristics {
  /** The script, for whichever side is to decide. */
  readonly script: Policy;
  /** Other scripts for the searching side's moves, from which a plan may start. */
  readonly portfolio: readonly Policy[];
  effortOf(view: GameState): Effort;
  /** The actions that are worth a simulation, the likeliest to be best first. */
  menu(view: GameState): Action[];
  /** About how many simulations the menu of a move needs. */
  readonly menuSize: number;
  /** A legal action that is a little different from one that is given, if one comes to hand. */
  vary(view: GameState, action: Action, random: Random): Action | undefined;
  /** A number that rises as the game goes on. A position can be evaluated only where it has just risen. */
  stageOf(state: GameState): number;
  /** The stage at which playouts from a state stop. */
  horizonOf(state: GameState): number;
  evaluate(state: GameState): Evaluation;
  readonly prior?: PolicyPrior;
}
