import { appendFileSync, closeSync, fstatSync, fsyncSync, ftruncateSync, openSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { makeFolder } from "../../files/output/claim.ts";
import { lockFile } from "../../files/output/lock.ts";
import { writing } from "../../files/read.ts";
import { InputError } from "../../parsing/problem.ts";
import type { JobResult } from "../../play/job.ts";
import type { Plan } from "../../play/schedule.ts";
import type { Scheduler } from "../scheduler.ts";
import { changesBetween, isSameEngine } from "./changes.ts";
import { headerOf, makeHeader } from "./header.ts";
import { makeLine } from "./line.ts";
import { readLog } from "./reader.ts";

const LOG_NAME = "games.jsonl";

const ELSEWHERE = "choose another folder";

interface ResultLog {
  append(results: readonly JobResult[]): void;
  close(): void;
}

/** Refuses a folder whose log is another run's. That is the best reason to give, so it is looked for before any other. */
export function checkResumable(folder: string, plan: Plan): void {
  const file = join(folder, LOG_NAME);
  if (!writing(file, () => statSync(file, { throwIfNoEntry: false }))?.isFile()) return;
  const logged = readLog(file, undefined, ELSEWHERE).header;
  if (!logged) return;
  const header = headerOf(plan);
  if (!isSameEngine(logged, header)) {
    const message = `its games were played by another build of Holmgang (${logged.engine ?? logged.holmgang}), so this one (${header.engine}) cannot add to them`;
    const fix = `rate them with: holmgang rate ${shellWord(file)} --out ${shellWord(dirname(file))}; for new games, ${ELSEWHERE}`;
    throw new InputError([{ file, line: 1, message, fix }]);
  }
  const changes = changesBetween(logged, header);
  if (changes.length === 0) return;
  const message = `this run was begun with other inputs: ${changes.join("; ")}`;
  throw new InputError([{ file, line: 1, message, fix: `change back, or ${ELSEWHERE}` }]);
}

function shellWord(path: string): string {
  return /^[\w./\\:-]+$/.test(path) ? path : `"${path}"`;
}

/** Locks a folder's log and opens it for more games, after handing those already there to the scheduler. */
export function openLog(folder: string, plan: Plan, scheduler: Scheduler): ResultLog {
  const file = join(folder, LOG_NAME);
  makeFolder(folder);
  const unlock = lockFile(file);
  let handle: number | undefined;
  try {
    const opened = writing(file, () => openSync(file, "a+"));
    handle = opened;
    writing(file, () => resume(opened, file, plan, scheduler));
    return {
      append(results) {
        const lines = results.map((result) => `${makeLine(plan, result)}\n`);
        writing(file, () => appendFileSync(opened, lines.join("")));
      },
      close() {
        try {
          writing(file, () => fsyncSync(opened));
        } finally {
          closeSync(opened);
          unlock();
        }
      },
    };
  } catch (error) {
    if (handle !== undefined) closeSync(handle);
    unlock();
    throw error;
  }
}

/** Reads the log and leaves it ready for a new line. All that is ever cut is a last line that was half written. */
function resume(handle: number, file: string, plan: Plan, scheduler: Scheduler): void {
  if (!fstatSync(handle).isFile()) throw new InputError([{ file, message: "it is not a plain file", fix: ELSEWHERE }]);
  // Again, since another run may have begun the log before this one had the lock.
  checkResumable(dirname(file), plan);
  const { header, tornAt, isUnended } = readLog(file, ({ id, ending }) => scheduler.add(id, ending), ELSEWHERE);
  if (tornAt !== undefined) ftruncateSync(handle, tornAt);
  if (isUnended) appendFileSync(handle, "\n");
  if (!header) appendFileSync(handle, `${makeHeader(plan)}\n`);
}
