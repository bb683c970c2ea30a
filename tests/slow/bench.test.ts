import { execFile } from "node:child_process";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { beforeAll, expect, it } from "vitest";
import { scratchFolder } from "../tournament/support.ts";

const RUN = fileURLToPath(new URL("../../bench/run", import.meta.url));

const bench = (line: string, cwd = scratchFolder()) => promisify(execFile)(RUN, line.split(" "), { cwd });

/** As `bench/run` does it, but without compiling each time. */
function compiled(line: string) {
  const [script, ...flags] = line.split(" ");
  return promisify(execFile)(process.execPath, [`${dirname(RUN)}/dist/bench/${script}.js`, ...flags], {
    cwd: scratchFolder(),
  });
}

beforeAll(() => promisify(execFile)(RUN, ["seats", "--help"]).then(() => undefined), 120_000);

// build, deploy, ranking and review take minutes, and peer needs a library of its own, so only the compiler checks those.
it.each([
  ["calibration --held-out --agent scripted --games 6 --workers 1", /Brier score over 6 games is 0\.\d+/],
  ["harness --only cost --games 20 --rounds 1", /\| Cost \| -?\d/],
  ["luck --games 12 --throws 6 --scenarios the-ford --workers 1", /wrong on purpose \| -?\d/],
  ["scaling --only worker --ruleset ravenfeast --ms 1", /\| ravenfeast \| \d+ \| 20 \|/],
  ["seats --scenarios the-ford --against scripted --games 2 --workers 1", /\d+ of 32 mirror games/],
  ["strength --held-out --agent policy --games 6 --workers 1", /\| All \| 6 \|/],
  ["strength --ruleset feudal --agent random --games 2 --actions --workers 1", /\| move: move \| [1-9]/],
  ["turn-time --agent normal --scenarios the-ford", /\d+ turns of normal/],
])("bench/run %s prints its figures", async (line, figures) => {
  expect((await compiled(line)).stdout).toMatch(figures);
});

it("versus plays this tree's agent against that of a commit", { timeout: 180_000 }, async () => {
  const report = JSON.parse(
    (await compiled("versus --base HEAD --agents scripted idle --games 200 --sprt 0,100 --json")).stdout,
  );
  const busy = { cpuSeconds: expect.any(Number) };
  expect(report).toMatchObject({ sprt: { verdict: "H1" }, faults: [], sides: [busy, { agent: "idle", ...busy }] });
});

it.each([
  ["versus --base nowhere", /no commit "nowhere"/],
  ["strenght", /SCRIPT is one of: .*strength/],
  ["seats --off songs", /no optional rule "songs"/],
])("bench/run %s is refused", async (line, message) => {
  await expect(line === "strenght" ? bench(line) : compiled(line)).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});
