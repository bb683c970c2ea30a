import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { piecesOf } from "../read.ts";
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
    const hash = createHash("sha256");
    for (const piece of piecesOf(contentIn)) hash.update(piece);
    return `${this.run} ${hash.digest("hex").slice(0, 16)} ${basename(file)}`;
  }
}
