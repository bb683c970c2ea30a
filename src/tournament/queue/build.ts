import { readFileSync } from "node:fs";
import { hashOf } from "../fingerprint.ts";
import { VERSION } from "../package-files.ts";

const RELATIVE_IMPORT = /(?:from |import\()"(\.[^"]+)"/g;

/** The version, and a hash of all the code that a worker runs. Two checkouts may share a version yet play differently. */
export function buildId(): string {
  const sources = new Map([[new URL("../worker.js", import.meta.url).href, ""]]);
  for (const href of sources.keys()) {
    const source = readFileSync(new URL(href), "utf8").replaceAll("\r\n", "\n");
    sources.set(href, source);
    for (const [, path] of source.matchAll(RELATIVE_IMPORT)) {
      const imported = new URL(path, href).href;
      if (!sources.has(imported)) sources.set(imported, "");
    }
  }
  return `${VERSION}+${hashOf(...sources.values()).slice(0, 8)}`;
}
