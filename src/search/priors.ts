// What search does with a network's hunches.
import { rankedBy } from "../rules/ranking.ts";
import type { Action } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import { type Allowance, unlimited } from "./allowance.ts";
import type { PolicyPrior } from "./guide.ts";
import { Option } from "./option.ts";
import type { Plan } from "./plan.ts";
import { determinize, isMove, playOut, type SearchContext, startingWith } from "./playout.ts";
import type { RatedAction } from "./searcher.ts";

/** How much a hunch counts, beside playouts that have only guessed at the enemy's reply. */
const HUNCHES_WEIGHT = 2;

const HUNCHES_WEIGHED = 4;

/** With this many simulations for each move, planning against the script's reply does as well as hedging. */
export const ENOUGH_TO_PLAN = 12;

/** Fills a plan with the moves that the network likes best. Search then has only to improve on them. */
export function sketch(seat: SearchContext, { hunches }: PolicyPrior, view: GameState, plan: Plan): void {
  const { game, guide } = seat;
  function decide(next: GameState): Action {
    if (!isMove(guide, next)) return plan.answer(game, next);
    const [{ action }] = hunches(next);
    plan.set(next, action);
    return action;
  }
  playOut(seat, determinize(seat, view), decide, unlimited(), false);
}

/**
 * A move against an enemy who has yet to reply, and will not do so as the script would. Most of what one playout says
 * is then an accident of that reply. So each hunch meets several, and what the network thinks of it still counts.
 */
export function hedge(
  seat: SearchContext,
  intuition: PolicyPrior,
  view: GameState,
  plan: Plan,
  allowance: Allowance,
): RatedAction[] {
  const hunches = intuition
    .hunches(view)
    .slice(0, HUNCHES_WEIGHED)
    .map(({ action, gain }) => ({ option: new Option(action), gain }));
  for (const script of hunches.length > 1 ? intuition.replies : []) {
    if (allowance.simsLeft < hunches.length) break;
    const against = { ...seat, guide: { ...seat.guide, script } };
    const world = determinize(seat, view);
    for (const { option } of hunches) {
      const playout = playOut(against, world, startingWith(seat.game, option.action, plan), allowance);
      if (playout) option.add(playout, world);
    }
  }
  const isTried = hunches.every(({ option }) => option.playouts.length > 0);
  const ranked = isTried ? rankedBy(hunches, ({ option, gain }) => option.worth + HUNCHES_WEIGHT * gain) : hunches;
  return ranked.map(({ option }) => option);
}
