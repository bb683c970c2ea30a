import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { hashOf } from "../files/fingerprint.ts";
import { PACKAGE_ROOT, VERSION } from "../files/package-files.ts";

const RELATIVE_IMPORT = /(?:from |import\()"(\.[^"]+)"/g;

let known: string | undefined;

/** The version, and a hash of all the code that a worker runs. Two checkouts may share a version yet play differently. */
export function buildId(): string {
  known ??= `${VERSION}+${hashOfImports(join(PACKAGE_ROOT, "dist", "tournament", "worker.js"))}`;
  return known;
}

function hashOfImports(entry: string): string {
  const files = new Set([pathToFileURL(entry).href]);
  const sources: string[] = [];
  for (const file of files) {
    const source = readFileSync(new URL(file), "utf8").replaceAll("\r\n", "\n");
    sources.push(source);
    for (const [, path] of source.matchAll(RELATIVE_IMPORT)) files.add(new URL(path, file).href);
  }
  return hashOf(...sources).slice(0, 8);
}
