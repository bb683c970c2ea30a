import type { Tactics } from "../agents/tactics.ts";
import type { Action, Candidate, Game } from "../rules/ruleset.ts";
import { isSameAction } from "../rules/same-action.ts";
import type { Decision, GameState } from "../state/game-state.ts";

export function scriptedIn(game: Game, tactics: Tactics, state: GameState): Action {
  const { side } = state.pending as Decision;
  return tactics.choose(game, game.view(state, side), tactics.styleFor(game, side));
}

/** The game's own menu, and after it the script's answer if that is not there. `scripted` is the place of that answer. */
export function menuFor(game: Game, tactics: Tactics, state: GameState): { menu: Candidate[]; scripted: number } {
  const [menu, action] = [game.candidates(state), scriptedIn(game, tactics, state)];
  const scripted = menu.findIndex((candidate) => isSameAction(candidate.action, action));
  return scripted >= 0
    ? { menu, scripted }
    : { menu: [...menu, { action, intent: "scripted" }], scripted: menu.length };
}
