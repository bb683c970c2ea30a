// A new game is its folder, its shipped files and one entry in the list. `tests/third-game` is laid over a copy of the project.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

const cwd = mkdtempSync(join(tmpdir(), "holmgang-"));
const COPIED = ["src", "scenarios", "warbands", "tests/support", "tests/random-play.test.ts", "tests/layers.test.ts"];
const SETTINGS = ["package.json", "tsconfig.json", "vitest.config.ts"];

const inCopy = (program: string, line: string) =>
  execFileSync(program, line.split(" "), {
    cwd,
    encoding: "utf8",
    env: { ...process.env, SKIP_BUILD: "1" },
    stdio: "pipe",
  });
const holmgang = (line: string) => JSON.parse(inCopy(process.execPath, `dist/cli/main.js ${line} --json`));

beforeAll(() => {
  for (const path of [...COPIED, ...SETTINGS]) cpSync(path, join(cwd, path), { recursive: true });
  cpSync("tests/third-game", cwd, { recursive: true });
  symlinkSync(resolve("node_modules"), join(cwd, "node_modules"));
  const list = join(cwd, "src/games/index.ts");
  const entry = readFileSync(list, "utf8").replace(/^(export const GAMES[^}]*)\}/m, "$1volley: volleyModule }");
  writeFileSync(list, `import { volleyModule } from "./volley/module.ts";\n${entry}`);
  inCopy("npx", "tsc");
}, 120_000);
afterAll(() => rmSync(cwd, { recursive: true }));

describe("a third game", () => {
  it("plays a match, in which search finds the soft targets that the script ignores", () => {
    const { games, elo } = holmgang("match --ruleset volley --agents mcts scripted --games 40");
    expect([games, elo.low > 0]).toEqual([40, true]);
  });

  it("plays a tournament with a log and a report, whose games can be replayed", () => {
    const { standings, signature } = holmgang(
      "tournament --ruleset volley --agents scripted --games 200 --out run --record games",
    );
    // The script throws at the first in the line, and a Knight falls to one throw in six, a Yeoman to one in two.
    expect(standings.map(({ name }) => name)).toEqual(["Mixed line", "Even line"]);
    expect(holmgang("rate run/games.jsonl")).toMatchObject({ signature });
    expect(holmgang("replay games/game-00001.json --svg game.svg")).toMatchObject({
      checked: true,
      turns: { length: 4 },
    });
  });

  it("passes the random-play test, and keeps to the layers", () => {
    const report = inCopy("npx", "vitest run --reporter json -t the-green|layer|knows");
    expect(JSON.parse(report)).toMatchObject({ numFailedTests: 0, numPassedTests: 3 });
  });

  it.each(["odds a b", "build --out builds", "deploy", "train --out model"])(
    "is refused by %s, whose part it lacks",
    (line) => {
      const command = ["dist/cli/main.js", ...line.split(" "), "--ruleset", "volley"];
      const refusal = { status: 2, stderr: expect.stringContaining(" has no ") };
      expect(spawnSync(process.execPath, command, { cwd, encoding: "utf8" })).toMatchObject(refusal);
    },
  );
});
