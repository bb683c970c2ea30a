import type { Action } from "../rules/ruleset.ts";
import type { Allowance } from "./allowance.ts";
import type { Plan } from "./plan.ts";
import { type Determinization, type Playout, playOut, type SearchContext, startingWith } from "./playout.ts";
import type { RatedAction } from "./searcher.ts";

/** After so many playouts with the same utility and no dice, what is hidden is taken not to matter. */
const AGREEING_PLAYOUTS = 3;

/** An action, and the results of its playouts so far. */
export class ActionStats implements RatedAction {
  readonly action: Action;
  /** One for each determinization, in the same order for every action of a decision. */
  readonly playouts: Playout[] = [];
  /** Chance plays no part in its utility, so more playouts would tell no more. */
  isExact = false;

  constructor(action: Action) {
    this.action = action;
  }

  /** Adds a playout that takes the action and then follows a plan. False if time ran out first. */
  simulate(context: SearchContext, determinization: Determinization, plan: Plan, allowance: Allowance): boolean {
    const { playouts } = this;
    const playout = playOut(context, determinization, startingWith(context.game, this.action, plan), allowance);
    if (!playout) return false;
    playouts.push(playout);
    const agree = playouts.length >= AGREEING_PLAYOUTS && playouts.every(({ utility }) => utility === playout.utility);
    this.isExact = !playouts.some(({ rolled }) => rolled) && (!determinization.guessed || agree);
    return true;
  }

  get winProbability(): number | undefined {
    return this.mean("winProbability");
  }

  get utility(): number {
    return this.mean("utility") ?? -Infinity;
  }

  /** The standard error of its lead over another action, paired by the determinizations that both have met. */
  standardError(other: ActionStats): number {
    const pairs = Math.min(this.known, other.known, Math.max(this.playouts.length, other.playouts.length));
    if (pairs < 2) return 0;
    let [sum, squares] = [0, 0];
    for (let index = 0; index < pairs; index++) {
      const lead = this.utilityIn(index) - other.utilityIn(index);
      sum += lead;
      squares += lead * lead;
    }
    return Math.sqrt(Math.max(squares - (sum * sum) / pairs, 0) / (pairs * (pairs - 1)));
  }

  /** The number of determinizations in which its utility is known. */
  private get known(): number {
    return this.isExact ? Infinity : this.playouts.length;
  }

  private utilityIn(determinization: number): number {
    return this.playouts[this.isExact ? 0 : determinization].utility;
  }

  private mean(measure: "winProbability" | "utility"): number | undefined {
    const { playouts } = this;
    if (playouts.length === 0) return undefined;
    return playouts.reduce((sum, playout) => sum + playout[measure], 0) / playouts.length;
  }
}
