import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Counts, eloFromCounts } from "../../src/ratings/elo.ts";

describe("Elo from counts", () => {
  // From fastchess's tests and a Fishtest run.
  it.each<[Counts, number, number, number]>([
    [[96, 111, 136], 40.7, 30.43, 2],
    [[34, 54, 63, 64, 75], 55.58, 27.65, 2],
    [[609, 3850, 9708, 10948, 4885], 92.77, 2.1, 1],
  ])("matches the published figure for %j", (counts, elo, margin, decimals) => {
    const { value, low, high } = eloFromCounts(counts);
    expect(value).toBeCloseTo(elo, 2);
    expect((high - low) / 2).toBeCloseTo(margin, decimals);
  });

  it("starts the interval of 100 wins in 100 at the exact binomial limit, 96.38%", () => {
    expect(eloFromCounts([0, 0, 100]).low).toBeCloseTo(400 * Math.log10(0.963783 / 0.036217), 1);
  });

  it("rates a perfect score above one with a single draw", () => {
    expect(eloFromCounts([0, 0, 100]).value).toBeGreaterThan(eloFromCounts([0, 1, 99]).value);
  });

  it("is finite, inside its interval, and the opposite for the other side, whatever the counts", () => {
    const count = fc.oneof(fc.constant(0), fc.nat(3), fc.nat(1_000_000));
    const counts = fc.oneof(fc.tuple(count, count, count), fc.tuple(count, count, count, count, count));
    const holds = fc.property(counts, (ours) => {
      const { value, low, high } = eloFromCounts(ours);
      expect([value, low, high].every(Number.isFinite)).toBe(true);
      expect(low).toBeLessThan(value);
      expect(high).toBeGreaterThan(value);
      expect(eloFromCounts(ours.toReversed() as unknown as Counts).high).toBeCloseTo(-low, 3);
    });
    fc.assert(holds, { seed: 1, numRuns: 1000, examples: [[[0, 0, 0]], [[0, 50, 0]], [[0, 0, 0, 0, 1]]] });
  });
});
