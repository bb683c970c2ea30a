import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { WEIGHTS } from "../../src/games/ravenfeast/ai/weights.ts";
import { scratchFolder } from "../tournament/support.ts";

const RUN = fileURLToPath(new URL("../../bench/run", import.meta.url));

const bench = (line: string, cwd = scratchFolder()) => promisify(execFile)(RUN, line.split(" "), { cwd });

// build and deploy take minutes, and peer needs a library of its own, so only the compiler checks those.
it.each([
  ["calibration --held-out --games 20 --workers 1", /Brier over 20 games: network 0\.\d+/],
  ["harness --only cost --games 20 --rounds 1", /\| Cost \| -?\d/],
  ["kernel --backend wasm", /One position's value \| \d/],
  ["scaling --only worker --ruleset ravenfeast --ms 1", /\| ravenfeast \| \d+ \| 20 \|/],
  ["seats --scenarios the-ford --against scripted --games 2 --workers 1", /\d+ of 32 mirror games/],
  ["strength --held-out --agent policy --games 6 --workers 1", /\| All \| 6 \|/],
  ["strength --ruleset feudal --agent random --games 2 --actions --workers 1", /\| move: move \| [1-9]/],
  ["turn-time --agent normal --scenarios the-ford", /\d+ turns of normal/],
])("bench/run %s prints its figures", async (line, figures) => {
  expect((await bench(line)).stdout).toMatch(figures);
});

it("fit-weights learns a row for every feature from nothing, and beats a coin on new tables", async () => {
  const folder = scratchFolder();
  const { stdout } = await bench("fit-weights --tables 12 --from-zero --workers 1 --out weights.ts", folder);
  const [before, after] = [...stdout.matchAll(/0\.\d{4}/g)].map(Number);
  expect(after).toBeLessThan(before - 0.02);
  const rows = readFileSync(join(folder, "weights.ts"), "utf8").matchAll(/^ {2}(\w+): \[(-?[\d.]+,? ?){3}\],$/gm);
  expect([...rows].map(([, name]) => name)).toEqual(Object.keys(WEIGHTS));
});

it("versus plays this tree's agent against that of a commit", { timeout: 180_000 }, async () => {
  const report = JSON.parse(
    (await bench("versus --base HEAD --agents scripted idle --games 200 --sprt 0,100 --json")).stdout,
  );
  const busy = { cpuSeconds: expect.any(Number) };
  expect(report).toMatchObject({ sprt: { verdict: "H1" }, faults: [], sides: [busy, { agent: "idle", ...busy }] });
});

it.each([
  ["versus --base nowhere", /no commit "nowhere"/],
  ["strenght", /SCRIPT is one of: .*strength/],
  ["seats --off songs", /no optional rule "songs"/],
])("bench/run %s is refused", async (line, message) => {
  await expect(bench(line)).rejects.toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});
