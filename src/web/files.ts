import type { Source } from "../parsing/source.ts";

export async function sourceOf(file: File): Promise<Source> {
  return { name: file.name, content: new Uint8Array(await file.arrayBuffer()) };
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
