import type { Action } from "../rules/ruleset.ts";
import { ActionStats } from "../search/action-stats.ts";
import { unlimited } from "../search/allowance.ts";
import { Plan } from "../search/plan.ts";
import { determinize, type SearchContext } from "../search/playout.ts";
import type { RatedAction } from "../search/searcher.ts";
import type { Explanation } from "../state/explanation.ts";
import type { GameState } from "../state/game-state.ts";
import { seededRandom } from "../state/random.ts";

const MOST_RUNNERS_UP = 3;
const PLAYOUTS_FOR_AN_ESTIMATE = 12;

/** For an action that was not searched. It has dice of its own, so that asking why never changes a game. */
function estimateWinProbability(owner: SearchContext, view: GameState, action: Action): number {
  const context = { ...owner, random: seededRandom(view.turn) };
  const plan = new Plan(context.heuristics.stageOf(view), context.heuristics.script);
  const stats = new ActionStats(action);
  while (stats.playouts.length < PLAYOUTS_FOR_AN_ESTIMATE && !stats.isExact) {
    stats.simulate(context, determinize(context, view), plan, unlimited());
  }
  return stats.winProbability ?? 0.5;
}

export function explanationOf(
  context: SearchContext,
  view: GameState,
  [chosen, ...others]: readonly RatedAction[],
  purposeOf: (action: Action) => string,
): Explanation {
  const rounded = (chance: number): number => Math.round(1000 * chance) / 1000;
  const purpose = purposeOf(chosen.action);
  const runnersUp: Explanation["runnersUp"][number][] = [];
  const listed = new Set([purpose]);
  for (const { action, winProbability } of others) {
    if (runnersUp.length === MOST_RUNNERS_UP || winProbability === undefined) break;
    const other = purposeOf(action);
    if (!listed.has(other)) runnersUp.push({ purpose: other, chance: rounded(winProbability), action });
    listed.add(other);
  }
  return {
    purpose,
    chance: rounded(chosen.winProbability ?? estimateWinProbability(context, view, chosen.action)),
    runnersUp,
  };
}
