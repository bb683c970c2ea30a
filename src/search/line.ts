import type { Action } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import type { Allowance } from "./allowance.ts";
import { Level } from "./level.ts";
import type { Plan } from "./plan.ts";
import { type Determinization, type Playout, playOut, type SearchContext } from "./playout.ts";

/** How a level is searched. */
export type Improver = (level: Level, allowance: Allowance) => void;

/** Past this, another sweep gains more than further work on one figure. */
export const MOST_SIMS_A_LEVEL = 40;

/** A plan, and how it last came out. */
export class Line {
  readonly plan: Plan;
  /** How its last sweep ended. */
  playout: Playout | undefined;
  /** Whether its last sweep found anything better. */
  isImproving = true;
  moves: number;

  /** `moves` is about how many the side has to make. */
  constructor(plan: Plan, moves: number) {
    this.plan = plan;
    this.moves = moves;
  }

  get worth(): number {
    return this.playout?.utility ?? -Infinity;
  }

  /**
   * Goes down the tree from a world, one figure a level. Each level is searched with the plan playing on beneath it,
   * and its best action goes into the plan before the next level is reached.
   */
  sweep(seat: SearchContext, world: Determinization, improve: Improver, allowance: Allowance): void {
    const { game, guide } = seat;
    const { plan } = this;
    if (allowance.isSpent) return;
    let movesLeft = this.moves;
    this.isImproving = false;
    const decide = (view: GameState): Action => {
      const effort = guide.effortOf(view);
      // The walk down is itself a simulation, and the last one is kept for it.
      const spare = allowance.simsLeft - 1;
      if (effort === 0 || effort === "opening" || spare < 2) return plan.answer(game, view);
      const level = new Level(seat, view, plan);
      const share = 1 / Math.max(effort === "move" ? movesLeft-- : movesLeft + 1, 1);
      improve(level, allowance.portion(share, Math.min(MOST_SIMS_A_LEVEL, spare)));
      const [best] = level.ranking;
      if (best !== level.planned) this.isImproving = true;
      plan.set(view, best.action);
      return best.action;
    };
    const playout = playOut(seat, world, decide, allowance, false);
    this.playout = playout ?? this.playout;
    this.moves = playout?.moves ?? this.moves;
  }
}
