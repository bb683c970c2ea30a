// Every file but a result log is written through here.
import { randomUUID } from "node:crypto";
import {
  appendFileSync,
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
import { InputError } from "../../parsing/problem.ts";
import { refusal, writing } from "../read.ts";

/** Text in pieces need not fit in memory. */
export type Content = string | Uint8Array | Iterable<string>;

/** Whether the run that claims a file also wrote what is in it now. */
export type IsOwn = (file: string) => boolean;

export const NEVER_OWN: IsOwn = () => false;

/** Refuses a path that cannot be written, or that holds anything but this run's own output. Call it before the work. */
export function claimFile(file: string, isOwn: IsOwn): (content: Content) => void {
  checkFree(file, isOwn);
  withDraft(file, "", () => {});
  return (content) => writeFile(file, content, isOwn);
}

/** Writes a file whole or not at all, and never over another run's. `beforeRename` is shown the finished draft. */
export function writeFile(file: string, content: Content, isOwn: IsOwn, beforeRename?: (draft: string) => void): void {
  withDraft(file, content, (draft, target) => {
    checkFree(file, isOwn);
    beforeRename?.(draft);
    renameSync(draft, target);
  });
}

export function isFree(file: string, isOwn: IsOwn): boolean {
  return writing(file, () => {
    const there = statSync(file, { throwIfNoEntry: false });
    return there === undefined || (there.isFile() && isOwn(file));
  });
}

/** A file that holds just this loses nothing by being replaced. */
export function holding(content: string | Uint8Array): IsOwn {
  return (file) =>
    statSync(file).size === Buffer.byteLength(content) && readFileSync(file).equals(Buffer.from(content));
}

/** Makes a folder, and refuses one that takes no files. */
export function claimFolder(folder: string): void {
  makeFolder(folder);
  writing(folder, () => rmSync(createDraft(folder, "")));
}

/** With `recursive`, Node tries for ever where a folder exists but takes no new ones. */
export function makeFolder(folder: string): void {
  if (!existsSync(dirname(folder))) makeFolder(dirname(folder));
  writing(folder, () => {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) mkdirSync(folder);
  });
}

export function checkFree(file: string, isOwn: IsOwn): void {
  if (isFree(file, isOwn)) return;
  if (statSync(file).isDirectory()) throw refusal("write", file, "EISDIR");
  const message = "this file is already there, and is not this run's to replace";
  throw new InputError([{ file, message, fix: "write to another place, or move or delete the file" }]);
}

function withDraft(file: string, content: Content, use: (draft: string, target: string) => void): void {
  writing(file, () => {
    const there = statSync(file, { throwIfNoEntry: false });
    const target = there ? realpathSync(file) : file;
    const draft = createDraft(dirname(target), content, there?.mode);
    try {
      use(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** Not write-file-atomic, which takes a short write on a full disk for a whole one. */
function createDraft(folder: string, content: Content, mode = 0o666): string {
  const draft = join(folder, `.${randomUUID()}.tmp`);
  const handle = openSync(draft, "wx", mode);
  try {
    const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
    for (const piece of pieces) appendFileSync(handle, piece);
    return draft;
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  } finally {
    closeSync(handle);
  }
}
