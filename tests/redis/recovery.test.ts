import type { ChildProcess } from "node:child_process";
import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { loggedMoreThan, workspace } from "../cli/support.ts";
import { DYING_THREAD } from "../support/dying-thread.ts";
import { freePort, startRedis } from "./support.ts";

const MATCH = "match --warbands a.yaml b.yaml --seed 3";

async function setUp(...redisFlags: string[]) {
  const place = workspace({ "dying.cjs": DYING_THREAD });
  const port = await freePort();
  const redis = await startRedis(port, ...redisFlags);
  const queue = `--queue redis://127.0.0.1:${port}`;
  const worker = (threads = 1, preload?: string) => place.start(`worker ${queue} --workers ${threads}`, { preload });
  return { ...place, port, redis, queue, worker, dying: place.path("dying.cjs") };
}

/** Listens from now on, and gives a way to wait until something has been said so many times. */
function listenTo({ child }: { child: ChildProcess }) {
  let said = "";
  child.stderr?.on("data", (text) => (said += text));
  return (words: string, times = 1) => vi.waitUntil(() => said.split(words).length > times, 60_000);
}

describe("a queue", { timeout: 120_000 }, () => {
  it("gives a sound worker the batches of one whose threads keep dying", async () => {
    const { json, start, queue, worker, dying } = await setUp();
    const match = `${MATCH} --games 40`;
    const { signature } = await json(match);
    const failing = listenTo(worker(2, dying));
    const run = start(`${match} ${queue} --json`);
    await failing("A batch failed");
    worker();
    const { code, stdout, stderr } = await run.exit;
    expect([code, stderr]).toEqual([0, expect.stringContaining("sent again: a thread died")]);
    expect(JSON.parse(stdout)).toMatchObject({ games: 40, signature });
  });

  it("ends a run whose batch kills a thread of every worker, and the workers stay", async () => {
    const { run, queue, worker, dying } = await setUp();
    const workers = [worker(1, dying), worker(1, dying)];
    const { code, stderr } = await run(`${MATCH} --games 2 ${queue}`);
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining("no worker could play a batch of games: a thread died"),
    ]);
    expect(stderr).not.toMatch(/^\s+at /m);
    for (const { child, exit } of workers) {
      child.kill("SIGINT");
      expect(await exit).toMatchObject({ code: 0, stderr: expect.stringContaining("A batch failed") });
    }
  });

  it("says that it waits whenever its only worker has stopped", async () => {
    const { start, path, queue, worker } = await setUp();
    const run = start(`${MATCH} --games 1000000 ${queue} --out run`);
    const says = listenTo(run);
    await says("waiting for a worker");
    const only = worker();
    await loggedMoreThan(20, path("run/games.jsonl"));
    only.child.kill("SIGKILL");
    await says("waiting for a worker", 2);
    const before = await loggedMoreThan(0, path("run/games.jsonl"));
    worker();
    expect(await loggedMoreThan(before, path("run/games.jsonl"))).toBeGreaterThan(before);
  });

  it("refuses a Redis that may evict keys", async () => {
    const { run, queue } = await setUp("--maxmemory", "50mb", "--maxmemory-policy", "allkeys-lru");
    for (const command of [MATCH, "worker"]) {
      const stderr = expect.stringMatching(/is allkeys-lru; .*--maxmemory-policy noeviction/);
      expect(await run(`${command} ${queue}`)).toMatchObject({ code: 2, stderr });
    }
  });

  it("caps its events again after Redis restarts", async () => {
    const { start, port, redis, queue } = await setUp();
    const client = new Redis(port, "127.0.0.1", { maxRetriesPerRequest: null }).on("error", () => {});
    onTestFinished(() => client.disconnect());
    const cap = async () => client.hget((await client.keys("holmgang:*:meta"))[0] ?? "none", "opts.maxLenEvents");
    start(`${MATCH} ${queue}`);
    await expect.poll(cap, { timeout: 30_000 }).toBe("1000");
    await redis.kill();
    await startRedis(port);
    await expect.poll(cap, { timeout: 30_000 }).toBe("1000");
  });
});
