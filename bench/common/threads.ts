import { withThreads } from "../../src/tournament/pool.ts";

const PROGRESS_MILLISECONDS = 30_000;

/** Gives each input to the default export of the module `worker`, on the product's pool. Results keep their order. */
export function mapOnThreads<Input, Output>(worker: URL, workers: number, inputs: readonly Input[]): Promise<Output[]> {
  let done = 0;
  const progress = setInterval(() => console.error(`${done} of ${inputs.length} done`), PROGRESS_MILLISECONDS);
  return withThreads(workers, (threads) =>
    Promise.all(inputs.map((input) => threads.run(input, { filename: worker.href }).finally(() => done++))),
  ).finally(() => clearInterval(progress));
}
