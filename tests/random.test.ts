import { expect, test } from "vitest";
import { deriveSeed, rollDice, seededRandom } from "../src/state/random.ts";

/** Pearson's statistic for counts that should be equal. */
function chiSquared(values: number[], cells: number) {
  const counts = new Array(cells).fill(0);
  for (const value of values) counts[value]++;
  const expected = values.length / cells;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

// The 99.9th percentile of chi-squared with 35 degrees of freedom.
const LIMIT = 66.6;
const pairs = (dice: number[]) =>
  dice.flatMap((die, index) => (index % 2 ? [(dice[index - 1] - 1) * 6 + die - 1] : []));

test("one stream's dice are even, and independent in pairs", () => {
  expect(chiSquared(pairs(rollDice(seededRandom(0), 20_000)), 36)).toBeLessThan(LIMIT);
});

test("so are the first dice of seeds that count up", () => {
  const firsts = Array.from({ length: 20_000 }, (_, seed) => rollDice(seededRandom(seed), 1)[0]);
  expect(chiSquared(pairs(firsts), 36)).toBeLessThan(LIMIT);
});

test("derived seeds are safe integers, and differ when their parts do", () => {
  const seeds = [
    ...Array.from({ length: 20_000 }, (_, pair) => deriveSeed(1, "game", pair)),
    deriveSeed("ab", "c"),
    deriveSeed("a", "bc"),
  ];
  expect(seeds.every(Number.isSafeInteger)).toBe(true);
  expect(new Set(seeds).size).toBe(seeds.length);
});
