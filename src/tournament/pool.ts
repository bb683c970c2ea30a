import { Piscina } from "piscina";
import { keyOf } from "../files/fingerprint.ts";
import { InputError } from "../parsing/problem.ts";
import type { Batch, BatchResult } from "../play/batch.ts";
import { type BatchRunner, dispatchTo } from "../play/dispatch.ts";
import type { PlayGames } from "../play/job.ts";

/** Lends a `playGames` that runs on worker threads, and stops the threads afterwards. */
export function withPool<T>(workers: number, use: (playGames: PlayGames) => Promise<T>): Promise<T> {
  return withThreads(workers, (threads) => use(dispatchTo(runnerOf(threads))));
}

export function runnerOf(threads: Piscina<Batch, BatchResult>): BatchRunner {
  // One batch more than there are threads, so that a thread never waits for the log to be written.
  return { batchMilliseconds: 100, capacity: () => threads.maxThreads + 1, keyOf, run: (batch) => threads.run(batch) };
}

export async function withThreads<T>(workers: number, use: (threads: Piscina) => Promise<T>): Promise<T> {
  const threads = new ThreadPool({
    filename: new URL("./worker.js", import.meta.url).href,
    minThreads: workers,
    maxThreads: workers,
    // The caller's own flags, such as --input-type, can stop a thread from starting.
    execArgv: [],
    // With a limit on the old generation, V8 lets less garbage pile up there.
    resourceLimits: { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 1000 },
  });
  // A thread that dies with no batch in hand has lost nothing, and is replaced.
  threads.on("error", () => {});
  try {
    return await use(threads);
  } finally {
    await threads.destroy();
  }
}

class ThreadPool extends Piscina {
  override async run(task: unknown, options: Parameters<Piscina["run"]>[1] = {}): Promise<unknown> {
    // Each task listens to a signal of its own, since Node takes over ten listeners on one for a leak.
    const signal = options.signal instanceof AbortSignal ? AbortSignal.any([options.signal]) : options.signal;
    try {
      return await super.run(task, { ...options, signal });
    } catch (error) {
      throw deathOf(error) ?? error;
    }
  }
}

/** A thread's death, as opposed to an error that its task threw. It has no stack worth showing. */
function deathOf(error: unknown): InputError | undefined {
  if (!(error instanceof Error)) return undefined;
  const isOutOfMemory = "code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY";
  const code = /^worker exited with code: (\d+)/.exec(error.message)?.[1];
  if (!isOutOfMemory && code === undefined) return undefined;
  const message = `a thread ${isOutOfMemory ? "ran out of memory" : `died (exit code ${code})`} while it played`;
  return new InputError([{ message, fix: "free some memory or lower --workers, then run the same command again" }]);
}
