import { MAX_NESTING } from "./limits.ts";
import { InputError } from "./problem.ts";
import { MAX_FILE_BYTES } from "./source.ts";

/** A file's content with its line numbers. Every value is still text, so a figure named 007 keeps its noughts. */
export type Tree = { readonly line?: number } & (
  | { readonly kind: "empty" }
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "list"; readonly items: readonly Tree[] }
  | { readonly kind: "map"; readonly entries: readonly MapEntry[] }
);

export interface MapEntry {
  readonly key: string;
  readonly line?: number;
  readonly value: Tree;
}

export const TOO_DEEP = `lists and keys are nested more than ${MAX_NESTING} deep`;

export function textTree(text: string, line?: number): Tree {
  return text.trim() === "" ? { kind: "empty", line } : { kind: "text", text, line };
}

/** The tree of a value that is already parsed, such as a part of a game record. It has no line numbers. */
export function treeOf(document: unknown, file: string): Tree {
  let values = 0;
  function convert(value: unknown, depth: number): Tree {
    if (depth > MAX_NESTING) throw new InputError([{ file, message: TOO_DEEP }]);
    if (++values > MAX_FILE_BYTES) throw new InputError([{ file, message: "it holds over a million values" }]);
    if (value === null || value === undefined) return { kind: "empty" };
    if (typeof value !== "object") return textTree(String(value));
    if (Array.isArray(value)) return { kind: "list", items: Array.from(value, (item) => convert(item, depth + 1)) };
    const entries = Object.entries(value).map(([key, inner]) => ({ key, value: convert(inner, depth + 1) }));
    return { kind: "map", entries };
  }
  return convert(document, 0);
}
