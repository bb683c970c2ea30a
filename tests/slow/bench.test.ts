import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { scratchFolder } from "../tournament/support.ts";

// The scripts import the build's insides, unchecked by the compiler, so only running them shows that they still fit.
// Those for advice take minutes, and are left out.
it.each([
  ["actions.js --games 2", /\| `?move/],
  ["calibration.js --held-out --games 200", /Brier over 200 games: network 0\.\d+/],
  ["harness.js --only cost --games 20 --rounds 1", /\| Cost \| -?\d/],
  ["kernel.js", /One position's value \| \d/],
  ["scaling.js --only worker --ruleset ravenfeast --seconds 0.1", /\| Ravenfeast \| \d/],
  ["strength.js --held-out --agent policy --total 6", /\| All \| 6 \|/],
  ["turn-time.js --agent normal --scenarios the-ford", /\d+ turns of normal/],
])("bench/%s prints its figures", async (line, figures) => {
  const [script, ...flags] = line.split(" ");
  const path = fileURLToPath(new URL(`../../bench/${script}`, import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [path, ...flags], { cwd: scratchFolder() });
  expect(stdout).toMatch(figures);
});
