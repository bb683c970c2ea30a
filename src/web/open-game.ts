// The worker holds one game at a time. This knows where that game is saved, so that it is never saved over another.

import type { EntryData } from "./store/entry.ts";
import type { EntryHandle } from "./store/handle.ts";
import { worker } from "./worker-client.ts";

let current: EntryHandle | undefined;

export function openGameHandle(): EntryHandle | undefined {
  return current;
}

/** The worker has just opened the game in this entry, and would save it as `saved`. */
export function setOpenGame(handle: EntryHandle, saved: EntryData = handle.saved): void {
  // Opening a game must not count as a change, though it may now be written a little differently.
  handle.saved = { ...handle.saved, ...saved };
  current = handle;
}

export async function saveGame(handle = current): Promise<void> {
  if (handle) await handle.save(await worker.saved());
}

export async function closeGame(): Promise<void> {
  const handle = current;
  current = undefined;
  await saveGame(handle);
}
