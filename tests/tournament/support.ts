import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { Finished, Job, PlayGames } from "../../src/play/job.ts";
import { fixturesOf, type Plan } from "../../src/play/schedule.ts";
import type { Side } from "../../src/state/side.ts";
import { planMatch } from "../../src/tournament/match.ts";

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "holmgang-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const MIRROR = planMatch({}, 20).plan;

/** Twenty games of the default match, with any changes. */
export function mirrorPlan(changes: Partial<Plan> = {}): Plan {
  return { ...MIRROR, ...changes };
}

/** A round robin of copies of one warband, in two scenarios. */
export function league(pairs: number, names = ["a", "b", "c"], changes: Partial<Plan> = {}): Plan {
  const [{ warband, agent }] = MIRROR.entrants;
  const [scenario] = MIRROR.scenarios;
  return mirrorPlan({
    pairs,
    scenarios: [scenario, { ...scenario, name: "Another" }],
    entrants: names.map((name) => ({ name, warband: { ...warband, name }, agent })),
    fixtures: fixturesOf(2, Array(names.length).fill(true)),
    ...changes,
  });
}

export function wonBy(winner: Side | null, position = 0): Finished {
  const terms = { score: 0, objectives: 0, loot: 0, losses: 0 };
  return {
    outcome: { winner, reason: "turn-limit", turns: 10, terms: [terms, terms] },
    decisions: 200,
    position,
    fallen: [],
  };
}

/** Stands in for the engine, with results that follow from the seed. Notes in `seen` the games that it is given. */
export function fakeGames(seen: number[] = [], stopAfter = Infinity): PlayGames {
  return async function* (jobs: Iterable<Job>) {
    for (const { id, seed } of jobs) {
      if (seen.length >= stopAfter) return;
      seen.push(id);
      yield [{ id, ending: wonBy(([0, 1, null] as const)[seed % 3], seed % 1000) }];
    }
  };
}
