import type { Job, JobResult } from "../play/job.ts";
import { PreparedGames, type SetupKey } from "../play/prepared-games.ts";
import { loadEngine } from "./load-engine.ts";
import { playJob } from "./play-job.ts";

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

const prepared = new PreparedGames();

/** What each thread of the pool runs. */
export default async function playBatch({ jobs, deadline }: Batch): Promise<BatchResult> {
  const start = performance.now();
  const results: JobResult[] = [];
  for (const { job, key } of jobs) {
    const engine = await loadEngine(job.setup);
    results.push(await playJob(engine, prepared.get(engine.ruleset, key, job.setup), job));
    if (performance.now() - start >= deadline) break;
  }
  return { results, milliseconds: performance.now() - start };
}
