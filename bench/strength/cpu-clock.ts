import { existsSync, readFileSync } from "node:fs";

const SCHEDULER_STATS = "/proc/thread-self/schedstat";
const hasStats = existsSync(SCHEDULER_STATS);

/**
 * The seconds that this thread has spent on a core, which a busy machine does not inflate. It moves in ticks of a few
 * milliseconds, so only sums are exact. Node 20 has no call for it, so except on Linux it is the wall clock.
 */
export function threadCpuSeconds(): number {
  return hasStats ? Number.parseInt(readFileSync(SCHEDULER_STATS, "latin1"), 10) / 1e9 : performance.now() / 1000;
}
