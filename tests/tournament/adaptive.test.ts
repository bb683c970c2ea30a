import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { PlayGames } from "../../src/play/job.ts";
import { resultsOf } from "../../src/results/results.ts";
import { seededRandom } from "../../src/state/random.ts";
import { runPlan } from "../../src/tournament/run.ts";
import { league, scratchFolder, wonBy } from "./support.ts";

const STRENGTHS: Record<string, number> = { top: 400, near: 5, close: -5, bottom: -400 };

/** Games that follow the Elo curve. With `backwards`, each round's results come last first. */
function byStrength({ backwards = false, stopAfter = Infinity } = {}): PlayGames {
  let played = 0;
  return async function* (jobs) {
    for (const { id, seed, setup } of backwards ? [...jobs].reverse() : jobs) {
      if (played++ >= stopAfter) return;
      const [first, second] = setup.warbands.map(({ name }) => STRENGTHS[name]);
      const chance = 1 / (1 + 10 ** ((second - first) / 400));
      yield [{ id, ending: wonBy(seededRandom(seed).below(10_000) < 10_000 * chance ? 0 : 1) }];
    }
  };
}

const adaptive = (pairs: number) => league(pairs, Object.keys(STRENGTHS), { adaptive: true });
const unbroken = await runPlan(adaptive(50), byStrength());

describe("an adaptive tournament", () => {
  it("plays as many games as a round robin, most of them between the two that are close", async () => {
    const { matchups, standings } = resultsOf(unbroken.totals);
    expect(unbroken.summary).toMatchObject({ games: 1200, interrupted: false });
    const [busiest] = matchups.toSorted((one, other) => other.games - one.games);
    expect([busiest.name, busiest.opponent].sort()).toEqual(["close", "near"]);
    expect(busiest.games).toBeGreaterThan(600);
    expect(Math.min(...matchups.map(({ games }) => games))).toBeGreaterThan(20);
    expect([standings[0].name, standings[3].name]).toEqual(["top", "bottom"]);
  });

  it("shares a pairing's games evenly among the scenarios", () => {
    const [one, other] = resultsOf(unbroken.totals).scenarios;
    expect(Math.abs(one.games - other.games)).toBeLessThanOrEqual(12);
  });

  it("does not depend on the order in which games come back", async () => {
    expect((await runPlan(adaptive(50), byStrength({ backwards: true }))).summary.signature).toBe(
      unbroken.summary.signature,
    );
  });

  it("is the same when stopped, extended, short of a line, or asked for fewer", async () => {
    const out = scratchFolder();
    await runPlan(adaptive(50), byStrength({ stopAfter: 77, backwards: true }), { out });
    const short = (await runPlan(adaptive(13), byStrength(), { out })).summary;
    const { signature } = unbroken.summary;
    expect((await runPlan(adaptive(50), byStrength(), { out })).summary).toMatchObject({ resumed: 312, signature });

    const file = join(out, "games.jsonl");
    writeFileSync(file, readFileSync(file, "utf8").split("\n").toSpliced(40, 1).join("\n"));
    expect((await runPlan(adaptive(50), byStrength({ stopAfter: 1 }), { out })).summary.signature).toBe(signature);
    expect((await runPlan(adaptive(13), byStrength({ stopAfter: 0 }), { out })).summary.signature).toBe(
      short.signature,
    );
  });
});
