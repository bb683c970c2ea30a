// A second look at a few positions: the rest of their turn is played out, and the value judges what is left.

import type { GameState } from "../state/game-state.ts";
import type { Side } from "../state/side.ts";
import type { Allowance } from "./allowance.ts";
import type { Heuristics, SearchContext } from "./heuristics.ts";
import { StratifiedDice } from "./stratified-dice.ts";

/** All the positions meet the same dice, in batches that show every face. */
const BATCH = 6;
const MOST_THROWS = 216;
/** So many steps of a rollout take as long as one simulation, and count as one. */
const STEPS_A_SIM = 6;
/** The mean of so many throws is as far from the truth as the value is, between positions that are much alike. */
const THROWS_AS_GOOD = 20;

/** Whether the moves are made, and the turn's dice are yet to be. */
export function awaitsDice({ heuristics }: SearchContext, state: GameState): boolean {
  return state.pending.kind !== "over" && heuristics.haveMoved(state);
}

/** Whether a stretch of dice is over: figures may move again, or the game has ended. */
export function endsStretch(judge: Pick<Heuristics, "haveMoved" | "isQuiet">, state: GameState): boolean {
  return state.pending.kind === "over" || (!judge.haveMoved(state) && judge.isQuiet(state));
}

/** Undefined if the allowance runs out first. */
function rollout(
  context: SearchContext,
  from: GameState,
  side: Side,
  roll: ReturnType<StratifiedDice["rollerFor"]>,
  allowance: Allowance,
): number | undefined {
  const { game, heuristics } = context;
  let state = from;
  for (let steps = 0; ; steps++) {
    if (steps % STEPS_A_SIM === 0) {
      if (allowance.isSpent) return undefined;
      allowance.meter.count();
    }
    const { pending } = state;
    if (endsStretch(heuristics, state)) return heuristics.evaluate(state, side).utility;
    state = pending.kind === "roll" ? game.roll(state, roll(pending)) : game.apply(state, heuristics.script(state));
  }
}

/** What to add to the utility of each quiet position. With few throws, it stays near nothing. */
export function corrections(
  context: SearchContext,
  positions: readonly GameState[],
  side: Side,
  allowance: Allowance,
): number[] {
  let totals = positions.map(() => 0);
  let throws = 0;
  function withBatch(): number[] | undefined {
    const dice = new StratifiedDice(BATCH, context.random);
    const sums = [...totals];
    for (const [index, position] of positions.entries()) {
      for (let row = 0; row < BATCH; row++) {
        const utility = rollout(context, position, side, dice.rollerFor(row), allowance);
        if (utility === undefined) return undefined;
        sums[index] += utility;
      }
    }
    return sums;
  }
  for (let sums = withBatch(); sums; sums = throws < MOST_THROWS ? withBatch() : undefined) {
    totals = sums;
    throws += BATCH;
  }
  return positions.map((position, index) =>
    throws === 0
      ? 0
      : (totals[index] - throws * context.heuristics.evaluate(position, side).utility) / (throws + THROWS_AS_GOOD),
  );
}
