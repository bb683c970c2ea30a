import { rankedBy } from "../rules/ranking.ts";
import type { Action } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import type { Allowance } from "./allowance.ts";
import { Option } from "./option.ts";
import type { Plan } from "./plan.ts";
import { type Determinization, determinize, isMove, playOut, type SearchContext, startingWith } from "./playout.ts";

/** The least gain for which a plan is changed, so that figures do not fidget. */
const MARGIN = 0.001;

/** Widening gives up after so many tries that lead to no new action. */
const MOST_MISSES = 4;

/** Among moves, only the best few are worth trying against more dice. */
const CONTENDING_MOVES = 4;

/** One level of the tree: a decision, and the answers to it that have been tried. */
export class Level {
  /** What the plan would do. It is the answer until another does better. */
  readonly planned: Option;
  private readonly seat: SearchContext;
  private readonly view: GameState;
  private readonly plan: Plan;
  private readonly worlds: Determinization[] = [];
  private readonly known = new Set<string>();
  /** The best first. */
  private options: Option[] = [];

  constructor(seat: SearchContext, view: GameState, plan: Plan) {
    this.seat = seat;
    this.view = view;
    this.plan = plan;
    this.planned = new Option(plan.answer(seat.game, view));
    this.known.add(JSON.stringify(this.planned.action));
    this.options.push(this.planned);
  }

  /** The answer, and then the other options from best to worst. */
  get ranking(): Option[] {
    const [best] = this.options;
    const { planned } = this;
    const margin = MARGIN + best.doubtAgainst(planned);
    return best.worth > planned.worth + margin
      ? this.options
      : [planned, ...this.options.filter((one) => one !== planned)];
  }

  /** Plays out the plan as it stands. */
  tryPlan(allowance: Allowance): void {
    this.sample(this.planned, 1, allowance);
  }

  /** Plays out the plan, and then each of the priors once. */
  tryMenu(allowance: Allowance): void {
    if (allowance.isSpent) return;
    const menu = this.seat.guide.priors(this.view);
    const planned = JSON.stringify(this.planned.action);
    if (menu.every((action) => JSON.stringify(action) === planned)) return;
    this.tryPlan(allowance);
    for (const action of menu) this.add(action, allowance);
  }

  /** Tries the menu, widens it, and then tries the best against more dice. */
  search(allowance: Allowance): void {
    const { guide } = this.seat;
    const moving = isMove(guide, this.view);
    this.tryMenu(allowance);
    const contenders = (): Option[] => this.options.slice(0, moving ? CONTENDING_MOVES : undefined);
    const isChancy = contenders().some(({ isSettled }) => !isSettled);
    this.widen(isChancy ? allowance.portion(0.5) : allowance);
    this.halve(contenders(), allowance);
  }

  /** Progressive widening: each further simulation goes to a new action near one of the best. */
  private widen(allowance: Allowance): void {
    const { guide, random } = this.seat;
    for (let misses = 0; misses < MOST_MISSES && !allowance.isSpent; ) {
      const rank = random.below(3) === 0 ? random.below(Math.min(this.options.length, CONTENDING_MOVES)) : 0;
      const action = guide.vary(this.view, this.options[rank].action, random);
      if (!action || !this.add(action, allowance)) misses++;
    }
  }

  /** Sequential halving: each round gives the options that are left equal shares, and drops the worse half. */
  private halve(contenders: readonly Option[], allowance: Allowance): void {
    const { planned } = this;
    let live = contenders;
    for (let worlds = 1; live.length > 1; live = live.slice(0, Math.ceil(live.length / 2))) {
      // The planned action stays in, to measure the winner against.
      const unsettled = [...new Set([planned, ...live])].filter(({ isSettled }) => !isSettled);
      const rounds = 32 - Math.clz32(live.length - 1);
      const goal = worlds + Math.max(Math.floor(allowance.simsLeft / rounds / unsettled.length), 1);
      while (worlds < goal && unsettled.some(({ isSettled }) => !isSettled) && allowance.simsLeft >= unsettled.length) {
        worlds++;
        for (const option of unsettled) this.sample(option, worlds, allowance);
      }
      live = rankedBy(live, ({ worth }) => worth);
      this.options = [...new Set([...live, ...this.options])];
    }
  }

  private add(action: Action, allowance: Allowance): boolean {
    const key = JSON.stringify(action);
    if (this.known.has(key) || allowance.isSpent) return false;
    this.known.add(key);
    this.tryPlan(allowance);
    const option = new Option(action);
    this.sample(option, 1, allowance);
    if (option.playouts.length > 0) this.options = rankedBy([...this.options, option], ({ worth }) => worth);
    return true;
  }

  /** Plays an option out until it has met so many worlds. */
  private sample(option: Option, worlds: number, allowance: Allowance): void {
    const { seat } = this;
    const { playouts } = option;
    while (playouts.length < worlds && !option.isSettled && !allowance.isSpent) {
      this.worlds[playouts.length] ??= determinize(seat, this.view);
      const world = this.worlds[playouts.length];
      const playout = playOut(seat, world, startingWith(seat.game, option.action, this.plan), allowance);
      if (!playout) return;
      option.add(playout, world);
    }
  }
}
