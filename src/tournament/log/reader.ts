import { isUtf8 } from "node:buffer";
import { piecesOf, reading } from "../../files/read.ts";
import { InputError } from "../../parsing/problem.ts";
import { type Header, LOG_FORMAT, parseHeader } from "./header.ts";
import { type LoggedGame, parseLine } from "./line.ts";

type OnGame = (game: LoggedGame) => void;

interface LogRead {
  /** Left out, the log has yet to get one. */
  readonly header?: Header;
  /** Where a last line that was half written begins. */
  readonly tornAt?: number;
  /** The last line is whole, but for its line end. */
  readonly isUnended?: boolean;
}

const NEWLINE = 0x0a;
const OPENING = Buffer.from(`{"format":"${LOG_FORMAT}"`);

export function isLog(file: string): boolean {
  return reading(file, () => {
    const [start] = piecesOf(file, 64);
    return /\.jsonl$/i.test(file) || start?.includes(OPENING) === true;
  });
}

/** Reads a log, or without `onGame` only its header. `otherwise` is what to do about a file that is no log of ours. */
export function readLog(file: string, onGame?: OnGame, otherwise = "name the games.jsonl that --out wrote"): LogRead {
  return reading(file, () => visitLog(file, onGame, otherwise));
}

function visitLog(file: string, onGame: OnGame | undefined, otherwise: string): LogRead {
  let header: Header | undefined;
  let line = 0;
  for (const { bytes, start, ended } of linesOf(file)) {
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
    if (value === undefined && !ended && (header || beginsLikeLog(bytes))) return { header, tornAt: start };
    if (header) {
      const game = parseLine(header, value);
      if (typeof game === "string") {
        throw new InputError([
          { file, line, message: game, fix: "delete the line; a resumed run plays its game again" },
        ]);
      }
      onGame?.(game);
    } else {
      if (bytes.includes(0) || !isUtf8(bytes))
        throw new InputError([{ file, message: "this is not UTF-8 text", fix: "save it as UTF-8" }]);
      header = parseHeader(value, file, otherwise);
      if (!onGame) return { header };
    }
    if (!ended) return { header, isUnended: true };
  }
  return { header };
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

/** A file's lines with their offsets. */
function* linesOf(file: string): Generator<{ bytes: Buffer; start: number; ended: boolean }> {
  let rest = Buffer.alloc(0);
  let start = 0;
  for (const piece of piecesOf(file)) {
    rest = Buffer.concat([rest, piece]);
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      yield { bytes: rest.subarray(0, end), start, ended: true };
      start += end + 1;
      rest = rest.subarray(end + 1);
    }
  }
  if (rest.length > 0) yield { bytes: rest, start, ended: false };
}
