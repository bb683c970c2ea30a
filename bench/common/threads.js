import { Piscina } from "piscina";

/**
 * Runs tasks on threads of the module `worker`, and hands each result to the task's own `done`. A task is drawn only
 * when a thread is free, so `tasks` may be a generator that looks at the results so far. Ctrl-C ends it early.
 */
export async function runOnThreads(worker, workers, tasks) {
  const threads = new Piscina({
    filename: worker.href,
    minThreads: workers,
    maxThreads: workers,
    // The same nursery as the product's pool has, so that times agree with it.
    resourceLimits: { maxYoungGenerationSizeMb: 48 },
  });
  const queue = tasks[Symbol.iterator]();
  async function lane() {
    for (let next = queue.next(); !next.done; next = queue.next()) next.value.done(await threads.run(next.value.input));
  }
  const stopped = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, resolve);
  }).then(() => {
    console.error("Stopped early.");
    process.exitCode = 1;
  });
  try {
    await Promise.race([Promise.all(Array.from({ length: workers }, lane)), stopped]);
  } finally {
    await threads.destroy();
  }
}
