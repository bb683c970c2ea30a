// The browser's IndexedDB, which all tabs share. Each function is one transaction.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { EntryContent, EntryData, StoreEntry } from "./entry.ts";

/** Contents are kept apart, so that a list need not load them. */
interface Schema extends DBSchema {
  entries: { key: string; value: StoreEntry };
  contents: { key: string; value: EntryContent };
}

const BOTH = ["entries", "contents"] as const;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB<Schema>("holmgang", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("entries", { keyPath: "id" });
      fresh.createObjectStore("contents");
    },
    // A newer board in another tab is waiting to upgrade it.
    blocking: () => void connection?.then((open) => open.close()).then(forget),
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

/** Ids sort in the order that they were made. */
export function newId(): string {
  return `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

export function isSame(one: EntryContent, other: EntryContent): boolean {
  return one.text === other.text && JSON.stringify(one.form) === JSON.stringify(other.form);
}

export async function readEntries(): Promise<StoreEntry[]> {
  return (await database()).getAll("entries");
}

export async function read(id: string): Promise<(StoreEntry & EntryContent) | undefined> {
  const transaction = (await database()).transaction(BOTH);
  const [entry, content] = await Promise.all([
    transaction.objectStore("entries").get(id),
    transaction.objectStore("contents").get(id),
  ]);
  return entry && content && { ...entry, ...content };
}

/** Writes over the revision that the caller read. If another is there by now, it writes under a new id. */
export async function write(id: string, revision: number, saved: EntryData): Promise<StoreEntry> {
  const transaction = (await database()).transaction(BOTH, "readwrite", { durability: "strict" });
  const [entries, contents] = [transaction.objectStore("entries"), transaction.objectStore("contents")];
  async function put(): Promise<StoreEntry> {
    const there = await entries.get(id);
    const isStale = there !== undefined && there.revision !== revision;
    const theirs = isStale && (await contents.get(id));
    if (there && theirs && isSame(theirs, saved)) return there;
    const { text, form, ...label } = saved;
    const changed = Date.now();
    const isCopy = isStale || there?.isCopy;
    // The clock keeps a revision from coming round again after a deletion.
    const entry = { ...label, id: isStale ? newId() : id, revision: Math.max(revision + 1, changed), changed, isCopy };
    await contents.put({ text, form }, entry.id);
    await entries.put(entry);
    return entry;
  }
  const [entry] = await Promise.all([put(), transaction.done]);
  return entry;
}

/** False if another revision is there by now, which is left. */
export async function erase(id: string, revision: number): Promise<boolean> {
  const transaction = (await database()).transaction(BOTH, "readwrite");
  const there = await transaction.objectStore("entries").get(id);
  if (there && there.revision !== revision) return false;
  await Promise.all([...BOTH.map((name) => transaction.objectStore(name).delete(id)), transaction.done]);
  return true;
}
