import type { Source } from "../../parsing/source.ts";
import { download } from "../files.ts";
import { erase, isSame, newId, read, readEntries, write } from "./database.ts";
import type { EntryData, StoreEntry } from "./entry.ts";

/** Announces `change` when this tab has written or deleted something, and `copy` when it had to write a copy. */
export const storeEvents = new EventTarget();

/** What the browser would not take. It lasts only as long as the tab. */
export const unsaved = new Set<EntryHandle>();

/** One saved entry, as this tab last read or wrote it. */
export class EntryHandle {
  id: string;
  saved: EntryData;
  private revision: number;
  private queue: Promise<unknown> = Promise.resolve();

  /** Nothing is written until `save`. */
  constructor(saved: EntryData, id = newId(), revision = 0) {
    this.saved = saved;
    this.id = id;
    this.revision = revision;
  }

  static async open(id: string): Promise<EntryHandle | undefined> {
    const pending = [...unsaved].find((handle) => handle.id === id);
    if (pending) return pending;
    const found = await read(id).catch(() => undefined);
    if (!found) return undefined;
    const { id: _id, revision, changed: _changed, ...saved } = found;
    return new EntryHandle(saved, id, revision);
  }

  /** Saves a new entry, unless the very same is there already. */
  static async add(saved: EntryData): Promise<EntryHandle> {
    for (const { id, kind, name, about } of await listEntries()) {
      const same = kind === saved.kind && name === saved.name && about === saved.about && (await EntryHandle.open(id));
      if (same && same.saved.text === saved.text) return same;
    }
    const handle = new EntryHandle(saved);
    await handle.save();
    return handle;
  }

  get entry(): StoreEntry {
    const { text: _text, form: _form, ...label } = this.saved;
    return { ...label, id: this.id, revision: this.revision, changed: Date.now() };
  }

  get source(): Source {
    return { name: this.saved.file, content: this.saved.text };
  }

  /** Whether it is safely in the store afterward. What has not changed is not written, and so disturbs no other tab. */
  save(changes: Partial<EntryData> = {}): Promise<boolean> {
    const before = this.saved;
    const saved = { ...before, ...changes };
    this.saved = saved;
    return this.enqueue(async () => {
      if (this.revision > 0 && !unsaved.has(this) && isSame(before, saved)) return true;
      try {
        // It writes the latest, so that a change never waits behind older ones.
        const { id, revision } = await write(this.id, this.revision, this.saved);
        const isCopy = id !== this.id;
        [this.id, this.revision] = [id, revision];
        unsaved.delete(this);
        if (isCopy) storeEvents.dispatchEvent(new CustomEvent("copy", { detail: saved.name }));
      } catch {
        unsaved.add(this);
      }
      storeEvents.dispatchEvent(new Event("change"));
      return !unsaved.has(this);
    });
  }

  /** Whether another tab has written to it, while this one has nothing of its own to lose. */
  isBehind(): Promise<boolean> {
    return this.enqueue(async () => {
      const there = await read(this.id).catch(() => undefined);
      return there !== undefined && there.revision !== this.revision && !unsaved.has(this);
    });
  }

  download(): void {
    download(this.saved.file, this.saved.text);
  }

  /** Gives up on what could not be saved. */
  abandon(): void {
    unsaved.delete(this);
    storeEvents.dispatchEvent(new Event("change"));
  }

  discard(): Promise<boolean> {
    return this.enqueue(() => deleteEntry({ id: this.id, revision: this.revision }));
  }

  private enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => undefined);
    return result;
  }
}

/** The latest first. */
export async function listEntries(): Promise<StoreEntry[]> {
  const entries = [...(await readEntries().catch(() => [])), ...[...unsaved].map(({ entry }) => entry)];
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()].sort((a, b) => b.changed - a.changed);
}

/** False if another tab has changed it since that revision. Then it stays. */
export async function deleteEntry({ id, revision }: Pick<StoreEntry, "id" | "revision">): Promise<boolean> {
  const isGone = revision === 0 || (await erase(id, revision));
  for (const handle of unsaved) if (handle.id === id) unsaved.delete(handle);
  storeEvents.dispatchEvent(new Event("change"));
  return isGone;
}
