import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A seeded stream of random numbers. The game has one and each agent its own. */
export interface Random {
  /** A whole number from 0 up to but not including `limit`. */
  below(limit: number): number;
}

/** Mixes a value into a 32-bit hash so that each bit of it affects every bit of the result. */
export function mix(hash: number, value: number): number {
  let bits = (Math.imul(hash, 0x01000193) + 0x9e3779b9) ^ value;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function mixText(hash: number, text: string): number {
  let bits = hash;
  for (let index = 0; index < text.length; index++) bits = mix(bits, text.charCodeAt(index));
  return bits;
}

/** A 53-bit seed from any labels and numbers. Neighbouring inputs give unrelated seeds. */
export function deriveSeed(...parts: readonly (string | number)[]): number {
  const text = JSON.stringify(parts);
  return (mixText(1, text) >>> 11) * 0x1_0000_0000 + (mixText(2, text) >>> 0);
}

export function seededRandom(seed: number): Random {
  // Seeded with a plain counter, this generator's first dice run 2 1 6 5 4 3, so the seed is hashed.
  const high = Math.floor(seed / 0x1_0000_0000);
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((word) => mix(mix(word, high), seed | 0)));
  return { below: (limit) => uniformInt(generator, 0, limit - 1) };
}

export function rollDice(random: Random, count: number): number[] {
  if (count === 1) return [random.below(6) + 1];
  const dice: number[] = [];
  while (dice.length < count) dice.push(random.below(6) + 1);
  return dice;
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[random.below(items.length)];
}

/** Shuffles a list in place. */
export function shuffled<T>(items: T[], random: Random): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}
