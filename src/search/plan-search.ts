import type { Action } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import type { Allowance } from "./allowance.ts";
import { DecisionNode } from "./decision-node.ts";
import type { Plan } from "./plan.ts";
import { type Determinization, type Playout, playOut, type SearchContext } from "./playout.ts";

/** Past this, another sweep gains more than further work on one figure. */
export const MOST_SIMS_A_NODE = 40;

/** Improves one plan by coordinate ascent: a decision at a time, with the others held as they are. */
export class PlanSearch {
  readonly plan: Plan;
  /** How its last sweep ended. */
  playout: Playout | undefined;
  /** Whether its last sweep found anything better. */
  isImproving = true;
  /** About how many moves the side has to make. */
  moves: number;

  constructor(plan: Plan, moves: number) {
    this.plan = plan;
    this.moves = moves;
  }

  get utility(): number {
    return this.playout?.utility ?? -Infinity;
  }

  /**
   * A playout that searches each of the side's decisions as it comes, and writes the best action into the plan before
   * it goes on. `method` is how each node is searched.
   */
  sweep(context: SearchContext, root: Determinization, method: "expand" | "search", allowance: Allowance): void {
    const { game, heuristics } = context;
    const { plan } = this;
    if (allowance.isSpent) return;
    let movesLeft = this.moves;
    this.isImproving = false;
    const decide = (view: GameState): Action => {
      const effort = heuristics.effortOf(view);
      // The sweep itself counts as a simulation, and a comparison takes two more.
      const spare = allowance.simsLeft - 1;
      if (effort === 0 || effort === "opening" || spare < 2) return plan.answer(game, view);
      const node = new DecisionNode(context, view, plan);
      const share = 1 / Math.max(effort === "move" ? movesLeft-- : movesLeft + 1, 1);
      node[method](allowance.portion(share, Math.min(MOST_SIMS_A_NODE, spare)));
      const [best] = node.ranking;
      if (best !== node.planned) this.isImproving = true;
      plan.set(view, best.action);
      return best.action;
    };
    const playout = playOut(context, root, decide, allowance, false);
    if (playout) [this.playout, this.moves] = [playout, playout.moves];
  }
}
