import type { Game } from "../rules/ruleset.ts";
import type { Evaluation, Heuristics, Policy } from "../search/heuristics.ts";
import type { Decision, GameState } from "../state/game-state.ts";
import type { Side } from "../state/side.ts";
import { enemyOf, forBoth } from "../state/side.ts";
import type { Tactics } from "./tactics.ts";
import type { Value } from "./value/value.ts";

/** Without it, figures would shuffle about after the value's errors. */
const HOLD_BONUS = 0.003;

/** The value was learned in games where a figure that is gone is lost. */
const LEAVE_BONUS = 0.1;

/** Each side's own script, which sees only that side's view. */
export function scriptOf(game: Game, tactics: Tactics): Policy {
  const styles = forBoth((side) => tactics.styleFor(game, side));
  return (state) => {
    const { side } = state.pending as Decision;
    return tactics.choose(game, game.view(state, side), styles[side]);
  };
}

/** What search needs to know of a game, from its tactics and a value. */
export function heuristicsFor(game: Game, tactics: Tactics, value: Value): Heuristics {
  const weights = tactics.utilityWeights;
  const hasPrizes = tactics.hasPrizes(game);

  function inStyle(style: string): Policy {
    return (state) => tactics.choose(game, state, style);
  }

  function evaluate(state: GameState, side: Side): Evaluation {
    const first = value.chanceIn(state);
    const winProbability = side === 0 ? first : 1 - first;
    const isOver = state.pending.kind === "over";
    const prizesOf = (player: Side): number =>
      isOver ? tactics.prizesOf(game, state, player) : value.prizesInSight(player);
    let utility = weights.win * winProbability;
    if (hasPrizes) utility += weights.prize * prizesOf(side) + weights.enemyPrize * prizesOf(enemyOf(side));
    if (weights.losses !== 0)
      utility += weights.losses * (isOver ? game.outcome(state).terms[side].losses : value.expectedLosses(side));
    return { winProbability, utility };
  }

  return {
    script: scriptOf(game, tactics),
    portfolio: [...tactics.portfolio.map(inStyle), (state) => game.defaultAction(state)],
    bonuses: { hold: HOLD_BONUS, leave: LEAVE_BONUS, ...tactics.bonuses },
    standOffIn: tactics.standOffIn,
    effortOf: tactics.effortOf,
    vary: (state, action, random) => tactics.vary(game, state, action, random),
    isQuiet: tactics.isQuiet,
    haveMoved: tactics.haveMoved,
    evaluate,
  };
}
