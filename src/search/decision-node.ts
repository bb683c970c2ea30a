import { rankedBy } from "../arrays/ranking.ts";
import type { Action } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import { ActionStats } from "./action-stats.ts";
import type { Allowance } from "./allowance.ts";
import type { Plan } from "./plan.ts";
import { type Determinization, determinize, isMove, type SearchContext } from "./playout.ts";
import { sequentialHalving } from "./sequential-halving.ts";

/** The least gain in utility for which a plan is changed, so that figures do not fidget. */
const MARGIN = 0.001;

/** Widening gives up after so many tries that lead to no new action. */
const MOST_MISSES = 4;

/** Among moves, only the best few are worth trying against more dice. */
const CONTENDING_MOVES = 4;

/** A decision in the tree, and the actions that have been tried there. Below it, playouts follow a plan. */
export class DecisionNode {
  /** What the plan would do. It is the answer until another action does better. */
  readonly planned: ActionStats;
  private readonly context: SearchContext;
  private readonly view: GameState;
  private readonly plan: Plan;
  /** Every action meets the same ones, in the same order. */
  private readonly determinizations: Determinization[] = [];
  private readonly tried = new Set<string>();
  /** The best first. */
  private children: ActionStats[];

  constructor(context: SearchContext, view: GameState, plan: Plan) {
    this.context = context;
    this.view = view;
    this.plan = plan;
    this.planned = new ActionStats(plan.answer(context.game, view));
    this.tried.add(JSON.stringify(this.planned.action));
    this.children = [this.planned];
  }

  /** The answer, and then the other actions from best to worst. */
  get ranking(): ActionStats[] {
    const { planned, children } = this;
    const [best] = children;
    const margin = MARGIN + best.standardError(planned);
    if (best.utility > planned.utility + margin) return children;
    return [planned, ...children.filter((child) => child !== planned)];
  }

  /** Plays out the plan as it stands. */
  tryPlan(allowance: Allowance): void {
    this.sample(this.planned, 1, allowance);
  }

  /** Plays out the plan and each action on the menu once, unless there is nothing to choose. */
  expand(allowance: Allowance): void {
    if (allowance.isSpent) return;
    const menu = this.context.heuristics.menu(this.view);
    const planned = JSON.stringify(this.planned.action);
    if (menu.every((action) => JSON.stringify(action) === planned)) return;
    this.tryPlan(allowance);
    for (const action of menu) this.addChild(action, allowance);
  }

  /** Expands the node, widens it, and then tries the best actions against more dice. */
  search(allowance: Allowance): void {
    const mostContenders = isMove(this.context.heuristics, this.view) ? CONTENDING_MOVES : Infinity;
    const contenders = (): ActionStats[] => this.children.slice(0, mostContenders);
    this.expand(allowance);
    this.widen(contenders().every(({ isExact }) => isExact) ? allowance : allowance.portion(0.5));
    this.resample(contenders(), allowance);
  }

  /** Progressive widening: each further simulation goes to a new action near one of the best. */
  private widen(allowance: Allowance): void {
    const { heuristics, random } = this.context;
    for (let misses = 0; misses < MOST_MISSES && !allowance.isSpent; ) {
      const rank = random.below(3) === 0 ? random.below(Math.min(this.children.length, CONTENDING_MOVES)) : 0;
      const action = heuristics.vary(this.view, this.children[rank].action, random);
      if (!action || !this.addChild(action, allowance)) misses++;
    }
  }

  /** Sequential halving among actions. The rounds have equal shares of the allowance. */
  private resample(contenders: readonly ActionStats[], allowance: Allowance): void {
    let samples = 1;
    const sampleRound = (remaining: readonly ActionStats[], roundsLeft: number): void => {
      // The planned action is always sampled, to measure the winner against.
      const noisy = [...new Set([this.planned, ...remaining])].filter(({ isExact }) => !isExact);
      const goal = samples + Math.max(Math.floor(allowance.simsLeft / roundsLeft / noisy.length), 1);
      while (samples < goal && noisy.some(({ isExact }) => !isExact) && allowance.simsLeft >= noisy.length) {
        samples++;
        for (const child of noisy) this.sample(child, samples, allowance);
      }
    };
    const ranked = sequentialHalving(contenders, sampleRound, ({ utility }) => utility);
    this.children = [...ranked, ...this.children.slice(ranked.length)];
  }

  /** False if the action has been tried, or there is nothing left to try it with. */
  private addChild(action: Action, allowance: Allowance): boolean {
    const key = JSON.stringify(action);
    if (this.tried.has(key) || allowance.isSpent) return false;
    this.tried.add(key);
    this.tryPlan(allowance);
    const child = new ActionStats(action);
    this.sample(child, 1, allowance);
    if (child.playouts.length > 0) this.children = rankedBy([...this.children, child], ({ utility }) => utility);
    return true;
  }

  /** Plays an action out until it has so many playouts. */
  private sample(child: ActionStats, count: number, allowance: Allowance): void {
    const { context, determinizations } = this;
    const { playouts } = child;
    while (playouts.length < count && !child.isExact && !allowance.isSpent) {
      determinizations[playouts.length] ??= determinize(context, this.view);
      if (!child.simulate(context, determinizations[playouts.length], this.plan, allowance)) return;
    }
  }
}
