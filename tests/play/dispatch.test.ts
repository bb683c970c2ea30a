import { expect, it } from "vitest";
import type { Batch } from "../../src/play/batch.ts";
import { type BatchRunner, dispatchTo } from "../../src/play/dispatch.ts";
import type { Job } from "../../src/play/job.ts";

const jobs = (count: number) => Array.from({ length: count }, (_, id) => ({ id }) as Job);

/** Plays at most the first three jobs of a batch. */
const played = (batch: Batch) => ({
  results: batch.jobs.slice(0, 3).map(({ job }) => ({ id: job.id, ending: { fault: "" } })),
  milliseconds: 1,
});

async function idsFrom(runner: Partial<BatchRunner>, count: number, signal?: AbortSignal) {
  const playGames = dispatchTo({
    batchMilliseconds: 10,
    capacity: () => 2,
    keyOf: () => ({ scenario: "", forces: "" }),
    run: async (batch) => played(batch),
    ...runner,
  });
  const ids: number[] = [];
  for await (const results of playGames(jobs(count), signal)) ids.push(...results.map(({ id }) => id));
  return ids.sort((a, b) => a - b);
}

it("plays each job once, though batches hand jobs back", async () => {
  expect(await idsFrom({}, 50)).toEqual([...jobs(50).keys()]);
});

it("sends more batches when capacity grows, before any has come back", async () => {
  const finishes: (() => void)[] = [];
  let [capacity, announce] = [1, () => {}];
  const ids = idsFrom(
    {
      capacity(onChange) {
        announce = onChange;
        return capacity;
      },
      run: (batch) => new Promise((resolve) => finishes.push(() => resolve(played(batch)))),
    },
    3,
  );
  await expect.poll(() => finishes.length).toBe(1);
  capacity = 3;
  announce();
  await expect.poll(() => finishes.length).toBe(3);
  for (const finish of finishes) finish();
  expect(await ids).toEqual([0, 1, 2]);
});

it("ends on an abort without waiting, and throws a runner's error", async () => {
  const stop = new AbortController();
  const ids = idsFrom({ run: () => new Promise(() => {}) }, 5, stop.signal);
  stop.abort();
  expect(await ids).toEqual([]);
  await expect(idsFrom({ run: () => Promise.reject(new Error("gone")) }, 5)).rejects.toThrow("gone");
});
