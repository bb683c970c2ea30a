import { type Remote, wrap } from "comlink";
import type { Engine } from "./worker.ts";

export const engine: Remote<Engine> = wrap<Engine>(
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
