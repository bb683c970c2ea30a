// One of the threads that play the games of a search or a comparison.

import { expose } from "comlink";
import { makerFor } from "../agents/catalogue.ts";
import { moduleOf } from "../games/index.ts";
import { endingOf } from "../play/ending.ts";
import type { Job, JobResult } from "../play/job.ts";
import { PreparedGames } from "../play/prepared-games.ts";
import { forBoth } from "../state/side.ts";

const prepared = new PreparedGames();

async function playBatch(jobs: readonly Job[]): Promise<JobResult[]> {
  const results: JobResult[] = [];
  for (const job of jobs) {
    const { scenario, warbands, data } = job.setup;
    const engine = moduleOf(scenario.ruleset);
    const game = prepared.get(
      engine.ruleset,
      { scenario: JSON.stringify(scenario), forces: JSON.stringify([warbands, data]) },
      job.setup,
    );
    const makers = forBoth((side) => makerFor(engine, job.agents[side]));
    results.push({ id: job.id, ending: await endingOf(engine, game, job, makers, () => performance.now()) });
  }
  return results;
}

export type PlayBatch = typeof playBatch;

expose(playBatch);
