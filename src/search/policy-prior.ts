// What search does with a policy network's scores.
import { rankedBy } from "../arrays/ranking.ts";
import type { Action } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import { ActionStats } from "./action-stats.ts";
import { type Allowance, unlimited } from "./allowance.ts";
import type { PolicyPrior } from "./heuristics.ts";
import type { Plan } from "./plan.ts";
import { determinize, isMove, playOut, type SearchContext } from "./playout.ts";
import type { RatedAction } from "./searcher.ts";

/** How much the prior's gain counts, beside the utility of playouts that have only guessed at the enemy's reply. */
const PRIOR_WEIGHT = 2;

const MOVES_COMPARED = 4;

/** Fills a plan with the moves that the prior likes best. Search then has only to improve on them. */
export function seedPlan(context: SearchContext, prior: PolicyPrior, view: GameState, plan: Plan): void {
  const { game, heuristics } = context;
  function decide(next: GameState): Action {
    if (!isMove(heuristics, next)) return plan.answer(game, next);
    const [{ action }] = prior.rankMoves(next);
    plan.set(next, action);
    return action;
  }
  playOut(context, determinize(context, view), decide, unlimited(), false);
}

/**
 * Ranks the prior's best moves by their mean utility against several opponents, plus their prior. It is for an enemy
 * who will not reply as the script would, when most of what one playout says is an accident of the script's reply.
 */
export function averageOverOpponents(
  context: SearchContext,
  prior: PolicyPrior,
  view: GameState,
  plan: Plan,
  allowance: Allowance,
): RatedAction[] {
  const moves = prior
    .rankMoves(view)
    .slice(0, MOVES_COMPARED)
    .map(({ action, gain }) => ({ stats: new ActionStats(action), gain }));
  for (const script of moves.length > 1 ? prior.opponents : []) {
    if (allowance.simsLeft < moves.length) break;
    const against = { ...context, heuristics: { ...context.heuristics, script } };
    const root = determinize(context, view);
    for (const { stats } of moves) stats.simulate(against, root, plan, allowance);
  }
  const allTried = moves.every(({ stats }) => stats.playouts.length > 0);
  const ranked = allTried ? rankedBy(moves, ({ stats, gain }) => stats.utility + PRIOR_WEIGHT * gain) : moves;
  return ranked.map(({ stats }) => stats);
}
