import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { onTestFinished, vi } from "vitest";
import { scratchFolder } from "../tournament/support.ts";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as { port: number };
  await once(server.close(), "close");
  return port;
}

/** A real server that saves nothing, so that a restart forgets every job. */
export async function startRedis(port: number, ...more: string[]) {
  const flags = ["--port", String(port), "--bind", "127.0.0.1", "--save", "", ...more];
  const child = spawn("redis-server", flags, { cwd: scratchFolder() });
  onTestFinished(() => void child.kill("SIGKILL"));
  let said = "";
  child.stdout.on("data", (text) => (said += text));
  await vi.waitUntil(() => said.includes("Ready to accept"), { timeout: 20_000 });
  return { kill: () => Promise.all([once(child, "exit"), child.kill("SIGKILL")]) };
}
