/** Which workers are there. It goes by Redis's clock, since the machines' own may differ. */
import type { Redis } from "ioredis";
import { HEARTBEATS } from "./protocol.ts";

export async function sendHeartbeat(redis: Redis, build: string, worker: string): Promise<void> {
  const key = HEARTBEATS.workersOf(build);
  const now = await secondsOf(redis);
  await redis.zadd(key, now, worker);
  await redis.zremrangebyscore(key, 0, `(${now - HEARTBEATS.seconds}`);
  await redis.expire(key, HEARTBEATS.seconds);
}

export async function workersPresent(redis: Redis, build: string): Promise<string[]> {
  return redis.zrangebyscore(HEARTBEATS.workersOf(build), (await secondsOf(redis)) - HEARTBEATS.seconds, "+inf");
}

async function secondsOf(redis: Redis): Promise<number> {
  return Number((await redis.time())[0]);
}
