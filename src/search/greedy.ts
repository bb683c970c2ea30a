/**
 * Portfolio greedy search, after Churchill and Buro (2013): the yardstick for `mcts`. It gives each figure in turn the
 * best move on its menu, and goes round until nothing changes. With time to spare it starts again from another script.
 */
import { bestBy } from "../arrays/ranking.ts";
import type { GameState } from "../state/game-state.ts";
import type { Allowance } from "./allowance.ts";
import type { Budget } from "./budget.ts";
import { DecisionNode } from "./decision-node.ts";
import { Plan } from "./plan.ts";
import { PlanSearch } from "./plan-search.ts";
import { determinize, isMove, type SearchContext } from "./playout.ts";
import type { RatedAction, Searcher } from "./searcher.ts";

/** The share of a turn that goes to hill climbing. The rest is for mending the plan once dice have fallen. */
const CLIMB_SHARE = 0.75;

/** Where dice fall, hill climbing may never converge. */
const MOST_SWEEPS = 6;

export class Greedy implements Searcher {
  private readonly context: SearchContext;
  private readonly budget: Budget;
  private plan: Plan | undefined;

  constructor(context: SearchContext, budget: Budget) {
    this.context = context;
    this.budget = budget;
  }

  search(view: GameState): RatedAction[] {
    const { context, budget } = this;
    return budget.charge(view.turn, () => {
      if (!isMove(context.heuristics, view)) return [{ action: context.heuristics.script(view) }];
      if (this.plan?.stage !== context.heuristics.stageOf(view))
        this.plan = this.climb(view, budget.allow(CLIMB_SHARE));
      const node = new DecisionNode(context, view, this.plan);
      node.tryPlan(budget.allow(1));
      node.expand(budget.allow(1 / (node.planned.playouts[0]?.moves ?? 1)));
      return node.ranking;
    });
  }

  private climb(view: GameState, allowance: Allowance): Plan {
    const { context } = this;
    const { heuristics } = context;
    const root = determinize(context, view);
    const stage = heuristics.stageOf(view);
    const searches = [heuristics.script, ...heuristics.portfolio].map(
      (script) => new PlanSearch(new Plan(stage, script), 1),
    );
    for (const search of searches) {
      for (let sweeps = 0; sweeps < MOST_SWEEPS && search.isImproving; sweeps++) {
        search.sweep(context, root, "expand", allowance);
      }
    }
    return (bestBy(searches, ({ utility }) => utility) ?? searches[0]).plan;
  }
}
