import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { InputError } from "./problem.ts";

/** A file as it was saved. `name` is what messages call it. */
export interface Source {
  readonly name: string;
  readonly content: Uint8Array | string;
}

export const MAX_FILE_BYTES = 1024 * 1024;

/** The text of a file in any usual encoding, with plain line ends and no byte-order mark. */
export function decode({ name, content }: Source, maxBytes = MAX_FILE_BYTES): string {
  if (isTooLarge(content, maxBytes)) {
    const message = `the file is over the limit of ${maxBytes / MAX_FILE_BYTES} MB`;
    throw new InputError([{ file: name, message, fix: "is it the right file?" }]);
  }
  const text = typeof content === "string" ? content : decodeBytes(content);
  if (text.includes("\0") || text.startsWith("{\\rtf")) {
    throw new InputError([
      { file: name, message: "this is not plain text", fix: "save it as plain text or CSV, in UTF-8" },
    ]);
  }
  return text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
}

function isTooLarge(content: Uint8Array | string, maxBytes: number): boolean {
  if (content.length > maxBytes) return true;
  return typeof content === "string" && new TextEncoder().encode(content).length > maxBytes;
}

/** Given every encoding to choose from, a detector takes a short file's one "Å" for Polish or Chinese. */
const ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "windows-1252"];

/** Not by the built-in `TextDecoder`, which in some Node versions loses the curly quotes of Windows-1252. */
function decodeBytes(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  // The decoder spells it "utf-16le".
  return legacyHookDecode(bytes, encoding?.replace("16-", "16"));
}
