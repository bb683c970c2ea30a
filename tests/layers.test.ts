import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, it } from "vitest";

/** A file imports only from its own layer and those before it. `*` is any one game. */
const LAYERS = [
  "arrays",
  "geometry",
  "table",
  "state",
  "text",
  "rules",
  "games/*/rules",
  "search",
  "agents",
  "games/*/ai",
  "games/*/engine.ts",
  "parsing",
  "games/common",
  "games/*",
  "games/index.ts",
  "formats",
  "refitting",
  "play",
  "bots",
  "drawing",
  "ratings",
  "results",
  "advice",
  "session",
  "games/*/campaign",
  "web",
  "files",
  "tournament",
  "learning",
  "commands",
  "cli",
  "index.ts",
];

/** These show or run a game's campaign. No other shared file may name a game. */
const CAMPAIGN_FRONTS = /^(web\/campaign\/|(commands|cli)\/campaign\.ts)/;

const gameOf = (file: string) => /^games\/(?!common\/)([^/]+)\//.exec(file)?.[1];

function layerOf(file: string) {
  const path = gameOf(file) ? file.replace(/(?<=^games\/)[^/]+/, "*") : file;
  const [longest] = LAYERS.filter((layer) => `${path}/`.startsWith(`${layer}/`)).sort((a, b) => b.length - a.length);
  return LAYERS.indexOf(longest);
}

const posix = (path: string) => path.replaceAll(sep, "/");
const FILES = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => /\.tsx?$/.test(file))
  .map(posix);
const IMPORTS = FILES.flatMap((file) =>
  [...readFileSync(join("src", file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+\.tsx?)"/g)].map(([, name]) => ({
    file,
    imported: posix(join(dirname(file), name)),
  })),
);

it("each file is in a layer, and imports from none after it", () => {
  expect(FILES.filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(IMPORTS.filter(({ file, imported }) => layerOf(imported) > layerOf(file))).toEqual([]);
});

it("only the list of games knows a game", () => {
  const strays = IMPORTS.filter(({ file, imported }) => gameOf(imported) && gameOf(imported) !== gameOf(file));
  expect(strays.filter(({ file }) => file !== "games/index.ts" && !CAMPAIGN_FRONTS.test(file))).toEqual([]);
});
