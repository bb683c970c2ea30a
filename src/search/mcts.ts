/**
 * Nested Monte Carlo tree search over a side's moves, after Cazenave (2009).
 *
 * The tree has a level for each figure. A sweep goes down it, and at each level tries the candidates by playouts: the
 * best plan so far moves the other figures, the script makes the enemy's reply, and a value function judges the end.
 * Few dice fall before that point, so the best line is kept, not an average of lines.
 *
 * One figure's change cannot turn an advance into a shieldwall, so lines start from several habits. Sequential halving
 * shares the sweeps among them. Every decision is searched once more as it comes, with the dice as they really fell.
 */
import { rankedBy } from "../rules/ranking.ts";
import type { GameState } from "../state/game-state.ts";
import { enemyOf } from "../state/side.ts";
import type { Allowance } from "./allowance.ts";
import type { Budget } from "./budget.ts";
import { Level } from "./level.ts";
import { Line, MOST_SIMS_A_LEVEL } from "./line.ts";
import { OpponentModel } from "./opponent-model.ts";
import type { Option } from "./option.ts";
import { Plan } from "./plan.ts";
import { determinize, type SearchContext } from "./playout.ts";
import { ENOUGH_TO_PLAN, hedge, sketch } from "./priors.ts";
import { race, searchFully } from "./race.ts";
import type { RatedAction, Searcher } from "./searcher.ts";

/** The shares of what a turn has left that go to choosing an opening, and to drafting a plan. */
const OPENING_SHARE = 0.35;
const DRAFT_SHARE = 0.65;

/** With less than this share of one sweep's worth, it is better to search the figure in hand alone. */
const LEAST_SWEEP = 0.7;

/** An answer that has met fewer throws of the dice than this may only have been lucky. */
const FEWEST_WORLDS = 4;

export class Mcts implements Searcher {
  private readonly seat: SearchContext;
  private readonly budget: Budget;
  private readonly foresight: OpponentModel;
  private plan: Plan;
  /** The last stage for which a plan was drafted. */
  private drafted = -1;
  private sketched = -1;
  /** Whether this stage has too few simulations for a plan to be worth much. */
  private isShort = false;

  constructor(seat: SearchContext, budget: Budget) {
    this.seat = seat;
    this.budget = budget;
    this.foresight = new OpponentModel(enemyOf(seat.side));
    this.plan = new Plan(-1, seat.guide.script);
  }

  search(view: GameState): RatedAction[] {
    const { guide } = this.seat;
    const effort = guide.effortOf(view);
    const stage = guide.stageOf(view);
    this.foresight.observe(view);
    if (stage !== this.plan.stage) this.plan = new Plan(stage, guide.script);
    return this.budget.charge(view.turn, () => {
      if (effort === 0) return [{ action: guide.script(view) }];
      if (effort === "move") return this.move(view);
      if (effort === "opening") return this.open(view);
      return this.gamble(view, this.budget.allow(effort));
    });
  }

  /** A decision that is not part of a plan. */
  private gamble(view: GameState, allowance: Allowance): RatedAction[] {
    const level = new Level(this.seat, view, this.plan);
    level.search(allowance);
    const { ranking, planned } = level;
    const isKnown = ({ isSettled, playouts }: Option): boolean => isSettled || playouts.length >= FEWEST_WORLDS;
    return isKnown(ranking[0]) ? ranking.filter(isKnown) : [{ action: planned.action }];
  }

  private move(view: GameState): RatedAction[] {
    const { seat, budget } = this;
    const { intuition } = seat.guide;
    const isFirst = this.sketched !== this.plan.stage;
    if (intuition && isFirst) sketch(seat, intuition, view, this.plan);
    this.sketched = this.plan.stage;
    let level = new Level(seat, view, this.plan);
    level.tryPlan(budget.allow(1));
    const [playout] = level.planned.playouts;
    if (!playout) return level.ranking;
    const { moves } = playout;
    if (isFirst) this.isShort = budget.allow(1 / moves).simsLeft < ENOUGH_TO_PLAN;
    if (intuition && this.isShort && !this.foresight.isSound && this.foresight.hasReply(view, playout.end))
      return hedge(seat, intuition, view, this.plan, budget.allow(1 / moves));
    const stakes = stakesAt(playout.winProbability);
    if (this.draft(view, moves, stakes)) level = new Level(seat, view, this.plan);
    level.search(budget.allow(stakes / (moves + 0.5)).portion(1, MOST_SIMS_A_LEVEL));
    const { ranking } = level;
    this.foresight.expect(view, ranking[0].playouts.at(0)?.end ?? view);
    return ranking;
  }

  /** Improves the plan for the moves that are left, if there is enough to spend. The stage's first move has most. */
  private draft(view: GameState, moves: number, stakes: number): boolean {
    const { seat, plan } = this;
    const isFirst = this.drafted !== plan.stage;
    this.drafted = plan.stage;
    const allowance = this.budget.allow(stakes * (isFirst ? DRAFT_SHARE : 1 / (moves + 1)));
    const sweeps = (allowance.simsLeft - seat.guide.breadth) / (seat.guide.breadth * moves);
    if (moves <= 1 || sweeps < LEAST_SWEEP) return false;
    const rivals = isFirst ? seat.guide.portfolio.map((habit) => new Plan(plan.stage, habit)) : [];
    const lines = [plan, ...rivals].slice(0, Math.max(sweeps - 1, 1)).map((start) => new Line(start, moves));
    // One menu's worth is kept for the decision in hand.
    this.plan = race(seat, view, lines, allowance.portion(1 - 1 / (sweeps * moves))).plan;
    return true;
  }

  /** Sweeps once behind each answer, since the script's moves say little of what a plan could make of it. */
  private open(view: GameState): RatedAction[] {
    const { seat, budget } = this;
    const level = new Level(seat, view, this.plan);
    level.tryPlan(budget.allow(1));
    const [playout] = level.planned.playouts;
    if (!playout) return level.ranking;
    this.foresight.expect(view, playout.end);
    // A plan that moves first leans on knowing the reply, and flatters itself against any enemy but the script.
    if (!this.foresight.isSound) return level.ranking;
    const allowance = budget.allow(stakesAt(playout.winProbability) * OPENING_SHARE);
    const menu = seat.game.candidates(view);
    if (allowance.simsLeft < (menu.length * playout.moves * seat.guide.breadth) / 2) return level.ranking;
    const lines = menu.map(({ action }) => {
      const plan = new Plan(this.plan.stage, seat.guide.script);
      plan.set(view, action);
      return new Line(plan, playout.moves);
    });
    const world = determinize(seat, view);
    lines.forEach((line, index) => {
      line.sweep(seat, world, searchFully, allowance.portion(1 / (lines.length - index)));
    });
    const ranked = rankedBy(lines, ({ worth }) => worth);
    if (ranked.some((line) => !line.playout)) return level.ranking;
    this.plan = ranked[0].plan;
    this.foresight.expect(view, ranked[0].playout?.end ?? view);
    return ranked.map((line) => ({ action: line.plan.answer(seat.game, view), chance: line.playout?.winProbability }));
  }
}

/** How much of its share a decision is worth. There is little to gain in a game that is all but won or lost. */
function stakesAt(chance: number): number {
  return Math.min(0.2 + 5 * chance * (1 - chance), 1);
}
