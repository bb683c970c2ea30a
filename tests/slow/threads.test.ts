import { writeFileSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { workspace } from "../cli/support.ts";
import { DYING_THREAD } from "../support/dying-thread.ts";

it("a run whose thread dies ends with the cause and no stack", async () => {
  const { start, path } = workspace({ "dying.cjs": DYING_THREAD });
  const { code, stderr } = await start("match --warbands a.yaml b.yaml --workers 2", { preload: path("dying.cjs") })
    .exit;
  expect([code, stderr]).toEqual([2, expect.stringMatching(/a thread died.*run the same command again/)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it("one signal stops any number of tasks, and Node sees no leak in that", async () => {
  const { withThreads } = await import(new URL("../../dist/tournament/pool.js", import.meta.url).href);
  const filename = workspace().path("idle.mjs");
  writeFileSync(filename, "export default () => new Promise((resolve) => setTimeout(resolve, 1e6));");
  const warn = vi.spyOn(process, "emitWarning");
  onTestFinished(() => warn.mockRestore());
  const stop = new AbortController();
  const ends = await withThreads(1, (threads) => {
    const tasks = Array.from({ length: 12 }, () => threads.run(0, { filename, signal: stop.signal }));
    stop.abort();
    return Promise.allSettled(tasks);
  });
  expect(ends.map(({ reason }) => reason.name)).toEqual(Array(12).fill("AbortError"));
  expect(warn).not.toHaveBeenCalled();
});
