import type { Action, Game } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import type { Random } from "../state/random.ts";
import type { Side } from "../state/side.ts";

/** A quick answer to the decision that a state is waiting for. */
export type Policy = (state: GameState) => Action;

/** How good a position is for a side. */
export interface Evaluation {
  /** A draw counts as half. */
  readonly winProbability: number;
  /** What search maximises: winning, and whatever else the side plays for. */
  readonly utility: number;
}

/**
 * What search does about a kind of decision:
 * - `move`: plans it together with the side's other moves;
 * - `ply`: judges each answer by the position just after it;
 * - `script`: leaves it to the script.
 */
export type Effort = "move" | "ply" | "script";

/** What search is told about a game beyond its rules. */
export interface Heuristics {
  /** What to add to the utility of a candidate in an even game, by its intent. */
  readonly bonuses?: Readonly<Record<string, number>>;
  /** The script, for whichever side is to decide. It is shown only that side's view. */
  readonly script: Policy;
  /** Other scripts for moves, from which a plan may start. */
  readonly portfolio: readonly Policy[];
  /** The turns for which the sides have hung back. Each makes the script's move, which presses on, likelier. */
  standOffIn?(state: GameState): number;
  effortOf(state: GameState): Effort;
  /** A legal action that is a little different from one that is given, if one comes to hand. */
  vary(state: GameState, action: Action, random: Random): Action | undefined;
  /** Whether a position can be evaluated: no dice are half thrown. */
  isQuiet(state: GameState): boolean;
  /** Whether both sides have made this turn's moves. */
  haveMoved(state: GameState): boolean;
  /** The position must be quiet, or over. */
  evaluate(state: GameState, side: Side): Evaluation;
}

/** All that a search works with. */
export interface SearchContext {
  readonly game: Game;
  readonly heuristics: Heuristics;
  readonly random: Random;
}
