import type { Part } from "../../../parsing/part.ts";
import { quoted } from "../../../parsing/problem.ts";
import { readNewId } from "../../../parsing/section.ts";
import { guessWord, matchWord } from "../../../parsing/spelling.ts";
import { idFor } from "./names.ts";

const MAX_ENTRIES = 100;

/** A section of named things that a rules file may change and add to: troops, weapons or lists. */
interface Catalogue<Value> {
  readonly noun: string;
  readonly example: string;
  readonly stock: Readonly<Record<string, Value>>;
  /** Names that mean something else. */
  readonly reserved: readonly string[];
  /** The keys that a new entry must state, unless it is `like` another. */
  readonly needs: readonly string[];
  /** `start` is what the entry changes; undefined for one made from nothing. */
  read(entry: Part, start: Value | undefined, id: string): Value;
}

export function readCatalogue<Value>(part: Part, catalogue: Catalogue<Value>): Record<string, Value> {
  const { noun } = catalogue;
  if (part.given && part.tree.kind !== "map") part.unfit(`write each ${noun} like "${catalogue.example}"`);
  const values = new Map(Object.entries(catalogue.stock));
  const seen = new Set<string>();
  for (const entry of part.entries()) {
    const known = [...values.keys()];
    const id = idFor(entry.label, known) ?? readNewEntry(entry, catalogue);
    if (id === undefined) continue;
    if (seen.has(id)) entry.fault(`the ${noun} ${id} is given twice`, "remove one");
    seen.add(id);
    const like = entry.peek("like");
    const base = idFor(like.text ?? "", known) ?? like.word(known, noun);
    values.set(id, catalogue.read(entry, values.get(base ?? id), id));
    if (values.size > MAX_ENTRIES) entry.refuse(`there are more than ${MAX_ENTRIES} ${noun}s`, "remove some");
  }
  return Object.fromEntries(values);
}

function readNewEntry<Value>(entry: Part, { noun, stock, reserved, needs }: Catalogue<Value>): string | undefined {
  const { label } = entry;
  const missing = entry.peek("like").given ? [] : needs.filter((key) => !entry.peek(key).given);
  if (missing.length > 0) {
    const guess = guessWord(label, Object.keys(stock));
    const hint = guess === undefined ? "" : `did you mean "${guess}"? If not, `;
    const fix = `${hint}a new ${noun} needs "like: ${Object.keys(stock)[1]}", or else ${missing.join(", ")}`;
    return entry.fault(`unknown ${noun} ${quoted(label)}`, fix);
  }
  const id = readNewId(entry, noun);
  if (id === undefined) return undefined;
  // Punctuation is lost from an id, which may leave it the same as another.
  if (idFor(id, reserved) === undefined && matchWord(id, Object.keys(stock)) === undefined) return id;
  return entry.fault(`a ${noun} cannot be called ${quoted(label)}`, "that name is taken; choose another");
}
