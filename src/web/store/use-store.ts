import { useEffect, useState } from "preact/hooks";
import type { StoredItem } from "./entry.ts";
import { listEntries, news } from "./slot.ts";

export function useEvent(target: EventTarget, type: string, listener: (event: Event) => void): void {
  useEffect(() => {
    target.addEventListener(type, listener);
    return () => target.removeEventListener(type, listener);
  });
}

/** All that is saved, the latest first. It is read again after each change, and on coming back from another tab. */
export function useEntries(): readonly StoredItem[] | undefined {
  const [entries, setEntries] = useState<readonly StoredItem[]>();
  useEffect(() => {
    const refresh = (): void => void listEntries().then(setEntries);
    const listening = new AbortController();
    news.addEventListener("change", refresh, listening);
    addEventListener("focus", refresh, listening);
    refresh();
    return () => listening.abort();
  }, []);
  return entries;
}
