import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { identify } from "../formats/kind.ts";
import { moduleOf } from "../games/index.ts";
import { InputError, nearestWord } from "../parsing/problem.ts";
import type { Source } from "../parsing/source.ts";
import { PACKAGE_ROOT } from "./package-files.ts";
import { readSource } from "./read.ts";

export type Kind = "scenario" | "warband";

export const DEFAULT_AGENT = "scripted";

const EXTENSION = ".yaml";

/** The ids of the shipped files of one kind, in order. */
export function shippedIds(kind: Kind, ruleset?: string): string[] {
  const ids = readdirSync(join(PACKAGE_ROOT, `${kind}s`))
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => basename(name, EXTENSION))
    .sort();
  return ruleset === undefined ? ids : ids.filter((id) => identify(readShipped(kind, id)).ruleset === ruleset);
}

/** The one scenario, or the one warband, that a game is played with if none is named. */
export function usualIds(kind: Kind, ruleset: string): string[] {
  return [moduleOf(ruleset).defaults[kind]];
}

function readShipped(kind: Kind, id: string): Source {
  return readSource(join(PACKAGE_ROOT, `${kind}s`, id + EXTENSION));
}

function idOf(name: string): string {
  return name.toLowerCase().replace(/[\s_]+/g, "-");
}

/** Which of these kinds has a shipped file of this name, if any has. */
export function shippedAs(name: string, ...kinds: readonly Kind[]): Kind | undefined {
  return kinds.find((kind) => shippedIds(kind).includes(idOf(name)));
}

/** Reads what a user named: a shipped id of one of these kinds, or else a file. */
export function findSource(name: string, ...kinds: readonly Kind[]): Source {
  const id = idOf(name);
  const kind = shippedAs(name, ...kinds);
  if (kind) return readShipped(kind, id);
  if (existsSync(name) || /[./\\]/.test(name)) return readSource(name);
  const guess = existsSync(name + EXTENSION)
    ? name + EXTENSION
    : nearestWord(
        id,
        kinds.flatMap((each) => shippedIds(each)),
      );
  const fix = `${guess === undefined ? "" : `did you mean "${guess}"? `}"holmgang list" shows what is shipped`;
  throw new InputError([{ message: `"${name}" is neither a shipped ${kinds.join(" or ")} nor a file`, fix }]);
}
