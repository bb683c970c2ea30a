import { createHash } from "node:crypto";
import { appendFileSync, closeSync, existsSync, openSync, readFileSync, readSync } from "node:fs";
import { basename, join } from "node:path";
import { type Content, type IsOwn, writeFile } from "./claim.ts";

const MANIFEST_NAME = ".holmgang-written";

/** Which run wrote which of a folder's files, for those that a run writes again and that have no room to say so. */
export class Manifest {
  private readonly file: string;
  private readonly run: string;

  constructor(folder: string, run: string) {
    this.file = join(folder, MANIFEST_NAME);
    this.run = run;
  }

  readonly isOwn: IsOwn = (file) =>
    existsSync(this.file) && readFileSync(this.file, "utf8").includes(this.entryFor(file, file));

  /** The entry comes first, so that a run that is killed here still knows both the old file and the new. */
  write(file: string, content: Content): void {
    writeFile(file, content, this.isOwn, (draft) => appendFileSync(this.file, `${this.entryFor(file, draft)}\n`));
  }

  private entryFor(file: string, contentIn: string): string {
    return `${this.run} ${digestOf(contentIn)} ${basename(file)}`;
  }
}

/** A piece at a time, since a long run's table of games need not fit in memory. */
function digestOf(file: string): string {
  const [hash, piece, handle] = [createHash("sha256"), Buffer.alloc(1 << 20), openSync(file, "r")];
  try {
    for (let length = readSync(handle, piece); length > 0; length = readSync(handle, piece)) {
      hash.update(piece.subarray(0, length));
    }
    return hash.digest("hex").slice(0, 16);
  } finally {
    closeSync(handle);
  }
}
