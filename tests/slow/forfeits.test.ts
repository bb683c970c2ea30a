import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
// The built code, since a bot's process runs the files beside it.
import { playJob } from "../../dist/play/play-job.js";
import { NODE } from "../../dist/tournament/worker.js";
import { keyOf } from "../../src/files/fingerprint.ts";
import { moduleOf } from "../../src/games/index.ts";
import { PreparedGames } from "../../src/play/prepared-games.ts";
import { jobOf } from "../../src/play/schedule.ts";
import { type MatchOptions, planMatch } from "../../src/tournament/match.ts";
import { botThat } from "../cli/support.ts";
import { scratchFolder } from "../tournament/support.ts";

const prepared = new PreparedGames();

/** Plays a bot in the first seat against `idle`, so many times over. */
async function endingsOf(source: string, options: MatchOptions, times = 1) {
  const file = join(scratchFolder(), "bot.mjs");
  writeFileSync(file, source);
  const job = jobOf(planMatch({ botSeconds: 50, ...options, agents: [file, "idle"] }, 2).plan, 0, false);
  const endings = [];
  const engine = moduleOf(job.setup.scenario.ruleset);
  while (endings.length < times)
    endings.push((await playJob(engine, prepared.get(engine.ruleset, keyOf(job.setup), job.setup), job, NODE)).ending);
  return endings;
}

describe("a user's bot", () => {
  it.each([
    ["throws", 'throw new Error("no idea")', "threw", /no idea \(at bot.mjs:4\)/],
    ["throws later", "setTimeout(() => { throw 1; }); await new Promise(() => {})", "threw", /threw 1/],
    ["moves illegally", 'return { type: "shoot", target: 0 }', "illegal", /illegal shoot/],
    ["answers nonsense", 'return { type: "move", figure: 999 }', "illegal", /no action/],
    ["answers in a circle", "kept.push(kept); return kept", "illegal", /Circular/],
    ["answers nothing", "return", "illegal", /undefined/],
    ["exits", "process.exit(0)", "exited", /code 0/],
    ["loops for ever", "for (;;);", "time", /over 1 s/],
    ["never answers", "await new Promise(() => {})", "time", /over 1 s/],
    ["grows an array", "for (;;) kept.push({ at: kept.length })", "memory", /64 MB/],
    ["grows a map", "for (const map = new Map(); ; ) map.set(map.size, [map.size])", "memory", /64 MB/],
    ["fills typed arrays", "for (;;) kept.push(new Float64Array(1e5).fill(1))", "memory", /64 MB/],
    ["claims typed arrays", "for (;;) kept.push(new Uint8Array(1e6))", "memory", /64 MB/],
  ])("forfeits if it %s", async (_, deed, cause, message) => {
    const limits = { botMegabytes: 64, botSeconds: cause === "time" ? 1 : 50 };
    expect(await endingsOf(botThat(deed), limits)).toEqual([
      { forfeit: { side: 0, cause, message: expect.stringMatching(message) } },
    ]);
  });

  it("has a new process for its next game", async () => {
    const once = `const [fs, mark] = [await import("node:fs"), new URL("died", import.meta.url)];
      if (!fs.existsSync(mark)) process.exit(fs.writeFileSync(mark, ""));`;
    expect(await endingsOf(botThat(once), {}, 2)).toMatchObject([{ forfeit: { cause: "exited" } }, { outcome: {} }]);
  });

  it("has a seeded Math.random as it loads, and forfeits if it throws as it sits down again", async () => {
    const source = `const drawn = Math.random(); let games = 0;
      export default () => { throw new Error([drawn, ++games].join(" ")); };`;
    const [[first, second], [again]] = [await endingsOf(source, {}, 2), await endingsOf(source, {})];
    expect(again).toEqual(first);
    expect(second.forfeit.message).toBe(first.forfeit.message.replace(" 1 ", " 2 "));
  });

  it("is not shown the markers' values", async () => {
    const spy = botThat("throw new Error(view.markers.map(({ value }) => value).join())");
    const [{ forfeit }] = await endingsOf(spy, { scenario: "plunder-the-priory" });
    expect(forfeit.message).toMatch(/Error: (-1,)+-1 /);
  });

  it("in the example plays the feudal game too", async () => {
    const example = readFileSync("examples/bot.mjs", "utf8");
    expect(await endingsOf(example, { ruleset: "feudal" })).toMatchObject([{ outcome: { winner: 0 } }]);
  });
});
