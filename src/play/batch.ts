import type { Engine } from "../agents/engine.ts";
import type { Setup } from "../rules/ruleset.ts";
import type { Job, JobResult } from "./job.ts";
import { type Platform, playJob } from "./play-job.ts";
import { PreparedGames, type SetupKey } from "./prepared-games.ts";

export interface Batch {
  readonly jobs: readonly { readonly job: Job; readonly key: SetupKey }[];
  /** No game is started after this many milliseconds. */
  readonly deadline: number;
}

export interface BatchResult {
  /** For the first jobs of the batch: at least one, and all if there was time. */
  readonly results: readonly JobResult[];
  readonly milliseconds: number;
}

export type PlayBatch = (batch: Batch) => Promise<BatchResult>;

/** What one thread runs, in Node or in a browser. It keeps the games that it has prepared. */
export function batchPlayer(engineFor: (setup: Setup) => Engine | Promise<Engine>, platform: Platform): PlayBatch {
  const prepared = new PreparedGames();
  return async function playBatch({ jobs, deadline }) {
    const start = platform.now();
    const results: JobResult[] = [];
    for (const { job, key } of jobs) {
      const engine = await engineFor(job.setup);
      results.push(await playJob(engine, prepared.get(engine.ruleset, key, job.setup), job, platform));
      if (platform.now() - start >= deadline) break;
    }
    return { results, milliseconds: platform.now() - start };
  };
}
