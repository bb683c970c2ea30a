// Finds blunders to plant. They are found by counting heads or inches, and confirmed by scripts, so they owe nothing to the value.

import { mean, range, sum } from "d3-array";
import { scriptOf } from "../../src/agents/heuristics.ts";
import type { Tactics } from "../../src/agents/tactics.ts";
import { bestBy } from "../../src/arrays/ranking.ts";
import { distance, type Point } from "../../src/geometry/point.ts";
import type { Action, Game } from "../../src/rules/ruleset.ts";
import { StratifiedDice } from "../../src/search/stratified-dice.ts";
import { type Decision, type GameState, NONE } from "../../src/state/game-state.ts";
import { resultFor } from "../../src/state/outcome.ts";
import { seededRandom } from "../../src/state/random.ts";

/** In inches: who is near enough to join a fight. */
const NEAR = 7;
const OUTNUMBERED_BY = 4;
/** In inches: a move that ends so far from the one intended is another plan altogether. */
const ASTRAY = 5;
/** Play-outs of each move. The first few weed out most sound moves, and fresh ones decide. */
const PLAY_OUTS = [12, 36, 216];

/** The enemies that are near a figure, less the friends. */
function outnumbering({ roster }: Game, { figures }: GameState, figure: number): number {
  const near = figures.filter(
    ({ id, presence, base }) =>
      id !== figure && presence === "table" && !roster[id].extra && distance(base, figures[figure].base) < NEAR,
  );
  return sum(near, ({ id }) => (roster[id].side === roster[figure].side ? -1 : 1));
}

/** The side's dearest figure dashes alone among the enemy. */
export function loneDash(game: Game, state: GameState): Action | undefined {
  const { side, figure, topic } = state.pending as Decision;
  const { roster } = game;
  if (topic !== "move" || figure === NONE) return undefined;
  if (roster.some((entry) => entry.side === side && entry.cost > roster[figure].cost)) return undefined;
  const odds = (position: GameState): number => outnumbering(game, position, figure);
  const dashes = game.candidates(state).map(({ action }) => ({ action, odds: odds(game.apply(state, action)) }));
  const worst = bestBy(dashes, (dash) => dash.odds);
  return worst && odds(state) <= 0 && worst.odds >= OUTNUMBERED_BY ? worst.action : undefined;
}

/** A figure goes as far as it can from where it was meant to go: off an objective, say, or away from a fight. */
export function wrongWay(game: Game, state: GameState, intended: Action): Action | undefined {
  const { figure, topic } = state.pending as Decision;
  if (topic !== "move" || figure === NONE || ("figure" in intended && intended.figure !== figure)) return undefined;
  const placeAfter = (action: Action): Point => game.apply(state, action).figures[figure].base;
  const meant = placeAfter(intended);
  const moves = game.candidates(state).map(({ action }) => action);
  return bestBy(moves, (action) => distance(placeAfter(action), meant), ASTRAY);
}

/** Whether one move scores so much less than another, when scripts play the game out. */
export function costsAtLeast(
  least: number,
  { game, tactics, state }: { readonly game: Game; readonly tactics: Tactics; readonly state: GameState },
  move: Action,
  other: Action,
): boolean {
  const script = scriptOf(game, tactics);
  function resultAfter(action: Action, roll: ReturnType<StratifiedDice["rollerFor"]>): number {
    let now = game.apply(state, action);
    for (let { pending } = now; pending.kind !== "over"; { pending } = now)
      now = pending.kind === "roll" ? game.roll(now, roll(pending)) : game.apply(now, script(now));
    return resultFor((state.pending as Decision).side, game.outcome(now));
  }
  return PLAY_OUTS.every((count) => {
    const dice = new StratifiedDice(count, seededRandom(count));
    const cost = (row: number): number =>
      resultAfter(other, dice.rollerFor(row)) - resultAfter(move, dice.rollerFor(row));
    return (mean(range(count), cost) ?? 0) >= least;
  });
}
