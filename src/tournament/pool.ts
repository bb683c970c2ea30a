import { Piscina } from "piscina";
import type { PlayGames } from "../play/job.ts";
import { dispatchTo, type Lanes } from "./dispatch.ts";
import type { Batch, BatchResult } from "./worker.ts";

/** Lends a `playGames` that runs on worker threads, and stops the threads afterwards. */
export function withPool<T>(workers: number, use: (playGames: PlayGames) => Promise<T>): Promise<T> {
  return withThreads(workers, (threads) => use(dispatchTo(lanesOf(threads))));
}

export function lanesOf(threads: Piscina<Batch, BatchResult>): Lanes {
  // One batch more than there are threads, so that a thread never waits for the log to be written.
  return { batchMilliseconds: 100, capacity: () => threads.maxThreads + 1, run: (batch) => threads.run(batch) };
}

export async function withThreads<T>(workers: number, use: (threads: Piscina) => Promise<T>): Promise<T> {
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
    return await use(threads);
  } finally {
    await threads.destroy();
  }
}
