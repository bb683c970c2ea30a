import type { GameState } from "../state/game-state.ts";
import type { Allowance } from "./allowance.ts";
import type { Plan } from "./plan.ts";
import type { PlanSearch } from "./plan-search.ts";
import { determinize, type SearchContext } from "./playout.ts";
import { sequentialHalving } from "./sequential-halving.ts";

/** Widening is random, so a sweep that finds nothing is given one more try. */
const MOST_IDLE_SWEEPS = 2;

/** Sequential halving among plans, with a sweep for each in a round. The winner has the rest of the allowance. */
export function searchPortfolio(
  context: SearchContext,
  view: GameState,
  searches: readonly PlanSearch[],
  allowance: Allowance,
): Plan {
  const sweepRound = (remaining: readonly PlanSearch[]): void => {
    const root = determinize(context, view);
    // Enough is kept back for a sweep of each survivor.
    let sweepsLeft = remaining.length + Math.floor(remaining.length / 2);
    for (const search of remaining) search.sweep(context, root, "search", allowance.portion(1 / sweepsLeft--));
  };
  // Sweeps are dear, so the middle one of an odd number is dropped.
  const [best] = sequentialHalving(searches, sweepRound, ({ utility }) => utility, Math.floor);
  refine(context, view, best, allowance);
  return best.plan;
}

/** Sweeps until the plan stops improving. Each sweep has about as much for widening as for the menus. */
function refine(context: SearchContext, view: GameState, search: PlanSearch, allowance: Allowance): void {
  const menusCost = (): number => search.moves * context.heuristics.menuSize;
  let idle = 0;
  while (idle < MOST_IDLE_SWEEPS && allowance.simsLeft >= menusCost() / 2) {
    const sweeps = Math.max(Math.round(allowance.simsLeft / (2 * menusCost())), 1);
    search.sweep(context, determinize(context, view), "search", allowance.portion(1 / sweeps));
    idle = search.isImproving ? 0 : idle + 1;
  }
}
