import { randomUUID } from "node:crypto";
import { Queue, QueueEvents } from "bullmq";
import type { Redis } from "ioredis";
import type { AgentSpec } from "../../agents/spec.ts";
import { keyOf } from "../../files/fingerprint.ts";
import { InputError } from "../../parsing/problem.ts";
import type { Batch, BatchResult } from "../../play/batch.ts";
import { type BatchRunner, dispatchTo } from "../../play/dispatch.ts";
import type { PlayGames } from "../../play/job.ts";
import { buildId } from "../build-id.ts";
import { workersPresent } from "./presence.ts";
import { type Answer, HEARTBEATS, type PackedBatch, PREFIX, pack, type QueuedBatch, queueName } from "./protocol.ts";
import { Server } from "./redis.ts";

type Warn = (warning: string) => void;

interface SentBatch {
  readonly id: string;
  readonly batch: PackedBatch;
  /** Each try that came to nothing. */
  readonly failures: readonly Extract<Answer, { kind: "failed" }>[];
  /** Redis did not have it at the last look. Its result may only have been on the way. */
  wasMissing: boolean;
  resolve(result: BatchResult): void;
  reject(error: Error): void;
}

const TICK_MILLISECONDS = 500;
/** Long enough for Redis to be restarted. */
const OUTAGE_SECONDS = 20;
const IDLE_SECONDS = 5;
/** A thread may die for a passing reason, so a worker has a second try. */
const TRIES_A_WORKER = 2;
/** How long a batch that every worker has failed waits for a new one. */
const GRACE_SECONDS = 5;
/** Results pass through the stream of events, so it is kept short. */
const EVENTS_KEPT = 1000;

/** Lends a `playGames` that hands batches to `holmgang worker` processes. */
export async function withQueue<T>(
  url: string,
  agents: readonly AgentSpec[],
  warn: Warn = () => {},
  use: (playGames: PlayGames) => Promise<T>,
): Promise<T> {
  const bot = agents.find(({ module }) => module);
  if (bot) {
    const message = `${bot.label} is a user's bot, and a queue never carries code`;
    throw new InputError([{ message, fix: "leave out --queue" }]);
  }
  const server = new Server(url);
  let coordinator: Coordinator | undefined;
  try {
    coordinator = new Coordinator(server, await server.connect(), warn);
    return await use(dispatchTo(coordinator));
  } finally {
    await server.close(...(coordinator?.close() ?? []));
  }
}

/** Sees each batch through to its result. BullMQ takes back those of a dead worker, and this the failed and forgotten. */
class Coordinator implements BatchRunner {
  readonly batchMilliseconds = 500;
  readonly keyOf = keyOf;
  private readonly build = buildId();
  private readonly server: Server;
  private readonly redis: Redis;
  private readonly warn: Warn;
  private readonly queue: Queue<QueuedBatch, Answer>;
  private readonly events: QueueEvents;
  private readonly timer: NodeJS.Timeout;
  private readonly sent = new Map<string, SentBatch>();
  private readonly warned = new Set<string>();
  private active = 0;
  private onCapacityChange = (): void => {};
  private isPolling = false;
  private silentTicks = 0;
  private idleTicks = 0;
  private stuckTicks = 0;

  constructor(server: Server, redis: Redis, warn: Warn) {
    this.server = server;
    this.redis = redis;
    this.warn = warn;
    const options = { connection: redis, prefix: PREFIX };
    this.queue = new Queue(queueName(this.build), { ...options, streams: { events: { maxLen: EVENTS_KEPT } } });
    // From the start of the stream, since a worker may answer before this has begun to listen.
    this.events = new QueueEvents(queueName(this.build), { ...options, lastEventId: "0" });
    this.events.on("completed", ({ jobId, returnvalue }) => this.onAnswer(jobId, returnvalue as unknown as Answer));
    // Workers answer even when they fail, so this is BullMQ giving up on a batch whose workers kept vanishing.
    this.events.on("failed", ({ jobId, failedReason }) => {
      this.take(jobId)?.reject(unplayable(failedReason));
    });
    // A lost connection shows as silence, which `tick` counts.
    this.queue.on("error", () => {});
    this.events.on("error", () => {});
    this.timer = setInterval(() => this.tick(), TICK_MILLISECONDS);
  }

  /** Nobody says how many threads there are, so as many batches are kept waiting as are being played. */
  capacity(onChange: () => void): number {
    this.onCapacityChange = onChange;
    return 2 * this.active + 2;
  }

  run(batch: Batch): Promise<BatchResult> {
    return new Promise((resolve, reject) =>
      this.send({ id: randomUUID(), batch: pack(batch), failures: [], wasMissing: false, resolve, reject }),
    );
  }

  close(): Promise<unknown>[] {
    clearInterval(this.timer);
    const withdrawn = Promise.allSettled([...this.sent.keys()].map((id) => this.queue.remove(id)));
    return [withdrawn.then(() => this.queue.close()), this.events.close(), this.redis.del(HEARTBEATS.anyRun)];
  }

