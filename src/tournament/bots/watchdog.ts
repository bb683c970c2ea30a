/**
 * A thread in a bot's process, which runs even while the bot loops. It ends the process when that outgrows its memory,
 * since typed arrays escape a heap limit, and when the harness is gone, however that came about.
 */
import { readdirSync, readFileSync, writeSync } from "node:fs";
import { Socket } from "node:net";
import { parentPort, workerData } from "node:worker_threads";
import type { BotModule } from "../../agents/spec.ts";
import { WATCHDOG_PIPE } from "./messages.ts";

const EVERY_MILLISECONDS = 10;

function end(): void {
  // The process leads its own group, which holds any others that the bot has started.
  process.kill(process.platform === "win32" ? process.pid : -process.pid, "SIGKILL");
}

/** Memory that has been claimed, though it may not have been touched yet. Only Linux tells. */
function claimedBytes(): number {
  try {
    return 1024 * Number(/^VmData:\s*(\d+)/m.exec(readFileSync("/proc/self/status", "utf8"))?.[1] ?? 0);
  } catch {
    return 0;
  }
}

/** What the processes that one has started hold in memory, and those that they have. Only Linux tells. */
function bytesUnder(pid: number | string): number {
  try {
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
    );
    const own = (child: string): number =>
      1024 * Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${child}/status`, "utf8"))?.[1] ?? 0);
    return children.reduce((bytes, child) => bytes + own(child) + bytesUnder(child), 0);
  } catch {
    return 0;
  }
}

const { megabytes, command } = workerData as BotModule;
new Socket({ fd: WATCHDOG_PIPE }).on("error", end).on("close", end).resume();

const limit = 2 ** 20 * megabytes;
const [resident, claimed] = [process.memoryUsage.rss(), claimedBytes()];
setInterval(
  () => {
    const used = command
      ? bytesUnder(process.pid)
      : Math.max(process.memoryUsage.rss() - resident, claimedBytes() - claimed);
    if (used <= limit) return;
    try {
      writeSync(WATCHDOG_PIPE, "memory");
    } finally {
      end();
    }
  },
  command ? 5 * EVERY_MILLISECONDS : EVERY_MILLISECONDS,
);
parentPort?.postMessage("watching");
