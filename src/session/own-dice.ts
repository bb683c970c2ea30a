// For a player who rolls real dice: he gives the faces, or just what came of an attack.

import { named } from "../games/common/story/moment.ts";
import type { Input } from "../play/driver.ts";
import type { Game } from "../rules/ruleset.ts";
import { type GameState, NONE, type Roll } from "../state/game-state.ts";
import { COLOURS } from "../state/side.ts";
import { type AttackResult, hitsOf, resultsOf } from "./attack-results.ts";
import { controlsOf } from "./game-parts.ts";

export interface DicePrompt {
  readonly question: string;
  readonly dice: number;
  /** The likeliest first. Empty unless the roll is part of an attack. */
  readonly results: readonly AttackResult[];
  /** For a fight that ended in none of those ways: who won it, and with what hits. */
  readonly hits: readonly AttackResult[];
}

/** Whether an input is what a game is waiting for. */
export function isAwaited(game: Game, state: GameState, input: Input): boolean {
  const { pending } = state;
  if ("dice" in input) return pending.kind === "roll" && pending.dice === input.dice.length;
  return (
    "action" in input && pending.kind === "decision" && pending.side === input.side && !game.check(state, input.action)
  );
}

export function dicePromptOf(game: Game, state: GameState): DicePrompt {
  const { side, purpose, figure, against, dice, low, high, total } = state.pending as Roll;
  const who = figure === NONE ? COLOURS[side] : named(game.roster, figure);
  const { words } = controlsOf(game).rolls[purpose];
  const why = words.replace(/\[(.*)@(.*)\]/, (_, before, after) =>
    against === NONE ? "" : before + named(game.roster, against) + after,
  );
  const faces = low === high ? `${low}` : `${low}-${high}`;
  const needs = total === undefined ? (high === 0 ? "" : `, needing ${faces}`) : `, needing ${total} in all`;
  return {
    question: `${who} rolls ${dice}D6 ${why}${needs}`,
    dice,
    results: resultsOf(game, state),
    hits: hitsOf(game, state),
  };
}
