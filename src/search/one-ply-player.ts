import { bestBy } from "../arrays/ranking.ts";
import type { GameState } from "../state/game-state.ts";
import { unlimited } from "./allowance.ts";
import type { SearchContext } from "./heuristics.ts";
import { doubtIn, rankedChoices } from "./one-ply.ts";
import { answerWith } from "./rating.ts";
import type { Answer, Searcher } from "./searcher.ts";

/** How many variations of its best move it tries. */
export const POLICY_VARIATIONS = 2;

/** Takes whatever leaves the best position, one decision at a time. Once the moves are made, the script decides. */
export class OnePlyPlayer implements Searcher {
  private readonly context: SearchContext;
  private readonly error: number;

  /** To play worse, it misjudges each choice by up to `error` in an even game. So it errs between choices that are close. */
  constructor(context: SearchContext, error = 0) {
    this.context = context;
    this.error = error;
  }

  search(view: GameState): Answer {
    const { context, error } = this;
    const { game, heuristics, random } = context;
    const effort = heuristics.effortOf(view);
    if (effort === "script" || heuristics.haveMoved(view)) return answerWith(context, view, heuristics.script(view));
    const choices = rankedChoices(
      context,
      game.imagine(view, random),
      unlimited(),
      effort === "move" ? POLICY_VARIATIONS : 0,
    );
    const most = error * doubtIn(choices[0].prospect);
    const choice = bestBy(choices, ({ merit }) => merit + (error && (most * random.below(1000)) / 1000)) ?? choices[0];
    return answerWith(context, view, choice.action);
  }
}
