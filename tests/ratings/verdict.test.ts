import { describe, expect, it } from "vitest";
import { weaknessOf } from "../../src/advice/build/report.ts";
import { isClearLoss, wilsonInterval } from "../../src/ratings/verdict.ts";

describe("Wilson's interval", () => {
  // From Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
  it.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])("for %i of %i", (wins, games, low, high) => {
    expect(wilsonInterval(wins / games, games)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });
});

describe("a verdict", () => {
  it.each([9, 30, 50, 200])("is false in under one report in twenty, with 25 even matchups of %i games", (games) => {
    let [chance, falseLoss] = [0.5 ** games, 0];
    for (let wins = 0; wins <= games; wins++) {
      if (isClearLoss({ score: wins / games, games }, 25)) falseLoss += chance;
      chance *= (games - wins) / (wins + 1);
    }
    expect(25 * falseLoss).toBeLessThan(0.05);
  });

  it("on a build waits for the games", () => {
    const met = (score: number, games: number) => ({
      matchups: [{ opponent: "Build 4", score, games, ...wilsonInterval(score, games) }],
    });
    expect(weaknessOf(met(1 / 9, 9))).toBe("It met each enemy too seldom to say what beats it.");
    expect(weaknessOf(met(0.4, 100))).toMatch(/^No enemy was shown to beat it/);
    expect(weaknessOf(met(0.2, 100))).toBe("It is beaten by Build 4 (20.0% in 100 games).");
  });
});
