import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { botDigest } from "../../src/files/input/bot-digest.ts";
import { claimFile, holding, NEVER_OWN } from "../../src/files/output/claim.ts";
import { lockFile } from "../../src/files/output/lock.ts";
import { Manifest } from "../../src/files/output/manifest.ts";
import { claimPage } from "../../src/files/output/page.ts";
import { saveTogether } from "../../src/files/output/series.ts";
import { scratchFolder } from "./support.ts";

const TAKEN = "is not this run's to replace";

function folderWith(files: Record<string, string> = {}) {
  const folder = scratchFolder();
  const path = (name: string) => join(folder, name);
  for (const [name, text] of Object.entries(files)) writeFileSync(path(name), text);
  return { folder, path, read: (name: string) => readFileSync(path(name), "utf8") };
}

describe("a claimed file", () => {
  it("is not written over a file that came while the work was done", () => {
    const { folder, path, read } = folderWith();
    const write = claimFile(path("a"), NEVER_OWN);
    expect(readdirSync(folder)).toEqual([]);
    writeFileSync(path("a"), "mine");
    expect(() => write("theirs")).toThrow(TAKEN);
    expect([read("a"), readdirSync(folder)]).toEqual(["mine", ["a"]]);
  });

  it("is written through a link", () => {
    const { path, read } = folderWith({ real: "old" });
    symlinkSync(path("real"), path("link"));
    claimFile(path("link"), holding("old"))("new");
    expect(read("real")).toBe("new");
  });
});

describe("a page", () => {
  it("is drawn again from the same source, but not from another, nor once it has been edited", () => {
    const { path, read } = folderWith();
    for (const markup of ["<svg>1</svg>", "<svg>2</svg>"]) claimPage(path("map.svg"), path("a.yaml"))(markup);
    expect(read("map.svg")).toContain("<svg>2</svg>");
    expect(() => claimPage(path("map.svg"), path("b.yaml"))).toThrow(TAKEN);
    expect(() => claimPage(path("map.svg"), path("a.yaml"), "game 2")).toThrow(TAKEN);
    writeFileSync(path("map.svg"), read("map.svg").replace("2</svg>", "2 and my notes</svg>"));
    expect(() => claimPage(path("map.svg"), path("a.yaml"))).toThrow(TAKEN);
  });
});

describe("a ledger", () => {
  it("knows a run's own file from another run's, and from an edited one", () => {
    const { folder, path } = folderWith();
    const [ours, theirs] = [new Manifest(folder, "one"), new Manifest(folder, "two")];
    for (const text of ["first", "second"]) ours.write(path("a.csv"), text);
    expect(() => theirs.write(path("a.csv"), "other")).toThrow(TAKEN);
    writeFileSync(path("a.csv"), "second, with a note");
    expect(() => ours.write(path("a.csv"), "third")).toThrow(TAKEN);
  });
});

describe("files saved together", () => {
  it("all take new names if one name is taken, and keep them when the run is repeated", () => {
    const { folder, path, read } = folderWith({ "b.yaml": "mine" });
    const save = (text: string) => saveTogether(folder, { "a.svg": "map", "b.yaml": text }).paths;
    const second = { "a.svg": path("a-run2.svg"), "b.yaml": path("b-run2.yaml") };
    expect([save("one"), save("one")]).toEqual([second, second]);
    expect(save("two")).toEqual({ "a.svg": path("a-run3.svg"), "b.yaml": path("b-run3.yaml") });
    expect(["b.yaml", "b-run2.yaml", "b-run3.yaml"].map(read)).toEqual(["mine", "one", "two"]);
    expect(existsSync(path("a.svg"))).toBe(false);
  });
});

describe("a lock", () => {
  it("holds one file, by any of its names, and not its neighbours", () => {
    const { folder, path } = folderWith({ "a.json": "", "b.json": "" });
    mkdirSync(path("links"));
    symlinkSync(path("a.json"), path("links/c.json"));
    const release = lockFile(path("a.json"));
    expect(() => lockFile(path("links/c.json"))).toThrow(`another run (process ${process.pid})`);
    lockFile(path("b.json"))();
    release();
    lockFile(path("a.json"))();
    expect(readdirSync(folder)).toEqual(["a.json", "b.json", "links"]);
  });
});

describe("a bot's digest", () => {
  it.each([
    ["an import", 'import { x } from "./helper.mjs";'],
    ["an import of an import", "import './middle.mjs';"],
    ["a dynamic import", 'await import("./helper.mjs");'],
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is a bot's source
    ["a computed import", "await import(`./h${rest}.mjs`);"],
    ["a require", 'const x = require("./helper.mjs");'],
  ])("changes with %s, and not with a file that it only writes", (_, source) => {
    const files = { "bot.mjs": `${source} log("./notes.txt");`, "middle.mjs": 'export * from "./helper.mjs";' };
    const { path } = folderWith({ ...files, "helper.mjs": 'import "./bot.mjs";' });
    const before = botDigest(path("bot.mjs"));
    writeFileSync(path("notes.txt"), "played");
    expect(botDigest(path("bot.mjs"))).toBe(before);
    writeFileSync(path("helper.mjs"), "export const x = 2;");
    expect(botDigest(path("bot.mjs"))).not.toBe(before);
  });
});
