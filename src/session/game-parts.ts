import type { Tactics } from "../agents/tactics.ts";
import type { Controls } from "../games/common/controls.ts";
import { partOf, tacticsOf } from "../games/index.ts";
import type { Action, Game } from "../rules/ruleset.ts";
import type { Decision, GameState } from "../state/game-state.ts";

export function controlsOf(game: Game): Controls {
  return partOf(game.setup.scenario.ruleset, "controls");
}

export function tacticsFor(game: Game): Tactics {
  return tacticsOf(game.setup.scenario.ruleset);
}

/** The script's answer to the decision in a view. */
export function scriptedAnswer(game: Game, view: GameState): Action {
  const tactics = tacticsFor(game);
  return tactics.choose(game, view, tactics.styleFor(game, (view.pending as Decision).side));
}

/** The bots' menu, and what a person may choose besides. Some may be illegal. */
export function offeredAnswers(game: Game, state: GameState): Action[] {
  return [...game.candidates(state).map(({ action }) => action), ...controlsOf(game).furtherChoices(game, state)];
}
