import Fraction from "fraction.js";
import { ALWAYS } from "./fraction.ts";

/** Every way that something can turn out, each once, with its chance. The values are plain data. */
export type Distribution<Value> = readonly { readonly value: Value; readonly chance: Fraction }[];

export const D6: Distribution<number> = [1, 2, 3, 4, 5, 6].map((value) => ({ value, chance: new Fraction(1, 6) }));

export function certain<Value>(value: Value): Distribution<Value> {
  return [{ value, chance: ALWAYS }];
}

/** Follows each value with a distribution of its own, and merges equal results. */
export function flatMapped<From, To>(
  distribution: Distribution<From>,
  next: (value: From) => Distribution<To>,
): Distribution<To> {
  const merged = new Map<string, Distribution<To>[number]>();
  for (const before of distribution) {
    for (const { value, chance } of next(before.value)) {
      const key = JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part));
      const [share, known] = [before.chance.mul(chance), merged.get(key)];
      merged.set(key, { value, chance: known ? known.chance.add(share) : share });
    }
  }
  return [...merged.values()];
}

/** Rolls some dice one by one, each of which changes the value. */
export function rolled<Value>(
  start: Value,
  dice: number,
  add: (value: Value, die: number) => Value,
): Distribution<Value> {
  let distribution = certain(start);
  for (let left = dice; left > 0; left--) {
    distribution = flatMapped(distribution, (value) =>
      D6.map(({ value: die, chance }) => ({ value: add(value, die), chance })),
    );
  }
  return distribution;
}

/** A function of plain data that works out each answer once. */
export function memoize<Args extends unknown[], Answer>(work: (...args: Args) => Answer): (...args: Args) => Answer {
  const answers = new Map<string, Answer>();
  return (...args) => {
    const key = JSON.stringify(args);
    const answer = answers.get(key) ?? work(...args);
    answers.set(key, answer);
    return answer;
  };
}
