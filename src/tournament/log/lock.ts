import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../formats/problem.ts";

const LOCK_NAME = /^run-([1-9]\d*)-[\da-f-]+\.lock$/;

/** This process's own locks. One with its process id that is not here was left by an earlier holder of the id. */
const held = new Set<string>();

/**
 * Claims a folder for one run, and returns the function that frees it. A lock lasts as long as its process, not for
 * a set time, so a killed run can be resumed at once. Each run writes its own file before it looks for others, so two
 * that start together cannot both go on.
 */
export function lockFolder(folder: string): () => void {
  const own = `run-${process.pid}-${randomUUID()}.lock`;
  writeFileSync(join(folder, own), "");
  held.add(own);
  const release = (): void => {
    held.delete(own);
    rmSync(join(folder, own), { force: true });
  };
  for (const name of readdirSync(folder)) {
    const pid = Number(LOCK_NAME.exec(name)?.[1]);
    if (name === own || Number.isNaN(pid)) continue;
    if (pid === process.pid ? held.has(name) : isRunning(pid)) {
      release();
      const fix = `wait for it or choose another folder; if that process is not holmgang, delete ${name}`;
      throw new InputError([{ file: folder, message: `another run (process ${pid}) is using this folder`, fix }]);
    }
    rmSync(join(folder, name), { force: true });
  }
  return release;
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
  return !isZombie(pid);
}

/** In a container, a killed process that nobody collects keeps its id for ever. */
function isZombie(pid: number): boolean {
  try {
    return /^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
  } catch {
    return false;
  }
}
