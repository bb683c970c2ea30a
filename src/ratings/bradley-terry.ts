/**
 * Bradley-Terry ratings. The first seat's expected score is
 *
 *     1 / (1 + exp(-(strength[first] - strength[second] + advantage[scenario])))
 *
 * and a draw is half a win. The fit is by Newton's method. The covariance is the sandwich estimator with each pair
 * of games as one observation, so draws and whatever the two games share are measured and not assumed.
 */
import { sum } from "d3-array";
import { inverse, Matrix, solve } from "ml-matrix";
import { ELO_PER_LOGIT, type Elo, Z_95 } from "./elo.ts";

export interface RatedGame {
  /** The entrants in the two seats. */
  readonly first: number;
  readonly second: number;
  /** 1, 0.5 or 0 for the first seat. */
  readonly result: number;
  /** Whose seat advantage applies. Left out, the seats are equal. */
  readonly scenario?: number;
}

/** A pair of games, or a game on its own, and how many times it came out this way. */
export interface Observation {
  readonly games: readonly RatedGame[];
  readonly times: number;
  /** If it was measured. The games are then rated by their results less their luck. */
  readonly luck?: LuckSums;
}

/** Sums over the times: of the first seat's luck in each of the games, and of the product of each two of those. */
export interface LuckSums {
  readonly sums: readonly number[];
  readonly products: readonly (readonly number[])[];
}

interface RatingModel {
  readonly entrants: number;
  readonly scenarios: number;
  /** Without the prior, an entrant that never won or never lost has no finite rating. */
  readonly prior: boolean;
}

export interface Ratings {
  /** They average zero. */
  readonly entrants: readonly Elo[];
  /** What the first seat is worth in each scenario. */
  readonly seatAdvantages: readonly Elo[];
  /** The standard error, in Elo, of the gap between two entrants. */
  errorOfGap(one: number, other: number): number;
}

/** A normal prior with a standard deviation of 500 Elo: about half a game's worth of evidence. */
const PRIOR_PRECISION = (ELO_PER_LOGIT / 500) ** 2;

/** A few pairs give a poor estimate of their variance, so this many pairs of independent games are added to them. */
const PSEUDO_PAIRS = 2;

/** At most about this share of a result's variance is left once its luck is taken out. */
export const ADJUSTED_VARIANCE = 1 / 3;

const MAX_ITERATIONS = 100;

/** Weights by parameter. The entrants' strengths are numbered first, and then the scenarios' advantages. */
type SparseVector = readonly (readonly [parameter: number, weight: number])[];

export function rate(observations: readonly Observation[], model: RatingModel): Ratings {
  const fitted = fit(observations, model);
  const bread = inverse(negativeHessian(observations, model, fitted));
  const covariance = bread.mmul(gradientVariance(observations, model, fitted)).mmul(bread);
  const all = fitted.map((logit, index): Elo => {
    const value = ELO_PER_LOGIT * logit;
    const margin = Z_95 * ELO_PER_LOGIT * Math.sqrt(covariance.get(index, index));
    return { value, low: value - margin, high: value + margin };
  });
  return {
    entrants: all.slice(0, model.entrants),
    seatAdvantages: all.slice(model.entrants),
    errorOfGap: (one, other) =>
      ELO_PER_LOGIT *
      Math.sqrt(covariance.get(one, one) + covariance.get(other, other) - 2 * covariance.get(one, other)),
  };
}

function fit(observations: readonly Observation[], model: RatingModel): number[] {
  let logits = new Array<number>(model.entrants + model.scenarios).fill(0);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const gradient = logits.map((logit) => (model.prior ? -PRIOR_PRECISION * logit : 0));
    for (const each of observations) {
      for (const [parameter, weight] of gradientOf(each, model, logits)) gradient[parameter] += each.times * weight;
    }
    const step = solve(negativeHessian(observations, model, logits), Matrix.columnVector(gradient)).to1DArray();
    const longest = Math.max(...step.map(Math.abs));
    // A long step can overshoot into the flat tail of the curve.
    logits = logits.map((logit, index) => logit + step[index] / Math.max(longest, 1));
    if (longest < 1e-10) break;
  }
  return logits;
}

