/**
 * A thread in a bot's process, which runs even while the bot loops. It ends the process when that outgrows its memory,
 * since typed arrays escape a heap limit, and when the harness is gone, however that came about.
 */
import { readFileSync, writeSync } from "node:fs";
import { Socket } from "node:net";
import { parentPort, workerData } from "node:worker_threads";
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

new Socket({ fd: WATCHDOG_PIPE }).on("error", end).on("close", end).resume();

const limit = 2 ** 20 * workerData;
const [resident, claimed] = [process.memoryUsage.rss(), claimedBytes()];
setInterval(() => {
  if (Math.max(process.memoryUsage.rss() - resident, claimedBytes() - claimed) <= limit) return;
  try {
    writeSync(WATCHDOG_PIPE, "memory");
  } finally {
    end();
  }
}, EVERY_MILLISECONDS);
parentPort?.postMessage("watching");
