import type { Action, Game } from "../rules/ruleset.ts";
import type { GameEvent } from "../state/event.ts";
import type { Explanation } from "../state/explanation.ts";
import type { GameState } from "../state/game-state.ts";
import type { Outcome } from "../state/outcome.ts";
import type { Random } from "../state/random.ts";
import type { Side } from "../state/side.ts";

/** A player of one game. It is shown only its side's view, and must answer with a legal action. */
export interface Agent {
  decide(view: GameState): Action | Promise<Action>;
  /** Why it made its last decision, if it had a reason. */
  explain?(): Explanation | undefined;
  /** Told of every event, secret ones too. It must keep those from whoever decides. */
  observe?(event: GameEvent): void;
  finish?(outcome: Outcome): Promise<void>;
}

/** What an agent is given at the start of a game. Its `random` is its own, and tells it nothing of the game's dice. */
export interface AgentContext {
  readonly game: Game;
  readonly side: Side;
  readonly random: Random;
  /** The time in milliseconds, for agents on a time budget. */
  readonly now: () => number;
}

export type AgentMaker = (context: AgentContext) => Agent;