  private send(sent: SentBatch): void {
    const jobId = randomUUID();
    this.sent.set(jobId, { ...sent, wasMissing: false });
    this.queue
      .add(
        "batch",
        { id: sent.id, batch: sent.batch, barred: barredFrom(sent) },
        { jobId, removeOnComplete: true, removeOnFail: true },
      )
      .catch((error) => this.onRefusal(error));
  }

  private onAnswer(jobId: string, answer: Answer): void {
    const sent = this.take(jobId);
    if (!sent) return;
    if (answer.kind === "played") sent.resolve(answer.result);
    else if (answer.kind === "passed") this.send(sent);
    else {
      this.warnOnce(`a worker failed a batch, which is sent again: ${answer.cause}`);
      this.send({ ...sent, failures: [...sent.failures, answer] });
    }
  }

  private take(jobId: string): SentBatch | undefined {
    const sent = this.sent.get(jobId);
    this.sent.delete(jobId);
    return sent;
  }

  private tick(): void {
    if (++this.silentTicks * TICK_MILLISECONDS > 1000 * OUTAGE_SECONDS) {
      const cause = `it has not answered for ${OUTAGE_SECONDS} s`;
      this.giveUp(this.server.unreachable(cause, "start it, then run the same command again"));
    }
    if (this.isPolling) return;
    this.isPolling = true;
    this.poll()
      .catch((error) => this.onRefusal(error))
      .finally(() => (this.isPolling = false));
  }

  private async poll(): Promise<void> {
    const { redis, queue, build } = this;
    await redis.set(HEARTBEATS.runOf(build), build, "EX", HEARTBEATS.seconds);
    await redis.set(HEARTBEATS.anyRun, build, "EX", HEARTBEATS.seconds);
    this.silentTicks = 0;
    // BullMQ writes the cap on events only once, and a restart forgets it.
    await redis.hset(queue.keys.meta, queue.metaValues);
    const refused = await redis.get(HEARTBEATS.refused);
    if (refused && refused !== build)
      this.warnOnce(`a worker of version ${refused} was refused, as this run is of ${build}`);
    this.active = await queue.getActiveCount();
    this.onCapacityChange();
    this.checkWorkers(await workersPresent(redis, build));
    await Promise.all(
      [...this.sent].map(async ([jobId, sent]) => this.resendIfLost(jobId, sent, await queue.getJobState(jobId))),
    );
  }

  /** A dead worker's batch counts as active until another takes it back, so the queue's counts cannot tell this. */
  private checkWorkers(workers: readonly string[]): void {
    this.idleTicks = workers.length === 0 ? this.idleTicks + 1 : 0;
    if (this.idleTicks * TICK_MILLISECONDS === 1000 * IDLE_SECONDS) {
      this.warn(`waiting for a worker: run "holmgang worker --queue ${this.server.name}"`);
    }
    const isStuck = (sent: SentBatch): boolean => workers.every((worker) => barredFrom(sent).includes(worker));
    const stuck = workers.length > 0 ? [...this.sent.values()].find(isStuck) : undefined;
    this.stuckTicks = stuck ? this.stuckTicks + 1 : 0;
    if (stuck && this.stuckTicks * TICK_MILLISECONDS > 1000 * GRACE_SECONDS) {
      this.giveUp(unplayable(stuck.failures[stuck.failures.length - 1].cause));
    }
  }

  private resendIfLost(jobId: string, sent: SentBatch, state: string): void {
    const isMissing = state === "unknown";
    if (isMissing && sent.wasMissing && this.take(jobId)) this.send(sent);
    else sent.wasMissing = isMissing;
  }

  /** Other errors pass, as when Redis is starting, and a batch that never arrived is found missing and sent again. */
  private onRefusal({ message }: Error): void {
    if (!/\b(?:OOM|READONLY|NOPERM|MISCONF)\b|Redis version/.test(message)) return;
    const fix = "mend that, then run the same command again";
    this.giveUp(new InputError([{ message: `Redis at ${this.server.name} takes no work: ${message}`, fix }]));
  }

  private giveUp(error: Error): void {
    for (const { reject } of this.sent.values()) reject(error);
  }

  private warnOnce(warning: string): void {
    if (!this.warned.has(warning)) this.warn(warning);
    this.warned.add(warning);
  }
}

function barredFrom({ failures }: SentBatch): string[] {
  const workers = failures.map(({ worker }) => worker);
  return [...new Set(workers)].filter((worker) => workers.filter((each) => each === worker).length >= TRIES_A_WORKER);
}

function unplayable(cause: string): InputError {
  const fix = "give the workers more memory or fewer --workers, or add another, then run the same command again";
  return new InputError([{ message: `no worker could play a batch of games: ${cause}`, fix }]);
}
