/**
 * Nested Monte Carlo search (Cazenave, 2009) over all the moves that a side makes in one stage of a turn.
 *
 * The tree has a level for each figure, and only its best path is kept: the plan.
 * 1. A playout follows the plan, lets the script reply for the enemy, and ends with the stage, where a value function
 *    gives its utility. What is hidden and the dice are determinized, alike for the actions being compared.
 * 2. A node plays out each action on its menu, adds actions near the best (progressive widening), and resamples the
 *    best if dice fell (sequential halving). Action a replaces the planned action p only if
 *        mean(a) - mean(p) > margin + standardError(a - p).
 * 3. A sweep searches each node down the plan in turn, and writes its best action into the plan.
 * 4. Changing one figure at a time cannot reach a different formation, so plans start from each script of a portfolio,
 *    and sequential halving shares the sweeps among them.
 * 5. Each decision is searched once more when it really comes, with the dice as they fell.
 *
 * There are no visit counts and no UCB term. Few dice fall within a stage, so one playout often gives an exact utility.
 *
 * Limits:
 * - The enemy is never searched. The plan is a best response to a script, and does not converge on minimax play.
 * - A plan is a local optimum: a gain that needs two figures to change at once is found only if a script proposes it.
 * - All that lies beyond the stage is left to the value function.
 * - The win probability of the chosen action is the greatest of many estimates, and so is biased upward.
 */
import { rankedBy } from "../arrays/ranking.ts";
import type { GameState } from "../state/game-state.ts";
import { enemyOf } from "../state/side.ts";
import type { ActionStats } from "./action-stats.ts";
import type { Allowance } from "./allowance.ts";
import type { Budget } from "./budget.ts";
import { DecisionNode } from "./decision-node.ts";
import { OpponentModel } from "./opponent-model.ts";
import { Plan } from "./plan.ts";
import { MOST_SIMS_A_NODE, PlanSearch } from "./plan-search.ts";
import { determinize, type SearchContext } from "./playout.ts";
import { averageOverOpponents, seedPlan } from "./policy-prior.ts";
import { searchPortfolio } from "./portfolio.ts";
import type { RatedAction, Searcher } from "./searcher.ts";

/** The shares of what a turn has left that go to choosing an opening, and to the stage's first plan. */
const OPENING_SHARE = 0.35;
const FIRST_PLAN_SHARE = 0.65;

/** With simulations for less than this share of a sweep, it is better to search the figure in hand alone. */
const LEAST_SWEEP = 0.7;

/** An action with fewer playouts than this may only have been lucky. */
const FEWEST_PLAYOUTS = 4;

/** With this many simulations a move, planning against the script does as well as averaging over opponents. */
const ENOUGH_TO_PLAN = 12;

export class Mcts implements Searcher {
  private readonly context: SearchContext;
  private readonly budget: Budget;
  private readonly opponent: OpponentModel;
  private plan: Plan;
  /** The last stage in which a move was searched, and the last in which the plan was. */
  private movedIn = -1;
  private plannedIn = -1;
  /** Whether this stage began with fewer simulations a move than `ENOUGH_TO_PLAN`. */
  private isShortOfSims = false;

  constructor(context: SearchContext, budget: Budget) {
    this.context = context;
    this.budget = budget;
    this.opponent = new OpponentModel(enemyOf(context.side));
    this.plan = new Plan(-1, context.heuristics.script);
  }

  search(view: GameState): RatedAction[] {
    const { heuristics } = this.context;
    const effort = heuristics.effortOf(view);
    const stage = heuristics.stageOf(view);
    this.opponent.observe(view);
    if (stage !== this.plan.stage) this.plan = new Plan(stage, heuristics.script);
    return this.budget.charge(view.turn, () => {
      if (effort === 0) return [{ action: heuristics.script(view) }];
      if (effort === "move") return this.searchMove(view);
      if (effort === "opening") return this.searchOpening(view);
      return this.searchOneDecision(view, this.budget.allow(effort));
    });
  }

  /** Flat Monte Carlo search, for a decision that is not part of a plan. */
  private searchOneDecision(view: GameState, allowance: Allowance): RatedAction[] {
    const node = new DecisionNode(this.context, view, this.plan);
    node.search(allowance);
    const { ranking, planned } = node;
    const isReliable = ({ isExact, playouts }: ActionStats): boolean => isExact || playouts.length >= FEWEST_PLAYOUTS;
    return isReliable(ranking[0]) ? ranking.filter(isReliable) : [{ action: planned.action }];
  }

