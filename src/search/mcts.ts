/**
 * Monte Carlo search over all the moves that a side makes in one turn, on a learned value.
 *
 * 1. A plan has a move for each figure. Its merit is the value of the position at its end, less the risk in its dice.
 * 2. Several plans are started: by one ply for each figure in turn, and from each script of a portfolio.
 * 3. Each is improved by taking out a few moves at random and choosing them again (`plan-search.ts`).
 * 4. If the enemy has yet to move, he answers each plan with his own best moves, as in nested greedy search (Moraes et
 *    al. 2018). The value after his answer counts for half.
 * 5. The best few are rolled out to the end of the turn, on the same dice, to correct the value (`rollouts.ts`).
 *
 * There are no visit counts and no UCB term. Few dice fall among the moves, and those are averaged exactly.
 *
 * Limits:
 * - All that lies beyond this turn is left to the value.
 * - The enemy's answer is one pass over his figures, and is weaker than a searched one.
 * - The chosen plan is the best of many estimates, so its chance of winning is biased upward.
 */

import { bestBy, rankedBy } from "../arrays/ranking.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import type { Allowance } from "./allowance.ts";
import type { SearchContext } from "./heuristics.ts";
import type { Plan } from "./plan.ts";
import { greedily, planFrom } from "./plan.ts";
import { improved, swept, VARIATIONS } from "./plan-search.ts";
import type { Improver } from "./planner.ts";
import { afterReplies, areMovesToCome } from "./replies.ts";
import { awaitsDice, corrections } from "./rollouts.ts";

/** The simulations for each move that a plan needs to be worth starting, to be made at all, and to be answered. */
const SIMS_A_MOVE = { plan: 50, pass: 10, reply: 11 };
const MOST_PLANS = 8;
const REPLY_WEIGHT = 0.5;
/** The share of the allowance that is kept for rollouts, and how many plans have them. */
const ROLLOUT_SHARE = 0.3;
const ROLLED_OUT = 4;

interface RatedPlan {
  readonly plan: Plan;
  readonly merit: number;
  /** The position after the plan and any answer to it. */
  readonly end: GameState;
}

export const mcts: Improver = (context, root, scripted, allowance, isFresh) => {
  if (!isFresh) return improved(context, root, scripted, allowance);
  const moves = scripted.steps.length;
  if (allowance.simsLeft < 2 * SIMS_A_MOVE.pass * moves) return swept(context, root, scripted, allowance, 0);
  const count = Math.max(Math.min(Math.floor(allowance.simsLeft / (SIMS_A_MOVE.plan * moves)), MOST_PLANS), 1);
  const isAnswered = count > 1 && areMovesToCome(context, root, scripted.end);
  const planning = allowance.portion(count > 1 ? 1 - ROLLOUT_SHARE : 1);
  const rated: RatedPlan[] = [];
  for (let index = 0; index < count && !planning.isSpent; index++) {
    const share = planning.portion(1 / (count - index));
    const own = isAnswered ? share.portion(Math.max(1 - (SIMS_A_MOVE.reply * moves) / share.simsLeft, 0.5)) : share;
    const plan = improved(context, root, startOf(context, root, index, own), own);
    const answer = isAnswered ? afterReplies(context, root, plan.end, allowance) : undefined;
    const answered = answer ? plan.extra + answer.utility : plan.merit;
    rated.push({ plan, merit: (1 - REPLY_WEIGHT) * plan.merit + REPLY_WEIGHT * answered, end: (answer ?? plan).end });
  }
  const judged = rated.filter(({ merit }) => merit > -Infinity);
  const finalists = rankedBy(judged, ({ merit }) => merit, ROLLED_OUT);
  // The budget may have run out before any was answered.
  if (finalists.length === 0)
    return bestBy([scripted, ...rated.map(({ plan }) => plan)], ({ merit }) => merit) ?? scripted;
  const ends = finalists.map(({ end }) => end);
  if (ends.length === 1 || !ends.every((end) => awaitsDice(context, end))) return finalists[0].plan;
  const added = corrections(context, ends, (root.pending as Decision).side, allowance);
  const weight = isAnswered ? REPLY_WEIGHT : 1;
  return (bestBy(finalists, (one) => one.merit + weight * added[finalists.indexOf(one)]) ?? finalists[0]).plan;
};

/** Every other plan starts from a script, since one figure at a time cannot turn an advance into a shieldwall. */
function startOf(context: SearchContext, root: GameState, index: number, allowance: Allowance): Plan {
  if (index % 2 === 0) return planFrom(context, root, [], greedily(context, allowance, VARIATIONS), allowance);
  const scripts = [context.heuristics.script, ...context.heuristics.portfolio];
  const script = scripts[(index >> 1) % scripts.length];
  return swept(context, root, planFrom(context, root, [], script, allowance), allowance, VARIATIONS);
}
