import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { isRunning } from "../../src/files/output/lock.ts";
import { botThat, workspace } from "../cli/support.ts";

const DUEL = "match --warbands a.yaml --scenario hold-the-hill --workers 1";

describe("a user's bot", () => {
  it("that forfeits is logged with the reason, and the run goes on", async () => {
    const { run, path } = workspace({ "bot.mjs": botThat("for (;;);") });
    const { code, stdout, stderr } = await run(
      `${DUEL} --agents bot.mjs idle --games 2 --bot-seconds 3 --out run --json`,
    );
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { games: 2, forfeits: 1, faults: [], repeatable: false }]);
    expect(stderr).toContain("forfeited 1 game. In game 1, it took over 3 s to decide");
    const [, ...games] = readFileSync(path("run/games.jsonl"), "utf8").trim().split("\n");
    expect(games.map((line) => JSON.parse(line))).toMatchObject([
      { result: 0, forfeit: { side: 0, cause: "time" } },
      { outcome: { turns: expect.any(Number) } },
    ]);
  });

  it("is heard on standard error alone, as plain text, and is given its options", async () => {
    const { run } = workspace({
      "bot.cjs": `module.exports = ({ game, options }) => {
        console.log("\\x1b[2J{ depth", options.depth);
        return { decide: (view) => game.scripted(view) };
      };`,
    });
    const { stdout, stderr } = await run(`${DUEL} --agents bot.cjs:depth=3 bot.cjs --games 2 --json`);
    expect(JSON.parse(stdout)).toMatchObject({
      forfeits: 0,
      sides: [{ agent: "bot.cjs:depth=3" }, { agent: "bot.cjs" }],
    });
    expect(stderr).toContain("[game 2] { depth 3");
  });

  it("plays the same on any number of workers, can be replayed, and may not change under a log", async () => {
    const example = readFileSync("examples/bot.mjs", "utf8");
    const { json, run, path } = workspace({ "bot.mjs": example });
    const match = "match --warbands a.yaml --agents bot.mjs scripted --games 2";
    const [one, two] = await Promise.all([json(`${match} --workers 1`), json(`${match} --workers 2 --out run`)]);
    expect(two).toMatchObject({ forfeits: 0, signature: one.signature });

    const replay = "replay run/games.jsonl --game 2";
    expect(await run(replay)).toMatchObject({ code: 2, stderr: expect.stringContaining("with --bots") });
    expect(await run(`${replay} --bots bot.mjs`)).toMatchObject({ code: 0, stderr: "" });
    writeFileSync(path("bot.mjs"), `${example}// better`);
    expect((await run(`${match} --out run`)).stderr).toContain('the agent "bot.mjs" has changed');
  });

  it.each([
    ["export default (", /SyntaxError/],
    ["export const bot = 1", /default export is not a function/],
  ])("that cannot be loaded is refused before any game (%#)", async (text, message) => {
    const refusal = await workspace({ "bot.mjs": text }).run(`${DUEL} --agents bot.mjs`);
    expect(refusal).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  it("does not outlive a run that is killed while it loops", async () => {
    const { start, path } = workspace({
      "bot.mjs": botThat('(await import("node:fs")).writeFileSync("pid", String(process.pid)); for (;;);'),
    });
    const { child } = start(`${DUEL} --agents bot.mjs idle --bot-seconds 500`);
    const patience = { timeout: 20_000 };
    const pid = await vi.waitUntil(() => existsSync(path("pid")) && readFileSync(path("pid"), "utf8"), patience);
    expect(isRunning(Number(pid))).toBe(true);
    child.kill("SIGKILL");
    await vi.waitFor(() => expect(isRunning(Number(pid))).toBe(false), patience);
  });
});
