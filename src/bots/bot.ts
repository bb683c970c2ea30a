/** What a user's bot is written against. All of it is a promise to them: see docs/bots.md. */

import type { Point } from "../geometry/point.ts";
import type { Breach, Candidate, RosterEntry } from "../rules/ruleset.ts";
import type { GameEvent } from "../state/event.ts";
import type { GameState } from "../state/game-state.ts";
import type { Outcome } from "../state/outcome.ts";
import type { Scenario } from "../state/scenario.ts";
import type { Side } from "../state/side.ts";
import type { BotPosition } from "./position.ts";

/** A player's choice, as plain data. Its other fields depend on its type. */
export interface BotAction {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** The rules of the game in hand. No method changes the state that it is given. */
export interface BotGame {
  readonly scenario: Scenario;
  /** Who each figure is, by its id. */
  readonly roster: readonly RosterEntry[];
  /** A menu of legal actions for the pending decision, the likeliest to be good first. It always has the script's. */
  candidates(state: GameState): Candidate<BotAction>[];
  /** What the agent `scripted` would do. */
  scripted(state: GameState): BotAction;
  /** The rule that an action would break, if any. It need not come from the menu. */
  check(state: GameState, action: BotAction): Breach | undefined;
  /** A full state that could lie behind a view, with what is hidden drawn at random. */
  imagine(view: GameState): GameState;
  /** Plays a legal action in a full state, and runs on to the next decision or roll. */
  apply(state: GameState, action: BotAction): GameState;
  /** Supplies the pending roll of a full state. */
  roll(state: GameState, dice: readonly number[]): GameState;

  /** All that a player at the table knows of a state. */
  position(state: GameState): BotPosition;
  /** The inches between two bases. */
  gap(state: GameState, figure: number, other: number): number;
  /** Whether a figure has a clear line to another, whichever way it faces. */
  canSee(state: GameState, figure: number, other: number): boolean;
  /** The inches that a figure may move in answer to the pending decision; 0 if it may not. */
  reach(state: GameState, figure: number): number;
  /** A legal move to a point, round whatever is in the way, if there is one. */
  moveTo(state: GameState, figure: number, to: Point): BotAction | undefined;
  /** A legal move into melee with an enemy, if there is one. */
  charge(state: GameState, figure: number, other: number): BotAction | undefined;
  /** For a legal action that attacks: the chance that it wounds, and that the attacker is wounded, as things stand. */
  odds(state: GameState, action: BotAction): { readonly chance: number; readonly risk: number } | undefined;
  /** The exact chances of one round between two unhurt figures alone, or of one's shooting; none if it cannot shoot. */
  duel(figure: number, other: number, shoot?: boolean): Readonly<Record<string, number>> | undefined;
}

export interface BotSeat {
  readonly game: BotGame;
  readonly side: Side;
  /** From 0 up to but not including 1. It follows the run's seed, and tells nothing of the game's dice. */
  random(): number;
  /** What followed the module's path, as in `bot.mjs:depth=2`. */
  readonly options: Readonly<Record<string, string>>;
}

interface BotPlayer {
  /** Answers the view's pending decision. `events` are what has happened since its last. */
  decide(view: GameState, events: readonly GameEvent[]): BotAction | Promise<BotAction>;
  finish?(outcome: Outcome, events: readonly GameEvent[]): void | Promise<void>;
}

/** A bot module's default export. It is called once for each game. */
export type Bot = (seat: BotSeat) => BotPlayer | Promise<BotPlayer>;
