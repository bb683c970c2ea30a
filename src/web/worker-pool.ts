import { type Remote, wrap } from "comlink";
import type { PlayBatch } from "../play/batch.ts";
import { dispatchTo } from "../play/dispatch.ts";

const THREADS = Math.min(navigator.hardwareConcurrency || 1, 8);

/** A thread is started when first wanted, and then kept, with the games that it has prepared. */
const idle: Remote<PlayBatch>[] = [];

function startThread(): Remote<PlayBatch> {
  return wrap<PlayBatch>(new Worker(new URL("./pool-worker.ts", import.meta.url), { type: "module" }));
}

/** Plays jobs on Web Workers. */
export const playGames = dispatchTo({
  batchMilliseconds: 100,
  capacity: () => THREADS,
  keyOf: ({ scenario, warbands, data }) => ({
    scenario: JSON.stringify(scenario),
    forces: JSON.stringify([warbands, data]),
  }),
  async run(batch) {
    const thread = idle.pop() ?? startThread();
    return thread(batch).finally(() => idle.push(thread));
  },
});
