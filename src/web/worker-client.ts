import { type Remote, wrap } from "comlink";
import type { WorkerApi } from "./worker.ts";

export const worker: Remote<WorkerApi> = wrap<WorkerApi>(
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** The game that the worker has open. */
export const { session } = worker;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
