import type { Base } from "../../geometry/base.ts";
import type { CommonFigure, CommonScene } from "../../rules/common.ts";
import type { Action } from "../../rules/ruleset.ts";
import type { CombatStats } from "../value/forecast.ts";

/** Raised whenever a feature is added, dropped or changed, since a model means nothing on other features. */
export const FEATURES_VERSION = 1;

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
