import { mean } from "d3-array";
import { expect, it } from "vitest";
import { playTrial, pooled } from "../../src/advice/trial.ts";
import { deriveSeed } from "../../src/state/random.ts";
import { arenaOf, riggedGames } from "./support.ts";

/** Each entry is its own true score. */
function trialOf(seed: number, baseline: number, challengers: number[]) {
  const stage = (name: string, until: number) => ({
    until,
    gameFor: (entry, game) => ({
      setup: { scenario: { seats: [] }, entry },
      agents: [],
      seed: deriveSeed(seed, name, game),
      side: 0,
    }),
  });
  const arena = arenaOf(
    riggedGames(({ setup }) => setup.entry),
    1600,
  );
  return playTrial(arena, { baseline, challengers, keepsAll: false }, stage("heats", 0.5), stage("final", 1));
}

it("offers only what is better, and the first score that it prints is not flattered", async () => {
  const trials = await Promise.all(Array.from({ length: 100 }, (_, seed) => trialOf(seed, 0.5, [0.4, 0.62, 0.620001])));
  const offered = trials.flatMap(({ challengers }) => challengers);
  expect([offered.length > 150, offered.some(({ entry }) => entry === 0.4)]).toEqual([true, false]);
  expect(Math.abs(mean(trials, ({ challengers }) => challengers[0]?.score) - 0.62)).toBeLessThan(0.01);
});

it("pools estimates by their precision", () => {
  // Weights of 1/9 and 1/16 give a mean of 3.6 and a margin of 2.4.
  const { value, high } = pooled([
    { value: 0, low: -3, high: 3 },
    { value: 10, low: 6, high: 14 },
  ]);
  expect([value, high]).toEqual([expect.closeTo(3.6), expect.closeTo(6)]);
});
