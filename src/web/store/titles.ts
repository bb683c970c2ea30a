import { itemsOf, type Library } from "../setup/library.ts";
import type { StoreEntry } from "./entry.ts";

/** A name that tells an entry from the others of its kind. A warband's or a table's is the one in the first screen's lists. */
export function titleOf(entry: StoreEntry, entries: readonly StoreEntry[], library: Library): string {
  const files = entry.kind === "warband" ? library.warbands : library.scenarios;
  const ruleset = files.get(entry.id)?.ruleset;
  const listed = ruleset && new Map(itemsOf(files, ruleset)).get(entry.id);
  if (listed) return listed;
  const older = entries.filter(
    ({ id, kind, name, isCopy }) =>
      id < entry.id && kind === entry.kind && name === entry.name && isCopy === entry.isCopy,
  );
  const marks = [...(entry.isCopy ? ["copy"] : []), ...(older.length > 0 ? [older.length + 1] : [])];
  return marks.length > 0 ? `${entry.name} (${marks.join(", ")})` : entry.name;
}
