// Whose dice in a fight have passed, and can be its Hits.
import { sumOf } from "./dice.ts";
import type { Hand, Model, Scene } from "./state.ts";
import type { Victory } from "./task.ts";

function isPassingAttack({ dice, needs, parry }: Hand, die: number): boolean {
  return die !== parry && dice[die] >= needs[die];
}

export function passingAttacks(hand: Hand): number[] {
  return hand.dice.map((_, die) => die).filter((die) => isPassingAttack(hand, die));
}

export function successesOf(hand: Hand): number {
  return hand.dice.reduce((count, _, die) => count + Number(isPassingAttack(hand, die)), 0);
}

/** A winner whose dice can be Hits. */
interface Striker {
  readonly model: Model;
  readonly arm: number;
  readonly dice: number;
}

/** A model on the ground that wins wounds nobody, so its dice are no use. */
export function strikersOf({ state }: Scene, { winners }: Victory): Striker[] {
  return state.hands
    .map((hand) => ({ model: state.figures[hand.figure], arm: hand.arm, dice: successesOf(hand) }))
    .filter(({ model, dice }) => winners.includes(model.id) && model.stance === "standing" && dice > 0);
}

export function hitsToDeal(strikers: readonly Striker[], { hits }: Victory): number {
  return Math.min(hits, sumOf(strikers.map(({ dice }) => dice)));
}
