// Large neighbourhood search over a side's moves: take a few out of the plan, choose them again, and keep what is better.

import { rankedBy } from "../arrays/ranking.ts";
import { distance } from "../geometry/point.ts";
import type { Action } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import type { Random } from "../state/random.ts";
import { pick } from "../state/random.ts";
import type { Allowance } from "./allowance.ts";
import type { SearchContext } from "./heuristics.ts";
import type { Choice } from "./one-ply.ts";
import { rankedChoices } from "./one-ply.ts";
import type { Plan, Step } from "./plan.ts";
import { greedily, planFrom } from "./plan.ts";

/** How many variations of a figure's best move are tried, beside its menu. */
export const VARIATIONS = 7;
/** The most moves that are taken out at once. Fewer are likelier. */
const MOST_DROPPED = 4;
/** In one try in so many, the first move to be chosen again is a runner-up. */
const TRIES_A_STRAY = 3;
/** A plan is left as it is after so many tries for each move have found nothing. */
const IDLE_TRIES = 5;

/** The steps of the figures that start or end nearest to where one of them ends. */
function neighbourhoodOf(root: GameState, { steps, end }: Plan, size: number, random: Random): Step[] {
  const centre = end.figures[pick(random, steps).figure].base;
  const remoteness = ({ figure }: Step): number =>
    Math.min(distance(centre, end.figures[figure].base), distance(centre, root.figures[figure].base) / 2 + 1) +
    random.below(30) / 10;
  return rankedBy(steps, (step) => -remoteness(step), size);
}

/** A plan with a few of its moves chosen again. Sometimes the first is not the best, since the others may make it so. */
function neighbourOf(context: SearchContext, root: GameState, plan: Plan, allowance: Allowance): Plan {
  const { random } = context;
  const size = 1 + Math.min(random.below(MOST_DROPPED), random.below(MOST_DROPPED + 1));
  const dropped = neighbourhoodOf(root, plan, size, random);
  let strays = size > 1 && random.below(TRIES_A_STRAY) === 0;
  const greedy = greedily(context, allowance, VARIATIONS);
  function choose(state: GameState): Choice | Action {
    if (!strays || allowance.isSpent) return greedy(state);
    strays = false;
    const choices = rankedChoices(context, state, allowance, 0);
    return choices[Math.min(1 + random.below(4), choices.length - 1)];
  }
  const kept = plan.steps.filter((step) => !dropped.includes(step));
  return planFrom(context, root, kept, choose, allowance);
}

/** Improves a plan until the allowance is spent, or many tries have found nothing. */
export function improved(context: SearchContext, root: GameState, start: Plan, allowance: Allowance): Plan {
  let plan = start;
  for (let idle = 0; idle < IDLE_TRIES * plan.steps.length && !allowance.isSpent; idle++) {
    const next = neighbourOf(context, root, plan, allowance);
    if (next.merit <= plan.merit) continue;
    plan = next;
    idle = 0;
  }
  return plan;
}

/** A plan with each of its moves in turn chosen again, the others staying as they are. The allowance is spread over them. */
export function swept(
  context: SearchContext,
  root: GameState,
  start: Plan,
  allowance: Allowance,
  variations: number,
): Plan {
  let plan = start;
  for (const [index, { figure }] of start.steps.entries()) {
    if (allowance.isSpent) break;
    const choose = greedily(context, allowance.portion(1 / (start.steps.length - index)), variations);
    const kept = plan.steps.filter((step) => step.figure !== figure);
    const next = planFrom(context, root, kept, choose, allowance);
    if (next.merit > plan.merit) plan = next;
  }
  return plan;
}
