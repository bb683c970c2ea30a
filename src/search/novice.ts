import type { GameState } from "../state/game-state.ts";
import { pick } from "../state/random.ts";
import type { Policy, SearchContext } from "./heuristics.ts";
import { answerWith } from "./rating.ts";
import type { Answer, Searcher } from "./searcher.ts";

/** One move in so many is made on a whim. */
const MOVES_A_WHIM = 3;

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
    const hasWhim = view.turn > 0 && heuristics.effortOf(view) === "move" && random.below(MOVES_A_WHIM) === 0;
    const whims = hasWhim ? game.candidates(view).filter(({ intent }) => (heuristics.bonuses?.[intent] ?? 0) >= 0) : [];
    return answerWith(this.context, view, whims.length > 0 ? pick(random, whims).action : this.script(view));
  }
}