function negativeHessian(observations: readonly Observation[], model: RatingModel, logits: readonly number[]): Matrix {
  const matrix = information(observations, model, logits).add(priorInformation(model));
  // Games fix only the gaps between entrants. This term pins their average at zero.
  const strengths: SparseVector = Array.from({ length: model.entrants }, (_, entrant) => [entrant, 1]);
  addOuterProduct(matrix, strengths, 1);
  // And this pins the advantage of a scenario that has no games.
  for (let term = model.entrants; term < matrix.rows; term++)
    if (matrix.get(term, term) === 0) matrix.set(term, term, 1);
  return matrix;
}

/** The variance of the gradient: as observed for pairs, and as the model has it for lone games. */
function gradientVariance(observations: readonly Observation[], model: RatingModel, logits: readonly number[]): Matrix {
  const lone = observations.filter(({ games }) => games.length === 1);
  const paired = observations.filter(({ games }) => games.length > 1);
  const total = information(lone, model, logits).add(priorInformation(model));
  const pairs = sum(paired, ({ times }) => times);
  if (pairs === 0) return total;

  const observed = Matrix.zeros(logits.length, logits.length);
  for (const each of paired) {
    addOuterProduct(observed, gradientOf(each, model, logits), each.times);
    addSpreadOfLuck(observed, each, model);
  }
  const share = sum(paired, ({ times, luck }) => times * (luck ? ADJUSTED_VARIANCE : 1)) / pairs;
  // Each fitted strength uses up a degree of freedom, so one more pair is added at the model's own variance.
  const degreesUsed = Math.min(model.entrants - 1, pairs);
  const assumed = information(paired, model, logits).mul((share * (degreesUsed + PSEUDO_PAIRS)) / pairs);
  return total.add(observed.add(assumed).mul(pairs / (pairs + PSEUDO_PAIRS)));
}

/** Fisher's information, were the games independent and never drawn. */
function information(observations: readonly Observation[], model: RatingModel, logits: readonly number[]): Matrix {
  const matrix = Matrix.zeros(logits.length, logits.length);
  for (const { games, times } of observations) {
    for (const game of games) {
      const terms = designRow(game, model);
      const expected = expectedScore(terms, logits);
      addOuterProduct(matrix, terms, times * expected * (1 - expected));
    }
  }
  return matrix;
}

/** For strengths the prior is on the distance from their average. */
function priorInformation({ entrants, scenarios, prior }: RatingModel): Matrix {
  const matrix = Matrix.eye(entrants + scenarios);
  const strengths: SparseVector = Array.from({ length: entrants }, (_, entrant) => [entrant, 1]);
  addOuterProduct(matrix, strengths, -1 / entrants);
  return matrix.mul(prior ? PRIOR_PRECISION : 0);
}

/** How far results beat what was expected, by parameter: the gradient of their log likelihood. */
function gradientOf({ games, times, luck }: Observation, model: RatingModel, logits: readonly number[]): SparseVector {
  return games.flatMap((game, index) => {
    const terms = designRow(game, model);
    const residual = game.result - (luck ? luck.sums[index] / times : 0) - expectedScore(terms, logits);
    return terms.map(([parameter, weight]) => [parameter, weight * residual] as const);
  });
}

/** Games that came out alike still differ in their luck. */
function addSpreadOfLuck(matrix: Matrix, { games, times, luck }: Observation, model: RatingModel): void {
  if (!luck) return;
  for (const [one, game] of games.entries()) {
    for (const [other, partner] of games.entries()) {
      const spread = luck.products[one][other] - (luck.sums[one] * luck.sums[other]) / times;
      addOuterProduct(matrix, designRow(game, model), spread, designRow(partner, model));
    }
  }
}

/** A game's row of the design matrix. */
export function designRow(
  { first, second, scenario }: RatedGame,
  { entrants }: Pick<RatingModel, "entrants">,
): SparseVector {
  const seat: SparseVector = scenario === undefined ? [] : [[entrants + scenario, 1]];
  return [[first, 1], [second, -1], ...seat];
}

function expectedScore(terms: SparseVector, logits: readonly number[]): number {
  return 1 / (1 + Math.exp(-terms.reduce((sum, [parameter, weight]) => sum + weight * logits[parameter], 0)));
}

/** Adds the outer product of a sparse vector with another, or with itself. */
function addOuterProduct(matrix: Matrix, terms: SparseVector, scale: number, others = terms): void {
  for (const [row, one] of terms) {
    for (const [column, other] of others) matrix.set(row, column, matrix.get(row, column) + scale * one * other);
  }
}
