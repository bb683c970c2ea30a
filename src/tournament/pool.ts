import { Piscina } from "piscina";
import type { Job, JobResult, PlayGames } from "./job.ts";
import { keyOf } from "./prepared-games.ts";
import type { Batch, BatchResult } from "./worker.ts";

/** Long enough that messages cost nothing, and short enough that games are logged promptly and shared evenly. */
const BATCH_MILLISECONDS = 100;
const MAX_BATCH = 200;

/** Lends a `playGames` that runs on worker threads, and stops the threads afterwards. */
export async function withPool<T>(workers: number, use: (playGames: PlayGames) => Promise<T>): Promise<T> {
  const threads = new Piscina<Batch, BatchResult>({
    filename: new URL("./worker.js", import.meta.url).href,
    minThreads: workers,
    maxThreads: workers,
    // The caller's own flags, such as --input-type, can stop a thread from starting.
    execArgv: [],
    // States die young, so a larger nursery means far fewer collections.
    resourceLimits: { maxYoungGenerationSizeMb: 48 },
  });
  // A thread that dies with no batch in hand has lost nothing, and is replaced.
  threads.on("error", () => {});
  try {
    return await use((jobs, signal) => playOn(threads, jobs[Symbol.iterator](), signal));
  } finally {
    await threads.destroy();
  }
}

async function* playOn(
  threads: Piscina<Batch, BatchResult>,
  fresh: Iterator<Job>,
  signal?: AbortSignal,
): AsyncGenerator<readonly JobResult[]> {
  const handedBack: Job[] = [];
  const arrived: (readonly JobResult[] | Error)[] = [];
  let batchSize = 1;
  let running = 0;
  let wake = (): void => {};

  async function send(jobs: readonly Job[]): Promise<void> {
    running++;
    try {
      // Games differ in length a thousandfold, so a batch that overruns hands back what it has not begun.
      const batch = { jobs: jobs.map((job) => ({ job, key: keyOf(job.setup) })), deadline: 2 * BATCH_MILLISECONDS };
      const { results, milliseconds } = await threads.run(batch);
      handedBack.push(...jobs.slice(results.length));
      batchSize = Math.min(Math.ceil((results.length * BATCH_MILLISECONDS) / milliseconds), MAX_BATCH);
      arrived.push(results);
    } catch (error) {
      arrived.push(error instanceof Error ? error : new Error(String(error)));
    }
    running--;
    wake();
  }

  function topUp(): void {
    // One batch more than there are threads, so that a thread never waits for the log to be written.
    while (running <= threads.maxThreads) {
      const jobs = handedBack.splice(0, batchSize);
      while (jobs.length < batchSize) {
        const next = fresh.next();
        if (next.done) break;
        jobs.push(next.value);
      }
      if (jobs.length === 0) return;
      void send(jobs);
    }
  }

  const onAbort = (): void => wake();
  signal?.addEventListener("abort", onAbort);
  try {
    for (;;) {
      const next = arrived.shift();
      if (next instanceof Error) throw next;
      if (!signal?.aborted) topUp();
      if (next) yield next;
      else if (running === 0 || signal?.aborted) return;
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
}
