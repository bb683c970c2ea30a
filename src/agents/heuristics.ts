import type { Action, Game } from "../rules/ruleset.ts";
import type { Evaluation, Heuristics, Policy, PolicyPrior } from "../search/heuristics.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import { resultFor } from "../state/outcome.ts";
import { enemyOf, forBoth, type Side } from "../state/side.ts";
import { choicesFor, type Network } from "./network/network.ts";
import { effortOf, stageOf, type Tactics, type UtilityWeights } from "./tactics.ts";
import { type PositionFeatures, winProbabilityBy } from "./value/linear.ts";

/** A deployment is evaluated once both sides have moved in this turn, by when they have usually met. */
const DEPLOYMENT_HORIZON = 3;

/** About the simulations that a figure's menu needs: as it comes, and once a network has put the best first. */
const MENU_SIZE = 9;
const RANKED_MENU_SIZE = 5;

/** A network, if there is one, gives the priors and evaluates positions. */
export function heuristicsFor(
  game: Game,
  tactics: Tactics,
  side: Side,
  weights: UtilityWeights,
  network?: Network,
): Heuristics {
  const styles = forBoth((player) => tactics.styleFor(game, player));
  const script: Policy = (view) => tactics.choose(game, view, styles[(view.pending as Decision).side]);
  const forMoves =
    (policy: Policy): Policy =>
    (view) =>
      effortOf(tactics, view) === "move" ? policy(view) : script(view);
  const otherStyles = tactics.portfolio.filter((style) => style !== styles[side]);

  function evaluate(state: GameState): Evaluation {
    const { pending } = state;
    const evaluationOf = (winProbability: number, prizesOf: (player: Side) => number, losses: number): Evaluation => ({
      winProbability,
      utility:
        weights.win * winProbability +
        weights.prize * prizesOf(side) +
        weights.enemyPrize * prizesOf(enemyOf(side)) +
        weights.losses * losses,
    });
    if (pending.kind === "over") {
      return evaluationOf(
        resultFor(side, pending),
        (player) => tactics.prizesOf(game, state, player),
        game.outcome(state).terms[side].losses,
      );
    }
    const features = tactics.positionFeatures(game, state);
    return evaluationOf(winProbabilityIn(features), features.prizesOf, features.lossesOf(side));
  }

  function winProbabilityIn(features: PositionFeatures): number {
    if (network) return network.winProbability(tactics, features, side);
    const first = winProbabilityBy(tactics.weights, features);
    return side === 0 ? first : 1 - first;
  }

  const prior: PolicyPrior | undefined = network && {
    rankMoves: (view) => network.rank(game, tactics, view, choicesFor(game, view, script(view))),
    opponents: [...new Set([styles[enemyOf(side)], ...tactics.portfolio])].map(
      (style) => (view) => tactics.choose(game, view, (view.pending as Decision).side === side ? styles[side] : style),
    ),
  };

  function menu(view: GameState): Action[] {
    if (prior && effortOf(tactics, view) === "move") return prior.rankMoves(view).map(({ action }) => action);
    return [script(view), ...game.candidates(view).map(({ action }) => action)];
  }

  return {
    script,
    portfolio: [
      forMoves((view) => game.defaultAction(view)),
      ...otherStyles.map((style) => forMoves((view) => tactics.choose(game, view, style))),
    ],
    effortOf: (view) => effortOf(tactics, view),
    menu,
    menuSize: network ? RANKED_MENU_SIZE : MENU_SIZE,
    prior,
    vary: (view, action, random) => tactics.vary(game, view, action, random),
    stageOf: (state) => stageOf(tactics, state),
    horizonOf: (state) => (state.turn === 0 ? 2 * DEPLOYMENT_HORIZON + 1 : stageOf(tactics, state) + 1),
    evaluate,
  };
}
