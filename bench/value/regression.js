import { CholeskyDecomposition, Matrix } from "ml-matrix";

/** Pulls weights toward 0, so that features that go together do not take large weights of opposite sign. */
const RIDGE = 1e-5;
const PASSES = 30;

/** Newton's method needs the curvature only roughly, so it is taken from some of the rows. */
const ROWS_FOR_CURVATURE = 40_000;

export function chanceAt(weights, row) {
  let sum = 0;
  for (let column = 0; column < row.length; column++) sum += weights[column] * row[column];
  return 1 / (1 + Math.exp(-sum));
}

function curvatureOf(rows, weights) {
  const size = weights.length;
  const sums = new Float64Array(size * size);
  const stride = Math.ceil(rows.length / ROWS_FOR_CURVATURE);
  for (let index = 0; index < rows.length; index += stride) {
    const row = rows[index];
    const chance = chanceAt(weights, row);
    const share = ((chance * (1 - chance) + 0.02) * stride) / rows.length;
    for (let one = 0; one < size; one++) {
      const scaled = share * row[one];
      if (scaled !== 0) for (let other = 0; other <= one; other++) sums[one * size + other] += scaled * row[other];
    }
  }
  const curvature = Matrix.eye(size).mul(RIDGE);
  for (let one = 0; one < size; one++) {
    for (let other = 0; other <= one; other++) {
      const sum = curvature.get(one, other) + sums[one * size + other];
      curvature.set(one, other, sum).set(other, one, sum);
    }
  }
  return new CholeskyDecomposition(curvature);
}

/**
 * Logistic regression by TD(λ): each position's target is a blend of the later positions' values and the result. That
 * has less of the dice's noise in it than the result alone.
 */
export function fitWeights(games, lambda) {
  const rows = games.flatMap((game) => game.rows);
  const weights = new Float64Array(rows[0].length);
  let curvature;
  for (let pass = 0; pass < PASSES; pass++) {
    if (pass === 0 || pass === 4) curvature = curvatureOf(rows, weights);
    const slope = weights.map((weight) => -RIDGE * weight);
    // The first passes go by results, since there are no values yet.
    const trust = pass < 4 ? 1 : lambda;
    for (const game of games) {
      let target = game.result;
      for (const row of game.rows.toReversed()) {
        const chance = chanceAt(weights, row);
        const error = (target - chance) / rows.length;
        for (let column = 0; column < row.length; column++) slope[column] += error * row[column];
        target = trust * target + (1 - trust) * chance;
      }
    }
    const step = curvature.solve(Matrix.columnVector(Array.from(slope))).to1DArray();
    for (const [column, change] of step.entries()) weights[column] += change;
  }
  return weights;
}
