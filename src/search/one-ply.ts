import { rankedBy } from "../arrays/ranking.ts";
import type { Action } from "../rules/ruleset.ts";
import { isSameAction } from "../rules/same-action.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import type { Allowance, Meter } from "./allowance.ts";
import type { Prospect } from "./expectation.ts";
import { prospectOf } from "./expectation.ts";
import type { Evaluation, SearchContext } from "./heuristics.ts";

/** An action, judged by the position just after it. */
export interface Choice {
  readonly action: Action;
  readonly prospect: Prospect;
  /** Its utility, with any bonus for being the natural move. */
  readonly merit: number;
}

/** The script's move wins a near tie, as it has a purpose that a player can see. This is its bonus in an even game. */
const NATURAL_BONUS = 0.005;

/** From near 0 in a game that is decided to 1 in an even one. What a move can gain or lose goes with this. */
function doubtIn({ winProbability }: Evaluation): number {
  return 4 * winProbability * (1 - winProbability) + 0.01;
}

export function choiceOf(context: SearchContext, state: GameState, action: Action, meter: Meter, bonus = 0): Choice {
  const prospect = prospectOf(context, context.game.apply(state, action), (state.pending as Decision).side, meter);
  // A bonus shrinks more slowly than the stakes, since the value is least sure of itself in a game that is all but over.
  return { action, prospect, merit: prospect.utility + bonus * Math.sqrt(doubtIn(prospect)) };
}

/**
 * The script's answer, the menu, and so many tries at a variation of the best, from best to worst. The script's is
 * judged even if the allowance is spent.
 */
export function rankedChoices(
  context: SearchContext,
  state: GameState,
  allowance: Allowance,
  variations: number,
): Choice[] {
  const { game, heuristics, random } = context;
  const { meter } = allowance;
  const natural = heuristics.script(state);
  const choices = [
    choiceOf(context, state, natural, meter, NATURAL_BONUS * (1 + (heuristics.standOffIn?.(state) ?? 0))),
  ];
  let [best] = choices;
  function consider(action: Action, bonus = 0): void {
    const choice = choiceOf(context, state, action, meter, bonus);
    choices.push(choice);
    if (choice.merit > best.merit) best = choice;
  }
  for (const { action, intent } of allowance.isSpent ? [] : game.candidates(state))
    if (!allowance.isSpent && !isSameAction(action, natural)) consider(action, heuristics.bonuses?.[intent]);
  for (let tries = 0; tries < variations && !allowance.isSpent; tries++) {
    const action = heuristics.vary(state, best.action, random);
    if (action) consider(action);
  }
  return rankedBy(choices, ({ merit }) => merit);
}
