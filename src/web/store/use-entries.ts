import { useEffect, useState } from "preact/hooks";
import { useEvent } from "../use-event.ts";
import type { StoreEntry } from "./entry.ts";
import { listEntries, storeEvents } from "./handle.ts";

/** All that is saved, the latest first. It is read again after each change, and on coming back from another tab. */
export function useEntries(): readonly StoreEntry[] | undefined {
  const [entries, setEntries] = useState<readonly StoreEntry[]>();
  const refresh = (): void => void listEntries().then(setEntries);
  useEffect(refresh, []);
  useEvent(storeEvents, "change", refresh);
  useEvent(window, "focus", refresh);
  return entries;
}
