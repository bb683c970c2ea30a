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
  const sources = new Map([[pathToFileURL(entry).href, ""]]);
  for (const href of sources.keys()) {
    const source = readFileSync(new URL(href), "utf8").replaceAll("\r\n", "\n");
    sources.set(href, source);
    for (const [, path] of source.matchAll(RELATIVE_IMPORT)) {
      const imported = new URL(path, href).href;
      if (!sources.has(imported)) sources.set(imported, "");
    }
  }
  return hashOf(...sources.values()).slice(0, 8);
}
