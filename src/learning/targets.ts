import type { Positions } from "./examples.ts";

export const LAMBDA = {
  /** For each turn, where the position is one with the moves made. */
  turn: 0.5,
  /** A position in the middle of the moves leans mostly on the one at their end, since no dice come between. */
  pastMoves: 0.2,
  move: 0.9,
};

/**
 * The TD(λ) target of each position, given the values of all. Luck is taken out of each step, so a target tells of
 * average dice.
 */
export function tdTargets(
  { stages, luck, results }: Pick<Positions, "stages" | "luck" | "results">,
  values: ArrayLike<number>,
  lambda = LAMBDA,
): Float32Array {
  const targets = new Float32Array(values.length);
  let [far, near] = [0, 0];
  for (let index = values.length - 1; index >= 0; index--) {
    const isLast = !Number.isNaN(results[index]);
    const step = (isLast ? results[index] : values[index + 1]) - luck[index] - values[index];
    const isSameStage = stages[index] === stages[index + 1];
    const isSameTurn = stages[index] >> 1 === stages[index + 1] >> 1;
    near = step + (isLast ? 0 : isSameStage ? lambda.move * near : lambda.pastMoves * far);
    far = step + (isLast ? 0 : isSameTurn ? far : lambda.turn * far);
    targets[index] = values[index] + (stages[index] % 2 === 1 ? far : near);
  }
  return targets;
}
