import { Budget, type Limits } from "../search/budget.ts";
import type { Searcher } from "../search/mcts.ts";
import type { Seat } from "../search/playout.ts";
import type { Agent, Chair } from "./agent.ts";
import { guideFor } from "./guiding.ts";
import type { Tactics } from "./tactics.ts";

type Method = new (seat: Seat, budget: Budget) => Searcher;

export function searchAgent(
  Search: Method,
  { game, side, random, now }: Chair,
  tactics: Tactics,
  limits: Limits,
): Agent {
  const guide = guideFor(game, tactics, side, tactics.aims);
  const budget = new Budget(Object.keys(limits).length > 0 ? limits : { "turn-sims": tactics.turnSims }, now);
  const searcher = new Search({ game, guide, side, random }, budget);
  return { decide: (view) => searcher.search(view)[0].action };
}
