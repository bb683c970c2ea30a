import type { Setup } from "../rules/ruleset.ts";
import type { PlayBatch } from "./batch.ts";
import type { Job, JobResult, PlayGames } from "./job.ts";
import type { SetupKey } from "./prepared-games.ts";

/** Somewhere to play batches, each on one thread. */
export interface BatchRunner {
  /** How long a batch should take: so long that messages cost nothing, yet games are logged soon and shared evenly. */
  readonly batchMilliseconds: number;
  /** How many batches may be out at once. A runner whose capacity can change calls `onChange` when it may have. */
  capacity(onChange: () => void): number;
  keyOf(setup: Setup): SetupKey;
  run: PlayBatch;
}

const MAX_BATCH = 200;

/** Cuts jobs into batches, and keeps a runner full of them. */
export function dispatchTo(runner: BatchRunner): PlayGames {
  let batchSize = 1;
  return async function* (jobs, signal) {
    const fresh = jobs[Symbol.iterator]();
    const handedBack: Job[] = [];
    const arrived: (readonly JobResult[] | Error)[] = [];
    let running = 0;
    let endWait = (): void => {};
    const wake = (): void => endWait();

    async function send(batch: readonly Job[]): Promise<void> {
      running++;
      try {
        // Games differ in length a thousandfold, so a batch that overruns hands back what it has not begun.
        const { results, milliseconds } = await runner.run({
          jobs: batch.map((job) => ({ job, key: runner.keyOf(job.setup) })),
          deadline: 2 * runner.batchMilliseconds,
        });
        handedBack.push(...batch.slice(results.length));
        batchSize = Math.min(Math.ceil((results.length * runner.batchMilliseconds) / milliseconds), MAX_BATCH);
        arrived.push(results);
      } catch (error) {
        arrived.push(error instanceof Error ? error : new Error(String(error)));
      }
      running--;
      wake();
    }

    function topUp(): void {
      while (running < runner.capacity(wake)) {
        const batch = handedBack.splice(0, batchSize);
        while (batch.length < batchSize) {
          const next = fresh.next();
          if (next.done) break;
          batch.push(next.value);
        }
        if (batch.length === 0) return;
        void send(batch);
      }
    }

    signal?.addEventListener("abort", wake);
    try {
      for (;;) {
        const next = arrived.shift();
        if (next instanceof Error) throw next;
        if (!signal?.aborted) topUp();
        if (next) yield next;
        else if (running === 0 || signal?.aborted) return;
        else await new Promise<void>((resolve) => (endWait = resolve));
      }
    } finally {
      signal?.removeEventListener("abort", wake);
    }
  };
}
