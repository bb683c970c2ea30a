/** A script to preload, which ends each thread in its first batch as a lack of memory would. */
export const DYING_THREAD = `
if (!require("node:worker_threads").isMainThread) {
  const now = performance.now.bind(performance);
  performance.now = () => (new Error().stack.includes("playBatch") ? process.exit(1) : now());
}`;
