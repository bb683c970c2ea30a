import type { JSX } from "preact";
import { Button } from "../fields.tsx";
import { EntryHandle } from "../store/handle.ts";
import { isOwn } from "./library.ts";

/** Deletes a file that is the player's own. A shipped one has no such button. */
export function OwnFileButton({ id, what }: { id: string; what: string }): JSX.Element | null {
  async function remove(): Promise<void> {
    const handle = await EntryHandle.open(id);
    if (handle && confirm(`Delete "${handle.saved.name}" for good?`)) await handle.discard();
  }
  return isOwn(id) ? <Button label="Delete" name={`Delete ${what}`} onPress={remove} /> : null;
}
