import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "../files.ts";
import { news, type Slot, unsaved } from "./slot.ts";

/** Says what could not be saved, and what was saved as a copy. */
export function StoreNotices(): JSX.Element {
  const [failed, setFailed] = useState<readonly Slot[]>([]);
  const [copied, setCopied] = useState<string>();
  useEffect(() => {
    const listening = new AbortController();
    news.addEventListener("change", () => setFailed([...unsaved]), listening);
    news.addEventListener("copy", (event) => setCopied((event as CustomEvent<string>).detail), listening);
    addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault(), listening);
    return () => listening.abort();
  }, []);
  return (
    <>
      {failed.map((slot) => (
        <div key={slot.id} class="problem about" role="alert">
          <p>
            This browser could not save "{slot.saved.name}": its storage is full, or switched off. Download it, or it
            goes when this tab does. Deleting things under Saved makes room.
          </p>
          <button type="button" onClick={() => download(slot.saved.file, slot.saved.text)}>
            Download it
          </button>
          <button type="button" onClick={() => slot.save()}>
            Try again
          </button>
        </div>
      ))}
      {copied !== undefined && (
        <div class="notice about" role="alert">
          <p>"{copied}" was changed in another tab, so this tab goes on with a copy. Both are under Saved.</p>
          <button type="button" onClick={() => setCopied(undefined)}>
            Close
          </button>
        </div>
      )}
    </>
  );
}
