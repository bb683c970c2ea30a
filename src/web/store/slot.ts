import { erase, isSame, newId, read, readEntries, write } from "./database.ts";
import type { Saved, StoredItem } from "./entry.ts";

/** Announces `change` when this tab has written or deleted something, and `copy` when it had to write a copy. */
export const news = new EventTarget();

/** What the browser would not take. It lasts only as long as the tab. */
export const unsaved = new Set<Slot>();

/** One tab's hold on one saved thing. */
export class Slot {
  id: string;
  saved: Saved;
  private revision: number;
  private queue: Promise<unknown> = Promise.resolve();

  /** Nothing is written until `save`. */
  constructor(saved: Saved, id = newId(), revision = 0) {
    this.saved = saved;
    this.id = id;
    this.revision = revision;
  }

  static async open(id: string): Promise<Slot | undefined> {
    const held = [...unsaved].find((slot) => slot.id === id);
    if (held) return held;
    const found = await read(id).catch(() => undefined);
    if (!found) return undefined;
    const { id: _id, revision, changed: _changed, ...saved } = found;
    return new Slot(saved, id, revision);
  }

  /** Saves a new thing, unless the very same is there already. */
  static async add(saved: Saved): Promise<Slot> {
    for (const { id, kind, name, about } of await listEntries()) {
      const twin = kind === saved.kind && name === saved.name && about === saved.about && (await Slot.open(id));
      if (twin && twin.saved.text === saved.text) return twin;
    }
    const slot = new Slot(saved);
    await slot.save();
    return slot;
  }

  get entry(): StoredItem {
    const { text: _text, form: _form, ...label } = this.saved;
    return { ...label, id: this.id, revision: this.revision, changed: Date.now() };
  }

  /** Whether it is safely in the store afterward. What has not changed is not written, and so disturbs no other tab. */
  save(changes: Partial<Saved> = {}): Promise<boolean> {
    const before = this.saved;
    const saved = { ...before, ...changes };
    this.saved = saved;
    return this.inTurn(async () => {
      if (this.revision > 0 && !unsaved.has(this) && isSame(before, saved)) return true;
      try {
        const { id, revision } = await write(this.id, this.revision, saved);
        const isCopy = id !== this.id;
        [this.id, this.revision] = [id, revision];
        unsaved.delete(this);
        if (isCopy) news.dispatchEvent(new CustomEvent("copy", { detail: saved.name }));
      } catch {
        unsaved.add(this);
      }
      news.dispatchEvent(new Event("change"));
      return !unsaved.has(this);
    });
  }

  /** Whether another tab has written to it, while this one has nothing of its own to lose. */
  isBehind(): Promise<boolean> {
    return this.inTurn(async () => {
      const there = await read(this.id).catch(() => undefined);
      return there !== undefined && there.revision !== this.revision && !unsaved.has(this);
    });
  }

  /** Gives up on what could not be saved. */
  abandon(): void {
    unsaved.delete(this);
    news.dispatchEvent(new Event("change"));
  }

  discard(): Promise<boolean> {
    return this.inTurn(() => deleteEntry({ id: this.id, revision: this.revision }));
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => undefined);
    return result;
  }
}

/** The latest first. */
export async function listEntries(): Promise<StoredItem[]> {
  const entries = [...(await readEntries().catch(() => [])), ...[...unsaved].map(({ entry }) => entry)];
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()].sort((a, b) => b.changed - a.changed);
}

/** False if another tab has changed it since that revision. Then it stays. */
export async function deleteEntry({ id, revision }: Pick<StoredItem, "id" | "revision">): Promise<boolean> {
  const isGone = revision === 0 || (await erase(id, revision));
  for (const slot of unsaved) if (slot.id === id) unsaved.delete(slot);
  news.dispatchEvent(new Event("change"));
  return isGone;
}
