import { expect, it } from "vitest";
import { decode } from "../../src/parsing/source.ts";

const WORDS = [
  "Åsa",
  "Þórir",
  "£",
  "½",
  "6”",
  "Björn’s",
  "Ægir",
  "Sigurðr",
  "François",
  "“Red”",
  "–",
  "€5",
  "Œ",
  "Ulf",
];
const FILES = WORDS.flatMap((word) => [`ruleset: feudal\nname: ${word}`, `first,second,result\nUlf,${word},1\n`]);
/** Where Windows-1252 parts from Latin-1. */
const WINDOWS: Record<string, number> = { "€": 0x80, Œ: 0x8c, "’": 0x92, "“": 0x93, "”": 0x94, "–": 0x96 };
const windows1252 = (text: string) => Uint8Array.from(text, (letter) => WINDOWS[letter] ?? letter.charCodeAt(0));

it.each<[string, (text: string) => Uint8Array]>([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16 LE", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16 BE", (text) => Buffer.from(text, "utf16le").swap16()],
  ["UTF-16 LE with a mark", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16 BE with a mark", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["Windows-1252", windows1252],
])("a short file keeps its one accent in %s", (_, encode) => {
  expect(FILES.map((text) => decode({ name: "a", content: encode(text) }))).toEqual(FILES);
});

it("a long file keeps an accent that is its last letter", () => {
  const text = `${"Ulf,Bera,1\n".repeat(30_000)}René`;
  for (const content of [Buffer.from(text), windows1252(text)]) {
    expect(decode({ name: "a", content }).slice(-4)).toBe("René");
  }
});
