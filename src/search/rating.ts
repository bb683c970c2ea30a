// How an answer compares with the others, for explanations. None of this counts toward a budget.

import type { Action } from "../rules/ruleset.ts";
import { isSameAction } from "../rules/same-action.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import { seededRandom } from "../state/random.ts";
import { unlimited } from "./allowance.ts";
import type { SearchContext } from "./heuristics.ts";
import type { Choice } from "./one-ply.ts";
import { choiceOf, rankedChoices } from "./one-ply.ts";
import type { Step } from "./plan.ts";
import { continues, replayed } from "./plan.ts";
import type { Answer, RatedAction } from "./searcher.ts";

/** With random numbers of its own, so that asking why never changes a game. */
function aside(context: SearchContext, view: GameState): SearchContext {
  return { ...context, random: seededRandom(view.turn) };
}

function rated({ action, prospect }: Choice): RatedAction {
  return { action, winProbability: prospect.winProbability };
}

function withRivals(context: SearchContext, state: GameState, action: Action): RatedAction[] {
  const allowance = unlimited();
  const rivals = context.heuristics.effortOf(state) === "script" ? [] : rankedChoices(context, state, allowance, 0);
  const others = rivals.filter((rival) => !isSameAction(rival.action, action));
  return [choiceOf(context, state, action, allowance.meter), ...others].map(rated);
}

/** An answer that is judged by the position just after it. */
export function answerWith(owner: SearchContext, view: GameState, action: Action): Answer {
  function rate(): RatedAction[] {
    const context = aside(owner, view);
    return withRivals(context, context.game.imagine(view, context.random), action);
  }
  return { action, figure: (view.pending as Decision).figure, rate };
}

/** The first step of a plan. It is judged with the plan's other moves made, if it could as well come last. */
export function firstStepOf(owner: SearchContext, view: GameState, [step, ...rest]: readonly Step[]): Answer {
  const { action, figure } = step;
  function rate(): RatedAction[] {
    const context = aside(owner, view);
    const { game } = context;
    const root = game.imagine(view, context.random);
    const { end } = replayed(context, root, rest);
    const isLast = continues(context, root, end) && !game.check(end, action);
    const state = askingAbout(isLast ? end : root, figure);
    return withRivals(context, state, action).filter((each) => !game.check(view, each.action));
  }
  return { action, figure, rate };
}

/** The same state, with the menu being for another figure. */
export function askingAbout(state: GameState, figure: number): GameState {
  return (state.pending as Decision).figure === figure
    ? state
    : { ...state, pending: { ...(state.pending as Decision), figure } };
}
