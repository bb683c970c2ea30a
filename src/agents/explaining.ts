import type { Action } from "../rules/ruleset.ts";
import { unlimited } from "../search/allowance.ts";
import { Option } from "../search/option.ts";
import { Plan } from "../search/plan.ts";
import { determinize, playOut, type SearchContext, startingWith } from "../search/playout.ts";
import type { RatedAction } from "../search/searcher.ts";
import type { Explanation } from "../state/explanation.ts";
import type { GameState } from "../state/game-state.ts";
import { seededRandom } from "../state/random.ts";

const MOST_RUNNERS_UP = 3;
const WORLDS_FOR_AN_ESTIMATE = 12;

/** For an action that was not searched. It has dice of its own, so that asking why never changes a game. */
function chanceAfter(owner: SearchContext, view: GameState, action: Action): number {
  const seat = { ...owner, random: seededRandom(view.turn) };
  const plan = new Plan(seat.guide.stageOf(view), seat.guide.script);
  const option = new Option(action);
  while (option.playouts.length < WORLDS_FOR_AN_ESTIMATE && !option.isSettled) {
    const world = determinize(seat, view);
    const playout = playOut(seat, world, startingWith(seat.game, action, plan), unlimited());
    if (playout) option.add(playout, world);
  }
  return option.chance ?? 0.5;
}

export function explanationOf(
  seat: SearchContext,
  view: GameState,
  [chosen, ...others]: readonly RatedAction[],
  purposeOf: (action: Action) => string,
): Explanation {
  const rounded = (chance: number): number => Math.round(1000 * chance) / 1000;
  const purpose = purposeOf(chosen.action);
  const runnersUp: Explanation["runnersUp"][number][] = [];
  const told = new Set([purpose]);
  for (const { action, chance } of others) {
    if (runnersUp.length === MOST_RUNNERS_UP || chance === undefined) break;
    const other = purposeOf(action);
    if (!told.has(other)) runnersUp.push({ purpose: other, chance: rounded(chance), action });
    told.add(other);
  }
  return { purpose, chance: rounded(chosen.chance ?? chanceAfter(seat, view, chosen.action)), runnersUp };
}
