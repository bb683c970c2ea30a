import { existsSync, readdirSync, statSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { hashOf } from "../fingerprint.ts";
import { readSource } from "../read.ts";

/** A bundled bot may carry its weights. */
const MAX_MODULE_BYTES = 256 * 2 ** 20;

const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*(["'`])([^"'`\n]{1,500})\1/g;
const CODE = /\.[cm]?[jt]s$/i;
const COMPUTED = /\$\{.*\}/;

/** A hash of a bot's file and then, after a plus sign, one of all that it imports. None of its code is run. */
export function botDigest(path: string): string {
  const files = new Set([path]);
  const hashes: string[] = [];
  for (const file of files) {
    const { content } = readSource(file, MAX_MODULE_BYTES);
    hashes.push(hashOf(content));
    if (!CODE.test(file)) continue;
    for (const [, , specifier] of content.toString().matchAll(SPECIFIER)) {
      for (const imported of filesNamed(specifier, resolve(file))) files.add(imported);
    }
  }
  const [own, ...imports] = hashes;
  return imports.length === 0 ? own : `${own}+${hashOf(...imports)}`;
}

/** Whether two digests are of one file, whatever it imported. */
export function isSameFile(one: string, other: string): boolean {
  return one.split("+")[0] === other.split("+")[0];
}

function filesNamed(specifier: string, importer: string): string[] {
  if (isBuiltin(specifier) || specifier === "holmgang") return [];
  if (COMPUTED.test(specifier)) return specifier.startsWith(".") ? filesLike(join(dirname(importer), specifier)) : [];
  try {
    return [createRequire(importer).resolve(specifier)];
  } catch {
    // It was no import, or else loading the bot will say what is missing.
    return [];
  }
}

/** Every module that a path such as `./styles/${name}.mjs` could name. */
function filesLike(template: string): string[] {
  const [before, after] = template.split(COMPUTED);
  const [folder, start] = [dirname(`${before}_`), basename(`${before}_`).slice(0, -1)];
  return (existsSync(folder) ? readdirSync(folder).sort() : [])
    .filter((name) => name.startsWith(start) && (after === "" ? CODE.test(name) : name.endsWith(after)))
    .map((name) => join(folder, name))
    .filter((file) => statSync(file).isFile());
}
