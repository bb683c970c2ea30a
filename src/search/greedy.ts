/**
 * Portfolio greedy search, after Churchill and Buro (2013): the yardstick for `mcts`. It gives each figure in turn the
 * best move on its menu, and goes round until nothing changes. With time to spare it starts again from another script.
 */

import type { GameState } from "../state/game-state.ts";
import type { Allowance } from "./allowance.ts";
import type { SearchContext } from "./heuristics.ts";
import type { Plan } from "./plan.ts";
import { planFrom } from "./plan.ts";
import { swept } from "./plan-search.ts";
import type { Improver } from "./planner.ts";

function climbed(context: SearchContext, root: GameState, start: Plan, allowance: Allowance): Plan {
  const next = swept(context, root, start, allowance, 0);
  return next === start ? start : climbed(context, root, next, allowance);
}

export const greedy: Improver = (context, root, plan, allowance, isFresh) => {
  let best = isFresh ? climbed(context, root, plan, allowance) : plan;
  for (const script of isFresh ? context.heuristics.portfolio : []) {
    if (allowance.isSpent) break;
    const rival = climbed(context, root, planFrom(context, root, [], script, allowance), allowance);
    if (rival.merit > best.merit) best = rival;
  }
  return best;
};
