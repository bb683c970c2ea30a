import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../fields.tsx";
import { useEvent } from "../use-event.ts";
import { type EntryHandle, storeEvents, unsaved } from "./handle.ts";

/** Says what could not be saved, and what was saved as a copy. */
export function StoreNotices(): JSX.Element {
  const [failed, setFailed] = useState<readonly EntryHandle[]>([]);
  const [copied, setCopied] = useState<string>();
  useEvent(storeEvents, "change", () => setFailed([...unsaved]));
  useEvent(storeEvents, "copy", (event) => setCopied((event as CustomEvent<string>).detail));
  useEvent(window, "beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
  return (
    <>
      {failed.map((handle) => (
        <div key={handle.id} class="problem about" role="alert">
          <p>
            This browser could not save "{handle.saved.name}": its storage is full, or switched off. Download it, or it
            goes when this tab does. Deleting things under Saved makes room.
          </p>
          <Button label="Download it" onPress={() => handle.download()} />
          <Button label="Try again" onPress={() => handle.save()} />
        </div>
      ))}
      {copied !== undefined && (
        <div class="notice about" role="alert">
          <p>"{copied}" was changed in another tab, so this tab goes on with a copy. Both are under Saved.</p>
          <Button label="Close" onPress={() => setCopied(undefined)} />
        </div>
      )}
    </>
  );
}
