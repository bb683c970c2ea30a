import { range, sort } from "d3-array";
import { Matrix, solve } from "ml-matrix";

export interface Sample {
  readonly inputs: ReadonlyMap<string, number>;
  /** From 0 to 1. */
  readonly result: number;
}

const RIDGE = 10;
const MOST_STEPS = 30;

function newtonFit(samples: readonly Sample[], names: readonly string[]): number[] {
  const inputs = new Matrix(samples.map((sample) => names.map((name) => sample.inputs.get(name) ?? 0)));
  const weights = Matrix.zeros(names.length, 1);
  for (const _ of range(MOST_STEPS)) {
    const chances = inputs
      .mmul(weights)
      .to1DArray()
      .map((logit) => 1 / (1 + Math.exp(-logit)));
    const errors = Matrix.columnVector(samples.map(({ result }, index) => result - chances[index]));
    const weighted = inputs.clone().mulColumnVector(chances.map((chance) => chance * (1 - chance)));
    const curvature = inputs.transpose().mmul(weighted).add(Matrix.eye(names.length).mul(RIDGE));
    const step = solve(curvature, inputs.transpose().mmul(errors).sub(Matrix.mul(weights, RIDGE)));
    weights.add(step);
    if (step.norm() < 1e-3) break;
  }
  return weights.to1DArray();
}

/** An input that comes out below 0, and may not, is left out. */
export function logisticFit(
  samples: readonly Sample[],
  mayBeNegative: (name: string) => boolean,
): Record<string, number> {
  let names = sort(new Set(samples.flatMap(({ inputs }) => [...inputs.keys()])));
  for (;;) {
    const weights = newtonFit(samples, names);
    const kept = names.filter((name, index) => weights[index] > 0 || mayBeNegative(name));
    if (kept.length === names.length)
      return Object.fromEntries(names.map((name, index) => [name, Number(weights[index].toFixed(3))]));
    names = kept;
  }
}
