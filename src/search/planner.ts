import type { GameState } from "../state/game-state.ts";
import type { Allowance } from "./allowance.ts";
import type { Budget } from "./budget.ts";
import type { SearchContext } from "./heuristics.ts";
import { rankedChoices } from "./one-ply.ts";
import type { Plan, Step } from "./plan.ts";
import { planFrom } from "./plan.ts";
import { answerWith, firstStepOf } from "./rating.ts";
import type { Answer, Searcher } from "./searcher.ts";

/** Makes a plan better. `isFresh` if it is only the script's, and the side has yet to make any of its moves. */
export type Improver = (
  context: SearchContext,
  root: GameState,
  plan: Plan,
  allowance: Allowance,
  isFresh: boolean,
) => Plan;

/** The shares of what a turn has left that go to its first plan, to mending that, and to a decision that is no move. */
const FIRST_PLAN_SHARE = 0.85;
const MENDING_SHARE = 0.5;
const DECISION_SHARE = 0.3;

/** Plans all of a side's moves together, and plays them one by one. The plan is mended as dice fall. */
export class Planner implements Searcher {
  private readonly context: SearchContext;
  private readonly budget: Budget;
  private readonly improve: Improver;
  private steps: readonly Step[] = [];
  private turn = -1;

  constructor(context: SearchContext, budget: Budget, improve: Improver) {
    this.context = context;
    this.budget = budget;
    this.improve = improve;
  }

  search(view: GameState): Answer {
    const { context, budget } = this;
    const { game, heuristics, random } = context;
    const effort = heuristics.effortOf(view);
    return budget.charge(view.turn, () => {
      if (effort === "move") return this.move(view);
      const allowance = budget.allow(DECISION_SHARE);
      if (effort === "script" || allowance.isSpent) return answerWith(context, view, heuristics.script(view));
      return answerWith(context, view, rankedChoices(context, game.imagine(view, random), allowance, 0)[0].action);
    });
  }

  private move(view: GameState): Answer {
    const { context, budget } = this;
    const { game, heuristics, random } = context;
    const kept = view.turn === this.turn ? this.steps : [];
    let steps = kept;
    if (!budget.allow(1).isSpent) {
      const root = game.imagine(view, random);
      const isFresh = kept.length === 0;
      const allowance = budget.allow(isFresh ? FIRST_PLAN_SHARE : MENDING_SHARE / (kept.length + 1));
      const plan = planFrom(context, root, kept, heuristics.script, allowance);
      steps = this.improve(context, root, plan, allowance, isFresh).steps;
    }
    const next = steps.findIndex(({ action }) => !game.check(view, action));
    this.turn = view.turn;
    this.steps = next === -1 ? [] : steps.slice(next + 1);
    return next === -1
      ? answerWith(context, view, heuristics.script(view))
      : firstStepOf(context, view, steps.slice(next));
  }
}
