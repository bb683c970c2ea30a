import type { GameState } from "../state/game-state.ts";
import { unlimited } from "./allowance.ts";
import type { SearchContext } from "./heuristics.ts";
import { rankedChoices } from "./one-ply.ts";
import { answerWith } from "./rating.ts";
import type { Answer, Searcher } from "./searcher.ts";

/** How many variations of its best move it tries. */
export const POLICY_VARIATIONS = 2;

/** Takes whatever leaves the best position, one decision at a time. Once the moves are made, the script decides. */
export class OnePlyPlayer implements Searcher {
  private readonly context: SearchContext;
  private readonly hastyInTen: number;

  /** To play worse, it makes so many decisions in ten by rule of thumb alone. Those still have a purpose that can be seen. */
  constructor(context: SearchContext, hastyInTen = 0) {
    this.context = context;
    this.hastyInTen = hastyInTen;
  }

  search(view: GameState): Answer {
    const { context, hastyInTen } = this;
    const { game, heuristics, random } = context;
    const effort = heuristics.effortOf(view);
    const isHasty = hastyInTen > 0 && random.below(10) < hastyInTen;
    if (isHasty || effort === "script" || heuristics.haveMoved(view))
      return answerWith(context, view, heuristics.script(view));
    const choices = rankedChoices(
      context,
      game.imagine(view, random),
      unlimited(),
      effort === "move" ? POLICY_VARIATIONS : 0,
    );
    return answerWith(context, view, choices[0].action);
  }
}
