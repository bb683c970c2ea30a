import { search } from "../search/mcts.ts";
import type { Guide } from "../search/playout.ts";
import { forBoth } from "../state/side.ts";
import type { Agent, Chair } from "./agent.ts";
import type { Tactics } from "./tactics.ts";
import { chanceBy } from "./value/linear.ts";

/** A budget for each searched decision. With both, the search stops at whichever runs out first. */
export interface SearchOptions {
  readonly sims?: number;
  readonly ms?: number;
}

const DEFAULT_SIMS = 48;

export function searchAgent({ game, side, random, now }: Chair, tactics: Tactics, { sims, ms }: SearchOptions): Agent {
  const styles = forBoth((player) => tactics.styleFor(game, player));
  const guide: Guide = {
    choose: (state) =>
      tactics.choose(game, state, styles[state.pending.kind === "decision" ? state.pending.side : side]),
    value: (state, player) => Math.abs(player - chanceBy(tactics.weights, tactics.read(game, state))),
  };
  const most = sims ?? (ms === undefined ? DEFAULT_SIMS : Infinity);
  return {
    decide(view) {
      const deadline = ms === undefined ? undefined : now() + ms;
      const keepGoing = (done: number): boolean => done < most && (deadline === undefined || now() < deadline);
      return search({ game, guide, random, keepGoing }, view, side);
    },
  };
}
