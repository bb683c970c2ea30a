import { appendFileSync, closeSync, fsyncSync, ftruncateSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../formats/problem.ts";
import { makeFolder, writing } from "./files.ts";
import type { JobResult } from "./job.ts";
import { lockFolder } from "./lock.ts";
import { checkHeader, makeHeader } from "./log-header.ts";
import { makeLine, parseLine } from "./log-line.ts";
import type { Plan } from "./schedule.ts";
import type { Scoresheet } from "./scoresheet.ts";

interface ResultLog {
  append(results: readonly JobResult[]): void;
  close(): void;
}

const NEWLINE = 0x0a;

/** Locks a folder and opens its log for more games, after entering those already there on the scoresheet. */
export function openLog(folder: string, plan: Plan, sheet: Pick<Scoresheet, "add">): ResultLog {
  const file = join(folder, "games.jsonl");
  makeFolder(folder);
  const unlock = writing(folder, () => lockFolder(folder));
  let handle: number | undefined;
  try {
    const opened = writing(file, () => openSync(file, "a+"));
    handle = opened;
    writing(file, () => resume(opened, file, plan, sheet));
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
function resume(handle: number, file: string, plan: Plan, sheet: Pick<Scoresheet, "add">): void {
  const header = makeHeader(plan);
  let hasHeader = false;
  let line = 0;
  for (const { bytes, start, ended } of linesOf(handle)) {
    line++;
    // Trimming also drops a byte-order mark and Windows line ends.
    const text = bytes.toString().trim();
    if (text === "" && ended) continue;
    const value = parseJson(text);
    // A file that does not begin like this run's log may be something else of the user's.
    if (value === undefined && !ended && (hasHeader || bytes.equals(Buffer.from(header).subarray(0, bytes.length)))) {
      ftruncateSync(handle, start);
      break;
    }
    if (hasHeader) {
      const game = parseLine(plan, value);
      if (typeof game === "string") {
        throw new InputError([{ file, line, message: game, fix: "delete the line, and its game is played again" }]);
      }
      sheet.add(game.id, game.ending);
    } else {
      if (bytes.includes(0))
        throw new InputError([{ file, message: "this is not UTF-8 text", fix: "save it as UTF-8" }]);
      checkHeader(value, plan, file);
      hasHeader = true;
    }
    if (!ended) appendFileSync(handle, "\n");
  }
  if (!hasHeader) appendFileSync(handle, `${header}\n`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A file's lines with their offsets, a piece at a time, since a long run's log need not fit in memory. */
function* linesOf(handle: number): Generator<{ bytes: Buffer; start: number; ended: boolean }> {
  const piece = Buffer.alloc(1 << 20);
  let rest = Buffer.alloc(0);
  let start = 0;
  for (;;) {
    const length = readSync(handle, piece, 0, piece.length, start + rest.length);
    if (length === 0) break;
    rest = Buffer.concat([rest, piece.subarray(0, length)]);
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      yield { bytes: rest.subarray(0, end), start, ended: true };
      start += end + 1;
      rest = rest.subarray(end + 1);
    }
  }
  if (rest.length > 0) yield { bytes: rest, start, ended: false };
}
