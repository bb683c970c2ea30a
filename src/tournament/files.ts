import { randomUUID } from "node:crypto";
import {
  appendFileSync,
  type BigIntStats,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../formats/problem.ts";
import { MAX_FILE_BYTES, type Source } from "../formats/source.ts";

const CAUSES: Readonly<Record<string, readonly [cause: string, fix: string]>> = {
  ENOENT: ["there is no such file or folder", "check the path"],
  ENOTDIR: ["part of the path is a file, not a folder", "check the path"],
  EEXIST: ["it is a file, not a folder", "name a folder"],
  EISDIR: ["it is a folder, not a file", "name a file"],
  EACCES: ["permission is denied", "change its permissions, or use another place"],
  EPERM: ["permission is denied", "change its permissions, or use another place"],
  EROFS: ["the disk is read-only", "use another place"],
  ENOSPC: ["the disk is full", "make room, then run the same command again"],
  EDQUOT: ["the disk is full", "make room, then run the same command again"],
  EFBIG: ["the file is as large as the system allows", "raise the limit, then run the same command again"],
  ENAMETOOLONG: ["the name is too long", "check the path"],
};

function refusal(verb: string, file: string, code: string): InputError {
  const [cause, fix] = CAUSES[code] ?? [`the system answered ${code}`, "check the path and the disk"];
  return new InputError([{ file, message: `cannot ${verb} it: ${cause}`, fix }]);
}

function attempt<T>(verb: string, file: string, act: () => T): T {
  try {
    return act();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw code !== undefined && syscall !== undefined ? refusal(verb, file, code) : error;
  }
}

/** Does something that writes to a path, and puts the system's refusal in a user's words. */
export function writing<T>(path: string, act: () => T): T {
  return attempt("write", path, act);
}

/** Does something that reads a plain file, likewise. */
export function reading<T>(file: string, act: (size: number) => T): T {
  return attempt("read", file, () => {
    const stats = statSync(file);
    if (stats.isDirectory()) throw refusal("read", file, "EISDIR");
    // A pipe or a device has no size to check, and may never end.
    if (!stats.isFile()) throw new InputError([{ file, message: "it is not a plain file", fix: "save it as one" }]);
    return act(stats.size);
  });
}

export function readSource(file: string, maxBytes = MAX_FILE_BYTES): Source {
  return reading(file, (size) => {
    if (size > maxBytes) {
      const message = `the file is over the limit of ${Math.round(maxBytes / 2 ** 20)} MB`;
      throw new InputError([{ file, message, fix: "check that it is the right file" }]);
    }
    return { name: file, content: readFileSync(file) };
  });
}

/** With `recursive`, Node tries for ever where a folder exists but takes no new ones. */
export function makeFolder(folder: string): void {
  if (!existsSync(dirname(folder))) makeFolder(dirname(folder));
  writing(folder, () => {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) mkdirSync(folder);
  });
}

/** Writes a file whole or not at all, and never over one of `inputs`. Text in pieces need not fit in memory. */
export function writeOutput(
  file: string,
  content: string | Uint8Array | Iterable<string>,
  inputs: readonly string[],
): void {
  writing(file, () => {
    const target = checkOutput(file, inputs);
    replace(
      target ? realpathSync(file) : file,
      typeof content === "string" || content instanceof Uint8Array ? [content] : content,
      target?.mode,
    );
  });
}

/** Refuses a path that could not be written to, as a long job should before it starts. Gives what is there now. */
export function checkOutput(file: string, inputs: readonly string[]): BigIntStats | undefined {
  return writing(file, () => {
    const target = statSync(file, { throwIfNoEntry: false, bigint: true });
    if (target?.isDirectory()) throw refusal("write", file, "EISDIR");
    const isTarget = (input: string): boolean => {
      const stats = statSync(input, { throwIfNoEntry: false, bigint: true });
      return stats?.dev === target?.dev && stats?.ino === target?.ino;
    };
    // An atomic write replaces what is there, which must not happen to a device or a pipe.
    if (target && (!target.isFile() || inputs.some(isTarget))) {
      const message = target.isFile() ? "this is also an input, and would be overwritten" : "it is not a plain file";
      throw new InputError([{ file, message, fix: "give the output another name" }]);
    }
    return target;
  });
}

/** Not write-file-atomic, which takes a short write on a full disk for a whole one. */
function replace(file: string, pieces: Iterable<string | Uint8Array>, mode = 0o666n): void {
  const draft = join(dirname(file), `.${randomUUID()}.tmp`);
  const handle = openSync(draft, "wx", Number(mode));
  try {
    try {
      for (const piece of pieces) appendFileSync(handle, piece);
    } finally {
      closeSync(handle);
    }
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
