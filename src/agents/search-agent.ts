import type { Game } from "../rules/ruleset.ts";
import type { Heuristics, Policy, SearchContext } from "../search/heuristics.ts";
import { askingAbout } from "../search/rating.ts";
import type { Answer, Searcher } from "../search/searcher.ts";
import type { GameState } from "../state/game-state.ts";
import type { Agent, AgentContext } from "./agent.ts";
import { explanationOf } from "./explanation.ts";
import { heuristicsFor } from "./heuristics.ts";
import type { TrainedModel } from "./network/model.ts";
import { bestMoveBy } from "./network/move-policy/move-policy.ts";
import type { Tactics } from "./tactics.ts";

/** An agent that searches, and can say why it chose as it did. */
export function searchAgent(
  { game, random }: AgentContext,
  tactics: Tactics,
  model: TrainedModel | undefined,
  newSearcher: (context: SearchContext) => Searcher,
): Agent {
  const searcher = newSearcher({ game, heuristics: heuristicsWith(game, tactics, model), random });
  let last: { readonly view: GameState; readonly answer: Answer };
  return {
    decide(view) {
      last = { view, answer: searcher.search(view) };
      return last.answer.action;
    },
    explain() {
      const view = askingAbout(last.view, last.answer.figure);
      const menu = game.candidates(view);
      return explanationOf(last.answer.rate(), (action) => tactics.purposeOf(game, view, menu, action));
    },
  };
}

/** A model of positions takes the place of the shipped value. One of moves takes the place of the script's moves. */
export function heuristicsWith(game: Game, tactics: Tactics, model: TrainedModel | undefined): Heuristics {
  if (!model || "sides" in model) return heuristicsFor(game, tactics, tactics.newValue(game, model));
  const usual = heuristicsFor(game, tactics, tactics.newValue(game));
  const script: Policy = (state) =>
    tactics.moveFeatures && usual.effortOf(state) === "move"
      ? bestMoveBy(model, tactics.moveFeatures, game, state, usual.script(state))
      : usual.script(state);
  return { ...usual, script };
}
