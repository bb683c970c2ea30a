// Expectimax as far as the next quiet position. The script makes any choices on the way.

import type { GameState } from "../state/game-state.ts";
import type { Side } from "../state/side.ts";
import type { Meter } from "./allowance.ts";
import type { Evaluation, SearchContext } from "./heuristics.ts";
import { outcomesOf } from "./outcomes.ts";

/** What a side can expect from a state. */
export interface Prospect extends Evaluation {
  /** The quiet position that the likeliest dice lead to, and how far the utility falls short of that one's. */
  readonly likeliest: GameState;
  readonly risk: number;
}

/** Below this chance, a line of dice goes on by the likeliest throws alone. */
const LEAST_CHANCE = 0.02;

/** After this many rolls the throws take turns, or a roll that is made again on a tie would tie for ever. */
const MOST_LIKELIEST = 60;

/** Plays the script's choices, until the state is quiet, over or waiting for dice. */
function pastChoices({ game, heuristics }: SearchContext, from: GameState): GameState {
  let state = from;
  while (state.pending.kind === "decision" && !heuristics.isQuiet(state))
    state = game.apply(state, heuristics.script(state));
  return state;
}

/** The next quiet position, if the likeliest dice are thrown. */
export function likeliestAfter(context: SearchContext, from: GameState): GameState {
  let state = pastChoices(context, from);
  for (let rolls = 0; state.pending.kind === "roll" && !context.heuristics.isQuiet(state); rolls++) {
    const outcomes = outcomesOf(state.pending);
    const { dice } = outcomes[rolls < MOST_LIKELIEST ? 0 : rolls % outcomes.length];
    state = pastChoices(context, context.game.roll(state, dice));
  }
  return state;
}

/** States that dice have left alike share their figures. */
function areAlike(one: GameState, other: GameState): boolean {
  return one.phase === other.phase && one.figures.every((figure, id) => figure === other.figures[id]);
}

/** This is one simulation. */
export function prospectOf(context: SearchContext, from: GameState, side: Side, meter: Meter): Prospect {
  const { game, heuristics } = context;
  const leaves: { readonly state: GameState; readonly evaluation: Evaluation }[] = [];
  let [winProbability, utility] = [0, 0];
  function visit(before: GameState, chance: number): void {
    const state = chance < LEAST_CHANCE ? likeliestAfter(context, before) : pastChoices(context, before);
    const { pending } = state;
    if (pending.kind === "roll" && !heuristics.isQuiet(state)) {
      for (const outcome of outcomesOf(pending)) visit(game.roll(state, outcome.dice), chance * outcome.chance);
      return;
    }
    let leaf = leaves.find((other) => pending.kind !== "over" && areAlike(state, other.state));
    if (!leaf) {
      leaf = { state, evaluation: heuristics.evaluate(state, side) };
      leaves.push(leaf);
    }
    winProbability += chance * leaf.evaluation.winProbability;
    utility += chance * leaf.evaluation.utility;
  }
  visit(from, 1);
  meter.count();
  const [{ state, evaluation }] = leaves;
  return { winProbability, utility, likeliest: state, risk: evaluation.utility - utility };
}
