import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { GAMES } from "../src/games/index.ts";

const RULE_ID = /[a-z]+\.[a-z]+(?:-[a-z]+)*/g;
const FIRST_CELL = new RegExp(`^\\| \`(${RULE_ID.source})\` \\|`, "gm");
const QUOTED_ID = new RegExp(`"(${RULE_ID.source})"`, "g");
/** The first argument of `it(...)` or of `it.each(...)(...)`. */
const TITLE = /(?:\bit|\))\(\s*"([^"]*)"/g;

function read(path: string): string {
  return readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
}

function readAll(folder: string, ending: string): string {
  const files = readdirSync(new URL(`../${folder}`, import.meta.url), { recursive: true, encoding: "utf8" });
  return files
    .filter((file) => file.endsWith(ending))
    .map((file) => read(`${folder}/${file}`))
    .join("\n");
}

function captured(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, capture]) => capture);
}

describe.each(Object.keys(GAMES))("the rule page of %s", (game) => {
  const documented = captured(read(`docs/${game}.md`), FIRST_CELL).filter((cell) => !cell.endsWith(".ts"));

  it("has a test, with its id in the title, for every rule", () => {
    const titles = captured(readAll(`tests/${game}`, ".test.ts"), TITLE);
    const tested = titles.flatMap((title) => title.match(RULE_ID) ?? []);
    expect(documented).not.toEqual([]);
    expect(documented.filter((id) => !tested.includes(id))).toEqual([]);
  });

  it("has every rule that the engine can cite", () => {
    const cited = new Set(captured(readAll(`src/games/${game}/rules`, ".ts"), QUOTED_ID));
    expect([...cited].filter((id) => !documented.includes(id))).toEqual([]);
  });
});
