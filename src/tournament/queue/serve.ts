import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { InputError } from "../../formats/problem.ts";
import { workersFor } from "../numbers.ts";
import { withThreads } from "../pool.ts";
import type { BatchResult } from "../worker.ts";
import { buildId } from "./build.ts";
import { NOTICES, type PackedBatch, PREFIX, queueName, unpack } from "./protocol.ts";
import { Server } from "./redis.ts";

interface ServeOptions {
  readonly queue: string;
  readonly workers?: number;
  readonly signal: AbortSignal;
  readonly onNews: (news: string) => void;
}

/** A dead worker's batches go to another after a lock and a check at most. Threads play, so locks are always renewed. */
const RECOVERY = { lockDuration: 6000, stalledInterval: 2000, maxStalledCount: 20, runRetryDelay: 500, drainDelay: 1 };

/** Plays batches from a queue until it is stopped, and tells how many games that was. */
export async function serveQueue(options: ServeOptions): Promise<{ version: string; games: number }> {
  const { signal, onNews } = options;
  const threads = workersFor(options);
  const server = new Server(options.queue);
  const build = buildId();
  let games = 0;
  let worker: Worker<PackedBatch, BatchResult> | undefined;
  await withThreads(threads, async (pool) => {
    try {
      const redis = await server.connect();
      const play = async ({ data }: { data: PackedBatch }): Promise<BatchResult> => {
        const played: BatchResult = await pool
          .run(unpack(data))
          .catch((error) => (signal.aborted ? forEver() : Promise.reject(error)));
        games += played.results.length;
        return played;
      };
      worker = new Worker(queueName(build), play, {
        ...RECOVERY,
        connection: redis,
        prefix: PREFIX,
        concurrency: threads,
      });
      worker.on("error", () => {});
      worker.on("failed", (_, error) => onNews(`A batch failed: ${error.message}`));
      reportOutages(redis, server.name, onNews);
      onNews(`Holmgang ${build} is taking games from ${server.name}, on ${threads} thread${threads === 1 ? "" : "s"}.`);
      await Promise.race([refuseOtherBuilds(redis, build, signal), signal.aborted || once(signal, "abort")]);
    } finally {
      await server.close(...(worker ? [worker.close(true)] : []));
    }
  });
  return { version: build, games };
}

/** A batch that is cut short by stopping has not failed. Left alone, it goes to another worker. */
function forEver(): Promise<never> {
  return new Promise(() => {});
}

function reportOutages(redis: Redis, name: string, onNews: ServeOptions["onNews"]): void {
  redis.once("reconnecting", () => {
    onNews(`Lost ${name}, and waiting for it.`);
    redis.once("ready", () => {
      onNews(`${name} is back.`);
      reportOutages(redis, name, onNews);
    });
  });
}

/** Throws once the only run on the server is of another build. */
async function refuseOtherBuilds(redis: Redis, build: string, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const [other, own] = await redis.mget(NOTICES.anyRun, NOTICES.runOf(build)).catch(() => []);
    if (other && !own && other !== build) {
      await redis.set(NOTICES.refused, build, "EX", NOTICES.seconds);
      const message = `this worker is refused: it is of version ${build}, and the run is of ${other}`;
      throw new InputError([{ message, fix: "install the same Holmgang on every machine" }]);
    }
    await setTimeout(500, undefined, { ref: false });
  }
}
