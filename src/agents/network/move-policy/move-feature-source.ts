import type { Base } from "../../../geometry/base.ts";
import type { CommonFigure, CommonScene } from "../../../rules/common.ts";
import type { Action, Game } from "../../../rules/ruleset.ts";
import type { GameState } from "../../../state/game-state.ts";
import type { CombatStats } from "../../value/combatant.ts";

/** What a model of version 1 reads of a game. None of it may change, or such a model would mean nothing. */
export interface MoveFeatures<G extends Game = Game, S extends GameState = GameState, A extends Action = Action> {
  /** The intents of moves that it tells apart. */
  readonly intents: readonly string[];
  sourceOf(game: G, state: S): MoveFeatureSource<CommonFigure, A>;
}

/** Where a move leaves its figure, and the melee that it would be in there. */
export interface MoveOutcome {
  readonly base: Base;
  readonly foes: readonly number[];
  /** The cost that it can expect to take from the enemy this turn, and to lose. */
  readonly dealt: number;
  readonly taken: number;
  /** The cost that its best shot from there can expect to take. */
  readonly shot: number;
  /** How many figures the action moves. */
  readonly figuresMoved: number;
}

/** What the policy's features ask of a game, about one position. */
export interface MoveFeatureSource<F extends CommonFigure = CommonFigure, A extends Action = Action> {
  readonly scene: CommonScene<F>;
  combatStatsOf(figure: F): CombatStats;
  /** How near it is to running away, from 0 to 1. */
  routRiskOf(figure: F): number;
  mayMove(figure: F): boolean;
  outcomeOf(figure: F, action: A): MoveOutcome;
}
