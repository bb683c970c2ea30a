import type { JSX } from "preact";
import type { Source } from "../parsing/source.ts";

export function FileButton({ label, onOpen }: { label: string; onOpen: (source: Source) => void }): JSX.Element {
  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (file) onOpen({ name: file.name, content: new Uint8Array(await file.arrayBuffer()) });
    // So that the same file can be opened again once it has been mended.
    input.value = "";
  }
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" onChange={({ currentTarget }) => open(currentTarget)} />
    </label>
  );
}
