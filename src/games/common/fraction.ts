import Fraction from "fraction.js";

export const NEVER = new Fraction(0);
export const ALWAYS = new Fraction(1);

export function sum(terms: readonly Fraction[]): Fraction {
  return terms.reduce((total, term) => total.add(term), NEVER);
}

/** `pass` with the given chance, and otherwise `fail`. */
export function either(chance: Fraction, pass: Fraction, fail: Fraction): Fraction {
  return chance.mul(pass).add(ALWAYS.sub(chance).mul(fail));
}

/** Both parts may be too long for a double, though their ratio is not. */
export function toNumber(chance: Fraction): number {
  const exact = chance.valueOf();
  return Number.isFinite(Number(chance.d)) ? exact : chance.round(30).valueOf();
}
