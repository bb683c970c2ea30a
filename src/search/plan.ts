import type { Action, Game } from "../rules/ruleset.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import type { Policy } from "./guide.ts";

/** What a side means to do in one stage. It is how work on one decision is kept for the next. */
export class Plan {
  readonly stage: number;
  /** It answers whatever has not been planned, or can no longer be done as planned. */
  readonly habit: Policy;
  private readonly actions = new Map<string, Action>();

  constructor(stage: number, habit: Policy) {
    this.stage = stage;
    this.habit = habit;
  }

  answer(game: Game, view: GameState): Action {
    const planned = this.actions.get(keyOf(view));
    return planned && !game.check(view, planned) ? planned : this.habit(view);
  }

  set(view: GameState, action: Action): void {
    this.actions.set(keyOf(view), action);
  }
}

function keyOf({ pending }: GameState): string {
  const { topic, figure } = pending as Decision;
  return topic + figure;
}
