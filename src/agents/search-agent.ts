import { Budget, type Limits } from "../search/budget.ts";
import type { SearchContext } from "../search/playout.ts";
import type { RatedAction, Searcher } from "../search/searcher.ts";
import type { GameState } from "../state/game-state.ts";
import type { Agent, AgentContext } from "./agent.ts";
import { explanationOf } from "./explanation.ts";
import { heuristicsFor } from "./heuristics.ts";
import type { Network } from "./network/network.ts";
import type { Tactics } from "./tactics.ts";

type SearcherClass = new (context: SearchContext, budget: Budget) => Searcher;

export function searchAgent(
  Search: SearcherClass,
  { game, side, random, now }: AgentContext,
  tactics: Tactics,
  limits: Limits,
  network?: Network,
): Agent {
  const heuristics = heuristicsFor(game, tactics, side, tactics.utilityWeights, network);
  const budget = new Budget(Object.keys(limits).length > 0 ? limits : { "turn-sims": tactics.turnSims }, now);
  const context = { game, heuristics, side, random };
  const searcher = new Search(context, budget);
  let last: { readonly view: GameState; readonly ranking: readonly RatedAction[] };
  return {
    decide(view) {
      last = { view, ranking: searcher.search(view) };
      return last.ranking[0].action;
    },
    explain() {
      const { view, ranking } = last;
      const menu = game.candidates(view);
      return explanationOf(context, view, ranking, (action) => tactics.purposeOf(game, view, menu, action));
    },
  };
}
