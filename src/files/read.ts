import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { InputError } from "../parsing/problem.ts";
import { MAX_FILE_BYTES, type Source } from "../parsing/source.ts";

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

export function refusal(verb: string, file: string, code: string): InputError {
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

/** A file's bytes a piece at a time, since a long run's files need not fit in memory. Each piece overwrites the last. */
export function* piecesOf(file: string, size = 2 ** 20): Generator<Buffer> {
  const [piece, handle] = [Buffer.alloc(size), openSync(file, "r")];
  try {
    for (let length = readSync(handle, piece); length > 0; length = readSync(handle, piece)) {
      yield piece.subarray(0, length);
    }
  } finally {
    closeSync(handle);
  }
}
