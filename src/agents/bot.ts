/** What a user's bot is written against. All of it is a promise to them: see docs/bots.md. */

import type { Breach, Candidate, Game, RosterEntry } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import type { Random } from "../state/random.ts";
import type { Scenario } from "../state/scenario.ts";
import type { Side } from "../state/side.ts";
import type { Tactics } from "./tactics.ts";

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
  /** A menu of legal actions for the pending decision, the likeliest to be good first. Never empty. */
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
  /** Answers the view's pending decision. */
  decide(view: GameState): BotAction | Promise<BotAction>;
}

/** A bot module's default export. It is called once for each game. */
export type Bot = (seat: BotSeat) => BotPlayer | Promise<BotPlayer>;

const RANDOM_STEPS = 2 ** 32;

export function fractionsFrom(random: Random): () => number {
  return () => random.below(RANDOM_STEPS) / RANDOM_STEPS;
}

export function botSeat(
  game: Game,
  tactics: Tactics,
  side: Side,
  random: Random,
  options: BotSeat["options"],
): BotSeat {
  const { scenario } = game.setup;
  return {
    side,
    options,
    random: fractionsFrom(random),
    game: {
      scenario,
      roster: game.roster,
      candidates: (state) => game.candidates(state) as Candidate<BotAction>[],
      scripted(state) {
        const mover = state.pending.kind === "over" ? side : state.pending.side;
        return tactics.choose(game, game.view(state, mover), tactics.styleFor(game, mover)) as BotAction;
      },
      check: (state, action) => game.check(state, action),
      imagine: (view) => game.imagine(view, random),
      apply: (state, action) => game.apply(state, action),
      roll: (state, dice) => game.roll(state, dice),
    },
  };
}
