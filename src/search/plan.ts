import type { Action, Game } from "../rules/ruleset.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import type { Policy } from "./heuristics.ts";

/** The action that a side means to take at each of its decisions in one stage. */
export class Plan {
  readonly stage: number;
  /** It answers whatever has not been planned, or can no longer be done as planned. */
  private readonly fallback: Policy;
  private readonly actions = new Map<string, Action>();

  constructor(stage: number, fallback: Policy) {
    this.stage = stage;
    this.fallback = fallback;
  }

  answer(game: Game, view: GameState): Action {
    const planned = this.actions.get(keyOf(view));
    return planned && !game.check(view, planned) ? planned : this.fallback(view);
  }

  set(view: GameState, action: Action): void {
    this.actions.set(keyOf(view), action);
  }
}

function keyOf({ pending }: GameState): string {
  const { topic, figure } = pending as Decision;
  return topic + figure;
}
