import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";
import { GAMES } from "../../src/games/index.ts";

/** The built files and the packages that are loaded before any code of some entries runs. */
function loadedBy(...entries: string[]) {
  const loaded = new Set(entries);
  for (const file of loaded) {
    if (!file.startsWith("dist/")) continue;
    for (const [, name] of readFileSync(file, "utf8").matchAll(/^(?:import|export) (?:.* from )?"(.+)";$/gm))
      loaded.add(name.startsWith(".") ? posix.join(posix.dirname(file), name) : name);
  }
  return [...loaded];
}

const readsFiles = (name: string) => /^(zod|yaml)$|^dist\/(formats|games\/[^/]+\/files)\//.test(name);

it("a thread starts and plays without loading the file formats", () => {
  const engines = Object.keys(GAMES).map((game) => `dist/games/${game}/engine.js`);
  expect(loadedBy("dist/tournament/worker.js", ...engines).filter(readsFiles)).toEqual([]);
  expect(loadedBy("dist/games/index.js").filter(readsFiles)).toContain("zod");
});
