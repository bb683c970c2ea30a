import { describe, expect, test } from "vitest";
import type { Job, PlayGames } from "../../src/play/job.ts";
import { scheduledGame } from "../../src/play/schedule.ts";
import { logLikelihoodRatio, verdictOf } from "../../src/ratings/sprt.ts";
import { runPlan } from "../../src/tournament/run.ts";
import { mirrorPlan, scratchFolder, wonBy } from "../tournament/support.ts";

// From the tests of fastchess and cutechess.
test.each([
  [[21184, 40708, 21404], 0.5, 2.5, -1.57],
  [[1351, 2942, 1477], 0, 10, 2.52],
  [[223, 9863, 21279, 10037, 246], 0.5, 2.5, -3.07],
  [[871, 26175, 55983, 26678, 821], 0, 2, -4.98],
])("the counts %j, between %d and %d Elo, give an LLR of %d", (counts, elo0, elo1, llr) => {
  expect(Math.abs(logLikelihoodRatio(counts, [elo0, elo1]) - llr)).toBeLessThanOrEqual(0.01);
});

test("one-sided results do not explode", () => {
  // A pair that is won outright can at most be as likely as the mean score, so each adds ln(0.543 / 0.5).
  const llr = logLikelihoodRatio([0, 0, 0, 0, 10], [0, 30]);
  expect(llr).toBeCloseTo(10 * Math.log(1 / (1 + 10 ** (-30 / 400)) / 0.5), 2);
  expect(verdictOf(llr)).toBe("undecided");
});

describe("a match under test", () => {
  const plan = mirrorPlan({ pairs: 2000 });

  /** The first side wins so many games in ten. Games come back in batches, each last first. */
  function games(tenths: number, batch: number, seen: number[] = []): PlayGames {
    return async function* (jobs: Iterable<Job>) {
      const waiting = [];
      for (const { id, seed } of jobs) {
        seen.push(id);
        const { seat } = scheduledGame(plan, id);
        waiting.unshift({ id, ending: wonBy(seed % 10 < tenths === (seat === 0) ? 0 : 1) });
        if (waiting.length === batch) yield waiting.splice(0);
      }
      yield waiting;
    };
  }

  test.each([
    [7, "H1"],
    [4, "H0"],
  ])("a side that wins %i in ten gets %s, early", async (tenths, verdict) => {
    const { sprt, summary } = await runPlan(plan, games(tenths, 1), { sprt: [0, 30] });
    expect(sprt?.verdict).toBe(verdict);
    expect(summary).toMatchObject({
      interrupted: false,
      games: 2 * (sprt?.pairs.reduce((sum, count) => sum + count) ?? 0),
    });
    expect(summary.games).toBeLessThan(1000);
  });

  test("stops at the same game, whatever order the games come back in", async () => {
    const [one, other] = await Promise.all([1, 37].map((batch) => runPlan(plan, games(7, batch), { sprt: [0, 30] })));
    expect(other.sprt).toEqual(one.sprt);
    expect(other.summary.signature).toBe(one.summary.signature);
  });

  test("plays nothing more once its log holds a verdict", async () => {
    const options = { sprt: [0, 30] as const, out: scratchFolder() };
    const first = await runPlan(plan, games(7, 37), options);
    const seen: number[] = [];
    expect((await runPlan(plan, games(7, 1, seen), options)).sprt).toEqual(first.sprt);
    expect(seen).toEqual([]);
  });
});
