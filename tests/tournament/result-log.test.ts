import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseRuleData } from "../../src/formats/rule-data.ts";
import type { PlayGames } from "../../src/play/job.ts";
import type { Plan } from "../../src/play/schedule.ts";
import { runPlan } from "../../src/tournament/run.ts";
import { fakeGames, mirrorPlan, scratchFolder } from "./support.ts";

const plan = mirrorPlan();
const unbroken = (await runPlan(plan, fakeGames())).summary.signature;

/** A folder whose run stopped after some games. */
async function begun(games: number) {
  const out = scratchFolder();
  await runPlan(plan, fakeGames([], games), { out });
  const file = join(out, "games.jsonl");
  return { out, file, text: readFileSync(file, "utf8") };
}

async function resume(out: string, resumed: Plan = plan) {
  const seen: number[] = [];
  const { summary } = await runPlan(resumed, fakeGames(seen), { out });
  return { ...summary, played: seen.length };
}

describe("the result log", () => {
  it("resumes with only the missing games, and only ever appends", async () => {
    const { out, file, text } = await begun(7);
    expect(await resume(out)).toMatchObject({ played: 13, resumed: 7, games: 20, signature: unbroken });
    expect(readFileSync(file, "utf8").startsWith(text)).toBe(true);
    expect(readdirSync(out)).toEqual(["games.jsonl"]);
  });

  it("extends a run, and keeps the extra games when fewer are asked for", async () => {
    const { out } = await begun(20);
    const longer = mirrorPlan({ pairs: 15 });
    const { signature } = (await runPlan(longer, fakeGames())).summary;
    expect(await resume(out, longer)).toMatchObject({ played: 10, signature });
    expect(await resume(out)).toMatchObject({ played: 0, games: 20, signature: unbroken });
    expect(await resume(out, longer)).toMatchObject({ played: 0, signature });
  });

  it("recovers from being cut off anywhere", async () => {
    const { out, file, text } = await begun(3);
    const headerEnd = text.indexOf("\n");
    for (const length of [0, 1, headerEnd - 1, headerEnd, headerEnd + 1, headerEnd + 9, text.length - 2]) {
      writeFileSync(file, text.slice(0, length));
      expect(await resume(out)).toMatchObject({ signature: unbroken });
      expect(await resume(out)).toMatchObject({ signature: unbroken, played: 0 });
    }
  });

  it.each<[string, (text: string) => string]>([
    ["no last line end", (text) => text.trimEnd()],
    ["Windows line ends and a byte-order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["blank lines", (text) => `\n${text.replaceAll("\n", "\n\n")}`],
    ["a game twice", (text) => `${text}${text.split("\n")[2]}\n`],
    ["zeros left by a power cut", (text) => text + "\0".repeat(100)],
  ])("loses no game to %s", async (_, change) => {
    const { out, file, text } = await begun(5);
    writeFileSync(file, change(text));
    expect(await resume(out)).toMatchObject({ played: 15, signature: unbroken });
    expect(await resume(out)).toMatchObject({ played: 0 });
  });

  it("reads a log of many megabytes", async () => {
    const out = scratchFolder();
    const long = mirrorPlan({ pairs: 4000 });
    const { signature } = await resume(out, long);
    expect(await resume(out, long)).toMatchObject({ played: 0, signature });
  });

  it.each<[string, (text: string) => string, RegExp]>([
    ["a damaged line", (text) => text.replace('"game":2', '"game":'), /games.jsonl:3: .*not a game's result/],
    ["another run's line", (text) => text.replace('"game":2', '"game":9'), /:3: .*not game 9 of this run/],
    ["swapped names", (text) => text.replace('"first":"A', '"first":"B'), /:2: .*not game 1 of this run/],
    ["an edited result", (text) => text.replace(/"result":[\d.]+/, '"result":2'), /:2: .*disagree/],
    ["a later version", (text) => text.replace('"version":1', '"version":2'), /version 2/],
    [
      "another engine's log",
      (text) => text.replace(/"engine":"[^"]*"/, '"engine":"0.0.9+0badc0de"'),
      /another build of Holmgang \(0\.0\.9.*: holmgang rate \S*games.jsonl --out /,
    ],
    ["old Mac line ends", (text) => text.replaceAll("\n", "\r"), /its lines end in CR alone/],
    ["some other file", () => "my notes", /not the start of a result log/],
  ])("refuses %s, and leaves the file alone", async (_, change, message) => {
    const { out, file, text } = await begun(5);
    writeFileSync(file, change(text));
    await expect(resume(out)).rejects.toThrow(message);
    expect(readFileSync(file, "utf8")).toBe(change(text));
    expect(readdirSync(out)).toEqual(["games.jsonl"]);
  });

  const [one, other] = plan.entrants;
  const weakened = { ...one.warband, figures: one.warband.figures.slice(1) };
  it.each<[string, Partial<Plan>]>([
    ["the seed was 1 and is now 2", { seed: 2 }],
    ["the seat was swapped", { seat: 0 }],
    [
      "the rule data",
      { data: parseRuleData({ name: "rules", content: "ruleset: ravenfeast\ntroops: { troll: { melee: 2 } }" }).data },
    ],
    [`the scenario "${plan.scenarios[0].name}" has changed`, { scenarios: [{ ...plan.scenarios[0], turns: 3 }] }],
    [`the warband "${weakened.name}" has changed`, { entrants: [{ ...one, warband: weakened }, other] }],
    ['are now "idle", "scripted"', { entrants: [{ ...one, agent: { ...one.agent, label: "idle" } }, other] }],
    ["paired in another way", { fixtures: [{ scenario: 0, entrants: [1, 0] }] }],
  ])("refuses changed inputs by name: %s", async (message, changes) => {
    const { out, file, text } = await begun(5);
    appendFileSync(file, '{"torn');
    await expect(resume(out, mirrorPlan(changes))).rejects.toThrow(message);
    expect(readFileSync(file, "utf8")).toBe(`${text}{"torn`);
  });

  it("refuses a second run while the first goes on", async () => {
    const out = scratchFolder();
    const intruded: PlayGames = async function* (jobs) {
      await expect(resume(out)).rejects.toThrow(`another run (process ${process.pid})`);
      yield* fakeGames()(jobs);
    };
    expect((await runPlan(plan, intruded, { out })).summary.signature).toBe(unbroken);
  });

  it("keeps what was played when the workers fail", async () => {
    const out = scratchFolder();
    const failing: PlayGames = async function* (jobs) {
      yield* fakeGames([], 4)(jobs);
      throw new Error("out of memory");
    };
    await expect(runPlan(plan, failing, { out })).rejects.toThrow("out of memory");
    expect(await resume(out)).toMatchObject({ played: 16, signature: unbroken });
  });
});
