/** An exact number, in its lowest terms, with a denominator above zero. */
export interface Fraction {
  readonly over: bigint;
  readonly under: bigint;
}

function reduced(over: bigint, under: bigint): Fraction {
  let [divisor, rest] = [under, over < 0n ? -over : over];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return { over: over / divisor, under: under / divisor };
}

export function fraction(over: number, under = 1): Fraction {
  return reduced(BigInt(over), BigInt(under));
}

export const NEVER = fraction(0);
export const ALWAYS = fraction(1);

export function plus(a: Fraction, b: Fraction): Fraction {
  return reduced(a.over * b.under + b.over * a.under, a.under * b.under);
}

export function minus(a: Fraction, b: Fraction): Fraction {
  return plus(a, { over: -b.over, under: b.under });
}

export function times(a: Fraction, b: Fraction): Fraction {
  return reduced(a.over * b.over, a.under * b.under);
}

export function sum(terms: readonly Fraction[]): Fraction {
  return terms.reduce(plus, NEVER);
}

/** Negative if `a` is the smaller, zero if they are equal, and otherwise positive. */
export function compare(a: Fraction, b: Fraction): number {
  const lead = a.over * b.under - b.over * a.under;
  return Number(lead > 0n) - Number(lead < 0n);
}

/** `pass` with the given chance, and otherwise `fail`. */
export function either(chance: Fraction, pass: Fraction, fail: Fraction): Fraction {
  return plus(times(chance, pass), times(minus(ALWAYS, chance), fail));
}

export function toNumber({ over, under }: Fraction): number {
  // Both parts may be too long for a double, though their ratio is not.
  const excess = BigInt(Math.max(under.toString(2).length - 1000, 0));
  return Number(over >> excess) / Number(under >> excess);
}

export function fractionText({ over, under }: Fraction): string {
  return under === 1n ? `${over}` : `${over}/${under}`;
}
