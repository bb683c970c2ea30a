import type { GameFormat } from "../games/common/file-format.ts";
import { formatOf, GAMES } from "../games/index.ts";
import { MAX_NAME_LENGTH } from "../parsing/limits.ts";
import type { Fields, Part } from "../parsing/part.ts";
import { oneOf } from "../parsing/spelling.ts";
import { DESCRIPTION, NAME, whole } from "../parsing/values.ts";

export const FILE_VERSION = 1;

/** The keys that every kind of file may have. */
export const HEADER_KEYS = ["version", "ruleset", "name", "description"] as const;

const VERSION = whole(1, Number.MAX_SAFE_INTEGER, `write "version: ${FILE_VERSION}"`);

/** Checks what must be right before the rest of a file can be judged. */
export function readFormat(root: Part): GameFormat {
  const ids = Object.keys(GAMES);
  const addRuleset = `start it with ${oneOf(ids.map((id) => `"ruleset: ${id}"`))}`;
  if (!root.given) root.refuse("the file is empty", addRuleset);
  if (root.tree.kind !== "map") root.refuse('the file is not made of "key: value" lines', addRuleset);
  const versionPart = root.peek("version");
  const version = versionPart.read(VERSION) ?? FILE_VERSION;
  if (version > FILE_VERSION) {
    versionPart.refuse(
      `the file is version ${version}, and this Holmgang reads version ${FILE_VERSION}`,
      "update Holmgang",
    );
  }
  const part = root.peek("ruleset");
  if (!part.given) part.refuse("the file names no ruleset", addRuleset);
  return formatOf(part.word(ids, "ruleset") ?? part.giveUp());
}

/** A file with no `name` is called after itself. */
export function readTitle(fields: Fields<"name" | "description">, file: string): { name: string; description: string } {
  const stem = file.replace(/^.*[\\/]/s, "").replace(/\.(?:ya?ml|json|txt)$/i, "");
  return {
    name: fields.name.read(NAME) ?? NAME.safeParse(stem.slice(0, MAX_NAME_LENGTH)).data ?? "Unnamed",
    description: fields.description.read(DESCRIPTION) ?? "",
  };
}
