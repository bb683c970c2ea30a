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
    throw new InputError([{ file: name, message: "this is not plain text", fix: "save it as a text file, in UTF-8" }]);
  }
  return text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
}

function isTooLarge(content: Uint8Array | string, maxBytes: number): boolean {
  if (content.length > maxBytes) return true;
  return typeof content === "string" && new TextEncoder().encode(content).length > maxBytes;
}

function decodeBytes(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes.subarray(marked ? 3 : 0));
  }
}

/** Without a mark, UTF-16 shows in the zero byte that every ASCII character carries. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zeros = [0, 0];
  for (let index = 0; index < bytes.length; index++) if (bytes[index] === 0) zeros[index % 2]++;
  if (Math.max(...zeros) <= bytes.length / 8) return undefined;
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

const WINDOWS_128_TO_159 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** By hand, because some Node versions decode this as Latin-1 and so lose the curly quotes. */
function decodeWindows1252(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => WINDOWS_128_TO_159[byte - 128] ?? String.fromCharCode(byte)).join("");
}
