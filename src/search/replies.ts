import type { Decision, GameState } from "../state/game-state.ts";
import type { Allowance } from "./allowance.ts";
import { likeliestAfter, prospectOf } from "./expectation.ts";
import type { SearchContext } from "./heuristics.ts";
import { greedily, planFrom } from "./plan.ts";

const REPLY_VARIATIONS = 2;

/** Whether anyone has yet to move in the turn of `root`. */
export function areMovesToCome({ heuristics }: SearchContext, root: GameState, state: GameState): boolean {
  return state.pending.kind === "decision" && state.turn === root.turn && !heuristics.haveMoved(state);
}

/**
 * The position once the rest of the turn's moves have been made by one ply each, and its utility for the side that
 * decides at `root`. That is minus infinity if the allowance runs out first.
 */
export function afterReplies(
  context: SearchContext,
  root: GameState,
  from: GameState,
  allowance: Allowance,
): { end: GameState; utility: number } {
  const { game, heuristics } = context;
  const { side } = root.pending as Decision;
  let state = from;
  let extras = 0;
  while (areMovesToCome(context, root, state) && !allowance.isSpent) {
    if (heuristics.effortOf(state) === "move") {
      const { end, extra } = planFrom(context, state, [], greedily(context, allowance, REPLY_VARIATIONS), allowance);
      extras += (state.pending as Decision).side === side ? extra : -extra;
      state = end;
    } else state = likeliestAfter(context, game.apply(state, heuristics.script(state)));
  }
  const utility = allowance.isSpent ? -Infinity : prospectOf(context, state, side, allowance.meter).utility + extras;
  return { end: state, utility };
}
