/**
 * Portfolio greedy search, after Churchill and Buro (2013): the yardstick for `mcts`. It gives each figure in turn the
 * best move on its menu, and goes round until nothing changes. With time to spare it starts again from another habit.
 */
import { bestBy } from "../rules/ranking.ts";
import type { GameState } from "../state/game-state.ts";
import type { Allowance } from "./allowance.ts";
import type { Budget } from "./budget.ts";
import { Level } from "./level.ts";
import { Line } from "./line.ts";
import { Plan } from "./plan.ts";
import { determinize, isMove, type SearchContext } from "./playout.ts";
import type { RatedAction, Searcher } from "./searcher.ts";

/** The share of a turn that goes to the climb. The rest is for mending the plan as it meets the dice. */
const CLIMB_SHARE = 0.75;

/** A climb among dice may never come to rest. */
const MOST_ROUNDS = 6;

export class Greedy implements Searcher {
  private readonly seat: SearchContext;
  private readonly budget: Budget;
  private plan: Plan | undefined;

  constructor(seat: SearchContext, budget: Budget) {
    this.seat = seat;
    this.budget = budget;
  }

  search(view: GameState): RatedAction[] {
    const { seat, budget } = this;
    return budget.charge(view.turn, () => {
      if (!isMove(seat.guide, view)) return [{ action: seat.guide.script(view) }];
      if (this.plan?.stage !== seat.guide.stageOf(view)) this.plan = this.climb(view, budget.allow(CLIMB_SHARE));
      const level = new Level(seat, view, this.plan);
      level.tryPlan(budget.allow(1));
      level.tryMenu(budget.allow(1 / (level.planned.playouts[0]?.moves ?? 1)));
      return level.ranking;
    });
  }

  private climb(view: GameState, allowance: Allowance): Plan {
    const { seat } = this;
    const { guide } = seat;
    const world = determinize(seat, view);
    const lines = [guide.script, ...guide.portfolio].map((habit) => new Line(new Plan(guide.stageOf(view), habit), 1));
    for (const line of lines) {
      for (let round = 0; round < MOST_ROUNDS && line.isImproving; round++) {
        line.sweep(seat, world, (level, portion) => level.tryMenu(portion), allowance);
      }
    }
    return (bestBy(lines, ({ worth }) => worth) ?? lines[0]).plan;
  }
}
