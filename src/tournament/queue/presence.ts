/** Which workers are there. It goes by Redis's clock, since the machines' own may differ. */
import type { Redis } from "ioredis";
import { NOTICES } from "./protocol.ts";

export async function callIn(redis: Redis, build: string, worker: string): Promise<void> {
  const key = NOTICES.workersOf(build);
  const now = await secondsOf(redis);
  await redis.zadd(key, now, worker);
  await redis.zremrangebyscore(key, 0, `(${now - NOTICES.seconds}`);
  await redis.expire(key, NOTICES.seconds);
}

export async function workersPresent(redis: Redis, build: string): Promise<string[]> {
  return redis.zrangebyscore(NOTICES.workersOf(build), (await secondsOf(redis)) - NOTICES.seconds, "+inf");
}

async function secondsOf(redis: Redis): Promise<number> {
  return Number((await redis.time())[0]);
}
