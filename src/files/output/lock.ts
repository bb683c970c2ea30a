import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../parsing/problem.ts";
import { hashOf } from "../fingerprint.ts";
import { writing } from "../read.ts";

const LOCK_NAME = /^\.([\da-f]+)-([1-9]\d*)-[\da-f-]+\.lock$/;

/** This process's own locks. One with its process id that is not here was left by an earlier holder of the id. */
const held = new Set<string>();

/**
 * Keeps a file for one run, and returns the function that frees it. A lock lasts as long as its process, not for
 * a set time, so a killed run can be resumed at once. Each run writes its own lock before it looks for others, so two
 * that start together cannot both go on.
 */
export function lockFile(file: string): () => void {
  return writing(file, () => {
    const target = existsSync(file) ? realpathSync.native(file) : file;
    const [folder, subject] = [dirname(target), hashOf(basename(target))];
    const own = `.${subject}-${process.pid}-${randomUUID()}.lock`;
    writeFileSync(join(folder, own), "");
    held.add(own);
    const release = (): void => {
      held.delete(own);
      rmSync(join(folder, own), { force: true });
    };
    for (const name of readdirSync(folder)) {
      const [, locked, holder] = LOCK_NAME.exec(name) ?? [];
      if (name === own || locked !== subject) continue;
      if (Number(holder) === process.pid ? held.has(name) : isRunning(Number(holder))) {
        release();
        const fix = `wait for it to end; if that process is not holmgang, delete ${join(folder, name)}`;
        throw new InputError([{ file, message: `another run (process ${holder}) is using this file`, fix }]);
      }
      rmSync(join(folder, name), { force: true });
    }
    return release;
  });
}

export async function withLock<T>(file: string, use: () => Promise<T>): Promise<T> {
  const release = lockFile(file);
  try {
    return await use();
  } finally {
    release();
  }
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
