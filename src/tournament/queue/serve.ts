import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { workersFor } from "../../files/input/numbers.ts";
import { InputError } from "../../parsing/problem.ts";
import type { BatchResult } from "../../play/batch.ts";
import { counted } from "../../text/words.ts";
import { buildId } from "../build-id.ts";
import { withThreads } from "../pool.ts";
import { sendHeartbeat } from "./presence.ts";
import { type Answer, HEARTBEATS, PREFIX, type QueuedBatch, queueName, unpack } from "./protocol.ts";
import { Server } from "./redis.ts";

interface ServeOptions {
  readonly queue: string;
  readonly workers?: number;
  readonly signal: AbortSignal;
  readonly onNews: (news: string) => void;
}

/** A dead worker's batches go to another after a lock and a check at most. Threads play, so locks are always renewed. */
const RECOVERY = { lockDuration: 6000, stalledInterval: 2000, maxStalledCount: 20, runRetryDelay: 500, drainDelay: 1 };

const BACK_OFF_MILLISECONDS = 1000;

/** Plays batches from a queue until it is stopped, and tells how many games that was. */
export async function serveQueue(options: ServeOptions): Promise<{ version: string; games: number }> {
  const { signal, onNews } = options;
  const threads = workersFor(options);
  const server = new Server(options.queue);
  const build = buildId();
  const id = randomUUID();
  const passed = new Set<string>();
  let games = 0;
  let worker: Worker<QueuedBatch, Answer> | undefined;
  await withThreads(threads, async (pool) => {
    try {
      const redis = await server.connect();
      const play = async ({ data }: { data: QueuedBatch }): Promise<Answer> => {
        if (data.barred.includes(id)) {
          // Not until a batch comes round again, or two workers could each draw the other's batch for ever.
          if (passed.has(data.id)) {
            passed.clear();
            await backOff(worker);
          } else passed.add(data.id);
          return { kind: "passed" };
        }
        try {
          const result: BatchResult = await pool.run(unpack(data.batch));
          games += result.results.length;
          return { kind: "played", result };
        } catch (error) {
          if (signal.aborted) return neverSettle();
          const cause = error instanceof InputError ? error.problems[0].message : String(error);
          onNews(`A batch failed, and goes back to its run: ${cause}.`);
          await backOff(worker);
          return { kind: "failed", worker: id, cause };
        }
      };
      worker = new Worker(queueName(build), play, {
        ...RECOVERY,
        connection: redis,
        prefix: PREFIX,
        concurrency: threads,
      });
      worker.on("error", () => {});
      reportOutages(redis, server.name, onNews);
      onNews(`Holmgang ${build} is taking games from ${server.name}, on ${counted(threads, "thread")}.`);
      await Promise.race([sendHeartbeats(redis, build, id, signal), signal.aborted || once(signal, "abort")]);
    } finally {
      await server.close(...(worker ? [worker.close(true)] : []));
    }
  });
  return { version: build, games };
}

/** A worker that fails is idle, and so would always be first to the next batch. It takes none for a moment. */
async function backOff(worker: Worker<QueuedBatch, Answer> | undefined): Promise<void> {
  if (!worker || worker.isPaused()) return;
  await worker.pause(true);
  void setTimeout(BACK_OFF_MILLISECONDS, undefined, { ref: false }).then(() => worker.closing ?? worker.resume());
}

/** A batch that is cut short by stopping has not failed. Left alone, it goes to another worker. */
function neverSettle(): Promise<never> {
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

/** Tells runs that this worker is there. It throws once the only run on the server is of another build. */
async function sendHeartbeats(redis: Redis, build: string, id: string, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await sendHeartbeat(redis, build, id).catch(() => {});
    const [other, own] = await redis.mget(HEARTBEATS.anyRun, HEARTBEATS.runOf(build)).catch(() => []);
    if (other && !own && other !== build) {
      await redis.set(HEARTBEATS.refused, build, "EX", HEARTBEATS.seconds);
      const message = `this worker is refused: it is of version ${build}, and the run is of ${other}`;
      throw new InputError([{ message, fix: "install the same Holmgang on every machine" }]);
    }
    await setTimeout(500, undefined, { ref: false });
  }
}
