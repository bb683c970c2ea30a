import type { Game } from "../rules/ruleset.ts";
import type { Guide, Judgement, Policy } from "../search/guide.ts";
import { LAB } from "../search/lab.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import { resultFor } from "../state/outcome.ts";
import { forBoth, type Side } from "../state/side.ts";
import { stageOf, type Tactics } from "./tactics.ts";
import { chanceBy } from "./value/linear.ts";

/** What a side is playing for. Search maximises the sum of each term of the outcome times its weight here. */
export interface Aims {
  readonly win: number;
  /** For each marker carried off, and for holding the captive. */
  readonly prize: number;
  /** For each point or pound of its own that dies or runs. */
  readonly losses: number;
}

/** Winning comes first, but a player who left the loot lying would not be playing the scenario. */
export const USUAL_AIMS: Aims = { win: 1, prize: 0.1, losses: 0 };

/** A deployment is judged once both sides have moved in this turn, by when they have usually met. */
const DEPLOYMENT_TOLD_BY = 3;

export function guideFor(game: Game, tactics: Tactics, side: Side, aims: Aims): Guide {
  const styles = forBoth((player) => tactics.styleFor(game, player));
  const script: Policy = (view) => tactics.choose(game, view, styles[(view.pending as Decision).side]);
  const effortOf: Guide["effortOf"] = ({ topic, minor }) => (minor ? 0 : (LAB[topic] ?? tactics.efforts[topic] ?? 0));
  const forMoves =
    (policy: Policy): Policy =>
    (view) =>
      effortOf(view.pending as Decision) === "move" ? policy(view) : script(view);
  const otherStyles = tactics.portfolio.filter((style) => style !== styles[side]);

  function judge(state: GameState): Judgement {
    const { pending } = state;
    const worthOf = (chance: number, prizes: number, losses: number): Judgement => ({
      chance,
      worth: aims.win * chance + (LAB.prize ?? aims.prize) * prizes + aims.losses * losses,
    });
    if (pending.kind === "over") {
      return worthOf(resultFor(side, pending), tactics.prizesOf(game, state, side), game.outcome(state).terms[side].losses);
    }
    const reading = tactics.read(game, state);
    const first = chanceBy(tactics.weights, reading);
    return worthOf(side === 0 ? first : 1 - first, reading.prizesOf(side), reading.lossesOf(side));
  }

  return {
    script,
    habits: [
      forMoves((view) => game.defaultAction(view)),
      ...otherStyles.map((style) => forMoves((view) => tactics.choose(game, view, style))),
    ],
    effortOf,
    vary: (view, action, random) => (LAB.novary ? undefined : tactics.vary(game, view, action, random)),
    stageOf: (state) => stageOf(tactics, state),
    horizonOf: (state) => (state.turn === 0 ? 2 * DEPLOYMENT_TOLD_BY + 1 : stageOf(tactics, state) + 1),
    judge,
  };
}
