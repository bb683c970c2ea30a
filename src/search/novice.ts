import type { GameState } from "../state/game-state.ts";
import { pick } from "../state/random.ts";
import type { Policy, SearchContext } from "./heuristics.ts";
import { answerWith } from "./rating.ts";
import type { Answer, Searcher } from "./searcher.ts";

/** How many moves in ten are made on a whim. */
const WHIMS_IN_TEN = 6;

/** Follows a script and does not look ahead. Its mistakes come from the menu, so each has a purpose that can be seen. */
export class Novice implements Searcher {
  private readonly context: SearchContext;
  private readonly script: Policy;

  constructor(context: SearchContext, script: Policy) {
    this.context = context;
    this.script = script;
  }

  search(view: GameState): Answer {
    const { game, heuristics, random } = this.context;
    const hasWhim = view.turn > 0 && heuristics.effortOf(view) === "move" && random.below(10) < WHIMS_IN_TEN;
    const whims = hasWhim ? game.candidates(view).filter(({ intent }) => (heuristics.bonuses?.[intent] ?? 0) >= 0) : [];
    return answerWith(this.context, view, whims.length > 0 ? pick(random, whims).action : this.script(view));
  }
}
