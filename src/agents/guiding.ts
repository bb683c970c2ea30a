import type { Action, Game } from "../rules/ruleset.ts";
import type { Evaluation, Guide, Policy, PolicyPrior } from "../search/guide.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import { resultFor } from "../state/outcome.ts";
import { enemyOf, forBoth, type Side } from "../state/side.ts";
import type { Aims } from "./aims.ts";
import { choicesFor, type Network } from "./network/network.ts";
import { stageOf, type Tactics } from "./tactics.ts";
import { chanceBy, type PositionFeatures } from "./value/linear.ts";

/** A deployment is judged once both sides have moved in this turn, by when they have usually met. */
const DEPLOYMENT_TOLD_BY = 3;

/** About the simulations that a figure's menu needs: as it comes, and once a network has put the best first. */
const WHOLE_MENU = 9;
const NETWORKS_BEST = 5;

/** A network, if there is one, gives the priors and judges positions. */
export function guideFor(game: Game, tactics: Tactics, side: Side, aims: Aims, network?: Network): Guide {
  const styles = forBoth((player) => tactics.styleFor(game, player));
  const script: Policy = (view) => tactics.choose(game, view, styles[(view.pending as Decision).side]);
  const effortOf: Guide["effortOf"] = (view) => ((view.pending as Decision).minor ? 0 : tactics.effortOf(view));
  const forMoves =
    (policy: Policy): Policy =>
    (view) =>
      effortOf(view) === "move" ? policy(view) : script(view);
  const otherStyles = tactics.portfolio.filter((style) => style !== styles[side]);

  function judge(state: GameState): Evaluation {
    const { pending } = state;
    const worthOf = (chance: number, prizesOf: (player: Side) => number, losses: number): Evaluation => ({
      winProbability: chance,
      utility:
        aims.win * chance +
        aims.prize * prizesOf(side) +
        aims.enemyPrize * prizesOf(enemyOf(side)) +
        aims.losses * losses,
    });
    if (pending.kind === "over") {
      return worthOf(
        resultFor(side, pending),
        (player) => tactics.prizesOf(game, state, player),
        game.outcome(state).terms[side].losses,
      );
    }
    const reading = tactics.read(game, state);
    return worthOf(chanceIn(reading), reading.prizesOf, reading.lossesOf(side));
  }

  function chanceIn(reading: PositionFeatures): number {
    if (network) return network.chanceOf(tactics, reading, side);
    const first = chanceBy(tactics.weights, reading);
    return side === 0 ? first : 1 - first;
  }

  const intuition: PolicyPrior | undefined = network && {
    hunches: (view) => network.rank(game, tactics, view, choicesFor(game, view, script(view))),
    replies: [...new Set([styles[enemyOf(side)], ...tactics.portfolio])].map(
      (style) => (view) => tactics.choose(game, view, (view.pending as Decision).side === side ? styles[side] : style),
    ),
  };

  function priors(view: GameState): Action[] {
    if (intuition && effortOf(view) === "move") return intuition.hunches(view).map(({ action }) => action);
    return [script(view), ...game.candidates(view).map(({ action }) => action)];
  }

  return {
    script,
    portfolio: [
      forMoves((view) => game.defaultAction(view)),
      ...otherStyles.map((style) => forMoves((view) => tactics.choose(game, view, style))),
    ],
    effortOf,
    priors,
    breadth: network ? NETWORKS_BEST : WHOLE_MENU,
    intuition,
    vary: (view, action, random) => tactics.vary(game, view, action, random),
    stageOf: (state) => stageOf(tactics, state),
    horizonOf: (state) => (state.turn === 0 ? 2 * DEPLOYMENT_TOLD_BY + 1 : stageOf(tactics, state) + 1),
    evaluate: judge,
  };
}