  private searchMove(view: GameState): RatedAction[] {
    const { context, budget, opponent } = this;
    const { prior } = context.heuristics;
    const isFirst = this.movedIn !== this.plan.stage;
    this.movedIn = this.plan.stage;
    if (prior && isFirst) seedPlan(context, prior, view, this.plan);

    let node = new DecisionNode(context, view, this.plan);
    node.tryPlan(budget.allow(1));
    const [playout] = node.planned.playouts;
    if (!playout) return node.ranking;
    const { moves } = playout;
    if (isFirst) this.isShortOfSims = budget.allow(1 / moves).simsLeft < ENOUGH_TO_PLAN;
    if (prior && this.isShortOfSims && !opponent.isAccurate && opponent.movesBetween(view, playout.end))
      return averageOverOpponents(context, prior, view, this.plan, budget.allow(1 / moves));

    const importance = importanceAt(playout.winProbability);
    if (this.improvePlan(view, moves, importance)) node = new DecisionNode(context, view, this.plan);
    node.search(budget.allow(importance / (moves + 0.5)).portion(1, MOST_SIMS_A_NODE));
    const { ranking } = node;
    opponent.predict(view, ranking[0].playouts.at(0)?.end ?? view);
    return ranking;
  }

  /** Searches the plan for the moves that are left. False if there is too little to spend. */
  private improvePlan(view: GameState, moves: number, importance: number): boolean {
    const { context, plan } = this;
    const { menuSize, portfolio } = context.heuristics;
    const isFirst = this.plannedIn !== plan.stage;
    this.plannedIn = plan.stage;
    const allowance = this.budget.allow(importance * (isFirst ? FIRST_PLAN_SHARE : 1 / (moves + 1)));
    const sweeps = (allowance.simsLeft - menuSize) / (menuSize * moves);
    if (moves <= 1 || sweeps < LEAST_SWEEP) return false;
    const rivals = isFirst ? portfolio.map((script) => new Plan(plan.stage, script)) : [];
    const searches = [plan, ...rivals].slice(0, Math.max(sweeps - 1, 1)).map((start) => new PlanSearch(start, moves));
    // Enough for one menu is kept for the decision in hand.
    this.plan = searchPortfolio(context, view, searches, allowance.portion(1 - 1 / (sweeps * moves)));
    return true;
  }

  /** Sweeps once after each action, since the script's moves say little of what a plan could make of it. */
  private searchOpening(view: GameState): RatedAction[] {
    const { context, budget, opponent } = this;
    const { game, heuristics } = context;
    const node = new DecisionNode(context, view, this.plan);
    node.tryPlan(budget.allow(1));
    const [playout] = node.planned.playouts;
    if (!playout) return node.ranking;
    opponent.predict(view, playout.end);
    // A plan that moves first relies on knowing the reply, so it is overrated against any enemy but the script.
    if (!opponent.isAccurate) return node.ranking;

    const allowance = budget.allow(importanceAt(playout.winProbability) * OPENING_SHARE);
    const menu = game.candidates(view);
    if (allowance.simsLeft < (menu.length * playout.moves * heuristics.menuSize) / 2) return node.ranking;
    const root = determinize(context, view);
    const searches = menu.map(({ action }, index) => {
      const search = new PlanSearch(new Plan(this.plan.stage, heuristics.script), playout.moves);
      search.plan.set(view, action);
      search.sweep(context, root, "search", allowance.portion(1 / (menu.length - index)));
      return search;
    });
    if (searches.some((search) => !search.playout)) return node.ranking;
    const ranked = rankedBy(searches, ({ utility }) => utility);
    this.plan = ranked[0].plan;
    opponent.predict(view, ranked[0].playout?.end ?? view);
    return ranked.map(({ plan, playout }) => ({
      action: plan.answer(game, view),
      winProbability: playout?.winProbability,
    }));
  }
}

/** How much of its share of the budget a decision gets. There is little to gain in a game that is all but decided. */
function importanceAt(winProbability: number): number {
  return Math.min(0.2 + 5 * winProbability * (1 - winProbability), 1);
}
