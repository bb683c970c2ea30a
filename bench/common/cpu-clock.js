import { existsSync, readFileSync } from "node:fs";

const SCHEDULER_STATS = "/proc/thread-self/schedstat";
const hasStats = existsSync(SCHEDULER_STATS);

/**
 * The seconds that this thread has spent on a core, which a busy machine does not inflate. It moves in ticks of a few
 * milliseconds, so only sums are exact. Where neither Node nor Linux will tell, it is the time on the wall.
 */
export function cpuSeconds() {
  if (process.threadCpuUsage) {
    const { user, system } = process.threadCpuUsage();
    return (user + system) / 1e6;
  }
  return hasStats ? Number.parseInt(readFileSync(SCHEDULER_STATS, "latin1"), 10) / 1e9 : performance.now() / 1000;
}
