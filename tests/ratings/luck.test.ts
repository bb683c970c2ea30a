// Games whose result is a coin of known bias, and whose luck is most of the result's noise.

import { range, sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { scheduledGame } from "../../src/play/schedule.ts";
import { expectedScore } from "../../src/ratings/elo.ts";
import { merged, scoreFromStrata, stratumOf, t95 } from "../../src/ratings/moments.ts";
import { adjustedLogLikelihoodRatio, verdictOf } from "../../src/ratings/sprt.ts";
import { resultsOf } from "../../src/results/results.ts";
import { Totals } from "../../src/results/totals.ts";
import { seededRandom } from "../../src/state/random.ts";
import { matchReportOf, planMatch } from "../../src/tournament/match.ts";
import { runPlan } from "../../src/tournament/run.ts";
import { mirrorPlan, scratchFolder, wonBy } from "../tournament/support.ts";

function gameAt(score: number, random) {
  const result = Number(random.below(10_000) < 10_000 * score);
  const noise = (random.below(2001) + random.below(2001) - 2000) / 5000;
  return { result, luck: Math.round(10_000 * (0.8 * (result - score) + noise)) / 10_000 };
}

const pairAt = (score: number, random) =>
  sum([gameAt(score, random), gameAt(score, random)], ({ result, luck }) => result - luck);

test.each([
  [3, 3.182],
  [9, 2.262],
  [30, 2.042],
])("Student's t for %i degrees of freedom is %d", (freedom, t) => {
  expect(t95(freedom) / t).toBeCloseTo(1, 1.7);
});

test("an interval is the mean and t standard errors, and says nothing of three samples", () => {
  // The mean is 0.6, and the standard deviation 0.1581.
  const { value, low, high } = scoreFromStrata([stratumOf([0.4, 0.5, 0.6, 0.7, 0.8], 1)]);
  expect([value, low, high]).toEqual([0.6, 0.404, 0.796].map((each) => expect.closeTo(each, 2)));
  expect(scoreFromStrata([stratumOf([0.4, 0.5, 0.6], 1)])).toMatchObject({ low: 0, high: 1 });
});

test.each([5, 20])("intervals from %i pairs hold the true score 93-97% of the time", (pairs) => {
  const random = seededRandom(pairs);
  const held = range(2000).filter(() => {
    const { low, high } = scoreFromStrata([
      stratumOf(
        range(pairs).map(() => pairAt(0.6, random)),
        2,
      ),
    ]);
    return low <= 0.6 && 0.6 <= high;
  });
  expect(held.length / 2000).toSatisfy((share) => share >= 0.93 && share <= 0.97);
});

test.each([
  [0, "H1"],
  [60, "H0"],
])("a test of 0 against 60 Elo seldom errs when the lead is %i", (elo, wrong) => {
  const random = seededRandom(1);
  const verdicts = range(1000).map(() => {
    let pairs = stratumOf([], 2);
    for (;;) {
      pairs = merged([pairs, stratumOf([pairAt(expectedScore(elo), random)], 2)]);
      const verdict = verdictOf(adjustedLogLikelihoodRatio(pairs, [0, 60]));
      if (verdict !== "undecided") return verdict;
    }
  });
  expect(verdicts.filter((verdict) => verdict === wrong).length).toSatisfy((count) => count > 10 && count < 62);
});

describe("a round robin", () => {
  const ELOS = [80, 0, -80];

  function standingsOf(
    random,
    scoreOf = (first, second) => expectedScore(ELOS[first] - ELOS[second] + 50),
    hasLuck = true,
  ) {
    const totals = new Totals({
      entrants: ELOS.map((_, index) => ({ name: `${index}` })),
      scenarios: [{ name: "", firstSeat: "" }],
    });
    for (const pair of range(60)) {
      const [one, other] = [pair % 3, (pair + 1) % 3];
      for (const [first, second] of [
        [one, other],
        [other, one],
      ]) {
        const { result, luck } = gameAt(scoreOf(first, second), random);
        totals.add({ first, second, scenario: 0, pair, result, luck: hasLuck ? luck : undefined });
      }
    }
    return resultsOf(totals).standings;
  }

  test("has narrower intervals with luck, which still hold the true ratings", () => {
    const random = seededRandom(1);
    const standings = range(300).flatMap(() => standingsOf(random));
    const held = standings.filter(({ name, low, high }) => low <= ELOS[name] && ELOS[name] <= high);
    expect(held.length / standings.length).toSatisfy((share) => share >= 0.93 && share <= 0.97);
    const [plain] = standingsOf(random, undefined, false);
    expect(standings[0].high - standings[0].low).toBeLessThan((plain.high - plain.low) / 1.7);
    expect(plain.adjusted).toBeUndefined();
  });

  test("rates an unbeaten entrant sanely, though bad luck would lift it past 100%", () => {
    for (const seed of range(6)) {
      const [best] = standingsOf(seededRandom(seed), (first, second) => (first === 0 ? 1 : second === 0 ? 0 : 0.5));
      expect(best).toMatchObject({ name: "0", score: 1, elo: expect.toSatisfy((elo) => elo > 200 && elo < 800) });
      expect(best.adjusted.score).toBeLessThanOrEqual(1);
    }
  });
});

describe("a match", () => {
  const plan = mirrorPlan({ pairs: 60, luck: true });

  /** The first side scores 70%. Games come back in batches, each last first. */
  const games = (batch: number, most = Infinity) =>
    async function* (jobs) {
      const waiting = [];
      for (const { id, seed } of jobs) {
        if (id >= most) break;
        const { result, luck } = gameAt(scheduledGame(plan, id).seat === 0 ? 0.7 : 0.3, seededRandom(seed));
        waiting.unshift({ id, ending: { ...wonBy(1 - result), luck } });
        if (waiting.length === batch) yield waiting.splice(0);
      }
      yield waiting;
    };
  const reportOf = async (playGames, options = {}) => {
    const { adjusted, elo, score, sprt } = matchReportOf(plan, await runPlan(plan, playGames, options), []);
    return { adjusted, elo, score, sprt };
  };

  test("is rated by its adjusted score, in whatever order its games come, and after a resume", async () => {
    const whole = await reportOf(games(1));
    expect(Math.abs(whole.adjusted.score - 0.7)).toBeLessThan(0.04);
    expect(expectedScore(whole.elo.value)).toBeCloseTo(whole.adjusted.score, 6);
    const out = scratchFolder();
    await reportOf(games(7, 33), { out });
    expect(await reportOf(games(37), { out })).toEqual(whole);
    await expect(runPlan({ ...plan, luck: false }, games(1), { out })).rejects.toThrow(
      "(--luck) was on and is now off",
    );
  });

  test("under test stops at the same game in any order", async () => {
    const [one, other] = await Promise.all([1, 37].map((batch) => reportOf(games(batch), { sprt: [0, 60] })));
    expect(other).toEqual(one);
    expect(one.sprt.verdict).toBe("H1");
  });

  test.each([
    [{ agents: ["scripted"] }, false],
    [{ agents: ["mcts", "scripted"] }, true],
    [{ agents: ["mcts", "random"] }, false],
    [{ agents: ["scripted"], luck: true }, true],
    [{ agents: ["policy"], luck: false }, false],
  ])("with %j measures luck: %s", (options, luck) => {
    expect(planMatch(options, 2).plan.luck).toBe(luck);
  });
});
