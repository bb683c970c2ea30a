import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { reading } from "../../files/read.ts";
import { InputError } from "../../parsing/problem.ts";
import { type Header, LOG_FORMAT, parseHeader } from "./header.ts";
import { type LoggedGame, parseLine } from "./line.ts";

export interface LogVisitor {
  header(header: Header): void;
  /** Without this, reading stops after the header. */
  game?(game: LoggedGame): void;
}

interface LogEnd {
  /** Where a last line that was half written begins. */
  readonly tornAt?: number;
  /** The last line is whole, but for its line end. */
  readonly isUnended?: boolean;
}

const NEWLINE = 0x0a;
const OPENING = Buffer.from(`{"format":"${LOG_FORMAT}"`);

export function isLog(file: string): boolean {
  const start = Buffer.alloc(64);
  withHandle(file, (handle) => readSync(handle, start));
  return /\.jsonl$/i.test(file) || start.includes(OPENING);
}

/** Goes through a log without changing it. */
export function readLog(file: string, visitor: LogVisitor): LogEnd {
  return withHandle(file, (handle) => visitLog(handle, file, visitor, "name the games.jsonl that --out wrote"));
}

/** Nothing, for a log that has yet to get its header. */
export function readHeader(file: string, otherwise: string): Header | undefined {
  return withHandle(file, (handle) => {
    let found: Header | undefined;
    visitLog(handle, file, { header: (header) => (found = header) }, otherwise);
    return found;
  });
}

function withHandle<T>(file: string, read: (handle: number) => T): T {
  return reading(file, () => {
    const handle = openSync(file, "r");
    try {
      return read(handle);
    } finally {
      closeSync(handle);
    }
  });
}

/** `otherwise` is what to do about a file that is no log of ours. */
export function visitLog(handle: number, file: string, visitor: LogVisitor, otherwise: string): LogEnd {
  let header: Header | undefined;
  let line = 0;
  for (const { bytes, start, ended } of linesOf(handle)) {
    line++;
    // Trimming also drops a byte-order mark and Windows line ends.
    const text = bytes.toString().trim();
    if (text === "" && ended) continue;
    if (text.includes("\r")) {
      throw new InputError([
        { file, line, message: "its lines end in CR alone", fix: "save it with LF or CRLF line ends" },
      ]);
    }
    const value = parseJson(text);
    // A file that does not begin like a log may be something else of the user's.
    if (value === undefined && !ended && (header || beginsLikeLog(bytes))) return { tornAt: start };
    if (header) {
      const game = parseLine(header, value);
      if (typeof game === "string") {
        throw new InputError([
          { file, line, message: game, fix: "delete the line; a resumed run plays its game again" },
        ]);
      }
      visitor.game?.(game);
    } else {
      if (bytes.includes(0) || !isUtf8(bytes))
        throw new InputError([{ file, message: "this is not UTF-8 text", fix: "save it as UTF-8" }]);
      header = parseHeader(value, file, otherwise);
      visitor.header(header);
      if (!visitor.game) return {};
    }
    if (!ended) return { isUnended: true };
  }
  return {};
}

function beginsLikeLog(bytes: Buffer): boolean {
  const length = Math.min(bytes.length, OPENING.length);
  return bytes.subarray(0, length).equals(OPENING.subarray(0, length));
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
