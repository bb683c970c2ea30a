import { Budget, type Limits } from "../search/budget.ts";
import type { SearchContext } from "../search/playout.ts";
import type { RatedAction, Searcher } from "../search/searcher.ts";
import type { GameState } from "../state/game-state.ts";
import type { Agent, AgentContext } from "./agent.ts";
import { explanationOf } from "./explaining.ts";
import { guideFor } from "./guiding.ts";
import type { Network } from "./network/network.ts";
import type { Tactics } from "./tactics.ts";

type Method = new (seat: SearchContext, budget: Budget) => Searcher;

export function searchAgent(
  Search: Method,
  { game, side, random, now }: AgentContext,
  tactics: Tactics,
  limits: Limits,
  network?: Network,
): Agent {
  const guide = guideFor(game, tactics, side, tactics.aims, network);
  const budget = new Budget(Object.keys(limits).length > 0 ? limits : { "turn-sims": tactics.turnSims }, now);
  const seat = { game, guide, side, random };
  const searcher = new Search(seat, budget);
  let last: { readonly view: GameState; readonly verdicts: readonly RatedAction[] };
  return {
    decide(view) {
      last = { view, verdicts: searcher.search(view) };
      return last.verdicts[0].action;
    },
    explain() {
      const { view, verdicts } = last;
      const menu = game.candidates(view);
      return explanationOf(seat, view, verdicts, (action) => tactics.purposeOf(game, view, menu, action));
    },
  };
}
