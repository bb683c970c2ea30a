import type { Action, Candidate, Game } from "../rules/ruleset.ts";
import type { Effort } from "../search/heuristics.ts";
import type { GameState } from "../state/game-state.ts";
import type { Random } from "../state/random.ts";
import type { Side } from "../state/side.ts";
import type { DeploymentArea } from "./deployment-area.ts";
import type { ValueModel } from "./network/model.ts";
import type { MoveFeatures } from "./network/move-policy/move-feature-source.ts";
import type { FeatureSet } from "./value/features.ts";
import type { Value } from "./value/value.ts";

/** What a side plays for. Its utility is the sum of each term of the outcome times its weight here. */
export interface UtilityWeights {
  readonly win: number;
  /** For each prize that its own side has, and for each that the enemy has. */
  readonly prize: number;
  readonly enemyPrize: number;
  /** For each unit of its own cost that dies or runs. */
  readonly losses: number;
}

/** What is known about playing one game well: its scripts, and a way to evaluate a position. */
export interface Tactics<G extends Game = Game, S extends GameState = GameState, A extends Action = Action> {
  /** The settings of each style of script, which only the game reads. The agent `easy` asks for the style `timid`. */
  readonly styles: Readonly<Record<string, unknown>>;
  /** The styles that a plan may start from. */
  readonly portfolio: readonly string[];
  /** The style that suits a side's warband and the scenario. */
  styleFor(game: G, side: Side): string;
  /** A style's answer to the pending decision. */
  choose(game: G, state: S, style: string): A;
  /** What a side has to work with when it deploys. Only `deploy` and deployment files need it. */
  deploymentArea?(game: G, state: S, side: Side): DeploymentArea;
  /** What search does about the pending decision. */
  effortOf(state: S): Effort;
  /** What a side plays for, unless it is told otherwise. */
  readonly utilityWeights: UtilityWeights;
  /** By intent, in chance of winning: less than nothing for a move that looks foolish unless it plainly gains. */
  readonly bonuses?: Readonly<Record<string, number>>;
  /** The turns for which the sides have hung back, in a game long enough for them to. */
  standOffIn?(state: S): number;
  /** The simulations a turn that take a little under two seconds a game. */
  readonly turnSims: number;
  /** A legal action that is a little different from one that is given, if one comes to hand. */
  vary(game: G, state: S, action: A, random: Random): A | undefined;
  /** What an answer to the pending decision is for, in a player's words. */
  purposeOf(game: G, state: S, menu: readonly Candidate<A>[], action: A): string;
  /** Whether both sides have made this turn's moves. */
  haveMoved(state: S): boolean;
  /** Whether the value can judge a state: no dice are half thrown. */
  isQuiet(state: S): boolean;
  /** The value, with the shipped network unless it is given another, or `null` for none. */
  newValue(game: G, model?: ValueModel | null): Value;
  /** What the value network reads. Only `train` and users' models need it. */
  readonly features?: FeatureSet;
  readonly moveFeatures?: MoveFeatures<G, S, A>;
  /** Whether a game has any prizes. */
  hasPrizes(game: G): boolean;
  /** How many things a side has that are worth having whoever wins, such as loot that it has carried off. */
  prizesOf(game: G, state: S, side: Side): number;
}

export function deploymentAreaFor(tactics: Tactics, game: Game, state: GameState, side: Side): DeploymentArea {
  if (!tactics.deploymentArea) throw new Error("this game has no deployments to plan");
  return tactics.deploymentArea(game, state, side);
}

/** Counts the halves of turns: first the moves, then the fighting. */
export function stageOf(tactics: Tactics, state: GameState): number {
  return 2 * state.turn + (state.turn === 0 || tactics.haveMoved(state) ? 1 : 0);
}
