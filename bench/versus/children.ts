import { fork } from "node:child_process";
import type { Calls, Reply } from "./child.ts";

/** Makes one call at a time in a child process. */
export type Child = <Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
) => Promise<Awaited<ReturnType<Calls[Name]>>>;

export async function withChildren<T>(count: number, use: (children: readonly Child[]) => Promise<T>): Promise<T> {
  const processes = Array.from({ length: count }, () => fork(new URL("./child.js", import.meta.url)));
  const children = processes.map(
    (child): Child =>
      (name, ...args) =>
        new Promise((resolve, reject) => {
          const onExit = (): void => reject(new Error("a process died while it played"));
          child.once("exit", onExit).once("message", (reply: Reply) => {
            child.off("exit", onExit);
            if ("error" in reply) reject(new Error(reply.error));
            else resolve(reply.value as never);
          });
          child.send([name, args], (error) => error && reject(error));
        }),
  );
  try {
    return await use(children);
  } finally {
    for (const child of processes) child.kill("SIGKILL");
  }
}
