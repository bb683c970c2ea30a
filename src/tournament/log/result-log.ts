import { appendFileSync, closeSync, fstatSync, fsyncSync, ftruncateSync, openSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../formats/problem.ts";
import type { JobResult } from "../../play/job.ts";
import type { Plan } from "../../play/schedule.ts";
import { makeFolder, writing } from "../files.ts";
import type { Scheduler } from "../scheduler.ts";
import { changesBetween } from "./changes.ts";
import { makeHeader, parseHeader } from "./header.ts";
import { makeLine } from "./line.ts";
import { lockFolder } from "./lock.ts";
import { type LogVisitor, visitLog } from "./reader.ts";

const LOG_NAME = "games.jsonl";

const ELSEWHERE = "choose another folder";

interface ResultLog {
  append(results: readonly JobResult[]): void;
  close(): void;
}

/** Locks a folder and opens its log for more games, after handing those already there to the scheduler. */
export function openLog(folder: string, plan: Plan, scheduler: Scheduler): ResultLog {
  const file = join(folder, LOG_NAME);
  makeFolder(folder);
  const unlock = writing(folder, () => lockFolder(folder));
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
  const header = makeHeader(plan);
  let hasHeader = false;
  const visitor: LogVisitor = {
    header(logged) {
      hasHeader = true;
      const changes = changesBetween(logged, parseHeader(JSON.parse(header), file, ELSEWHERE));
      if (changes.length === 0) return;
      const message = `this run was begun with other inputs: ${changes.join("; ")}`;
      throw new InputError([{ file, line: 1, message, fix: `change back, or ${ELSEWHERE}` }]);
    },
    game: ({ id, ending }) => scheduler.add(id, ending),
  };
  const { tornAt, isUnended } = visitLog(handle, file, visitor, ELSEWHERE);
  if (tornAt !== undefined) ftruncateSync(handle, tornAt);
  if (isUnended) appendFileSync(handle, "\n");
  if (!hasHeader) appendFileSync(handle, `${header}\n`);
}
