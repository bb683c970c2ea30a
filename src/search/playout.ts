import type { Action, Game } from "../rules/ruleset.ts";
import type { GameState } from "../state/game-state.ts";
import type { Random } from "../state/random.ts";
import type { Side } from "../state/side.ts";
import type { Allowance } from "./allowance.ts";
import type { Evaluation, Heuristics, Policy } from "./heuristics.ts";
import type { Plan } from "./plan.ts";
import { SharedDice } from "./shared-dice.ts";

/** Who is searching, in what game. */
export interface SearchContext {
  readonly game: Game;
  readonly heuristics: Heuristics;
  readonly side: Side;
  readonly random: Random;
}

/** One guess at all that a side cannot know: what is hidden now, and the dice to come. */
export interface Determinization {
  readonly state: GameState;
  readonly diceSeed: number;
  /** Whether anything on the table had to be guessed. */
  readonly guessed: boolean;
}

export interface Playout extends Evaluation {
  /** Whether any dice were rolled in it. */
  readonly rolled: boolean;
  /** How many moves the side made in it. */
  readonly moves: number;
  readonly end: GameState;
}

export function determinize({ game, random }: SearchContext, view: GameState): Determinization {
  let guessed = false;
  const state = game.imagine(view, {
    below(limit) {
      guessed = true;
      return random.below(limit);
    },
  });
  return { state, guessed, diceSeed: random.below(2 ** 31) };
}

/**
 * One simulation. `own` plays the searching side until the stage ends, and the script plays the rest, as far as the
 * horizon. Each is shown only its own side's view. Undefined if time ran out on the way. `isTypical` is false
 * if `own` is slow, as when it searches, so that its time is left out of the estimate for a simulation.
 */
export function playOut(
  context: SearchContext,
  root: Determinization,
  own: Policy,
  allowance: Allowance,
  isTypical = true,
): Playout | undefined {
  const { game, heuristics, side } = context;
  const start = isTypical && allowance.isTimed ? allowance.meter.now() : undefined;
  const dice = new SharedDice(root.diceSeed);
  let { state } = root;
  const stage = heuristics.stageOf(state);
  const horizon = heuristics.horizonOf(state);
  let moves = 0;
  for (let at = stage; at < horizon && state.pending.kind !== "over"; at = heuristics.stageOf(state)) {
    if (allowance.isOverdue) return undefined;
    const { pending } = state;
    if (pending.kind === "roll") state = game.roll(state, dice.roll(state.turn, pending));
    else {
      const isOwn = pending.side === side && at === stage;
      if (isOwn && isMove(heuristics, state)) moves++;
      state = game.apply(state, (isOwn ? own : heuristics.script)(game.view(state, pending.side)));
    }
  }
  const { winProbability, utility } = heuristics.evaluate(state);
  allowance.meter.count(start);
  return { winProbability, utility, moves, end: state, rolled: dice.wereRolled };
}

export function isMove(heuristics: Heuristics, view: GameState): boolean {
  return heuristics.effortOf(view) === "move";
}

/** A policy that takes one action, and then follows a plan. */
export function startingWith(game: Game, action: Action, plan: Plan): Policy {
  let first = true;
  return (view) => {
    if (!first) return plan.answer(game, view);
    first = false;
    return action;
  };
}
