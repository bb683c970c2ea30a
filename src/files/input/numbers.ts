import { availableParallelism } from "node:os";
import { InputError } from "../../parsing/problem.ts";

const DEFAULT_SEED = 1;
const MAX_WORKERS = 256;

export function checkWhole(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new InputError([{ message: `${name} cannot be ${value}`, fix: `use a whole number from ${min} to ${max}` }]);
}

export function workersFor({ workers = availableParallelism() }: { readonly workers?: number }): number {
  checkWhole("workers", workers, 1, Math.max(MAX_WORKERS, availableParallelism()));
  return workers;
}

export function seedFor({ seed = DEFAULT_SEED }: { readonly seed?: number }): number {
  checkWhole("seed", seed, 0, Number.MAX_SAFE_INTEGER);
  return seed;
}
