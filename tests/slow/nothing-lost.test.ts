import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { MAIN, workspace } from "../cli/support.ts";

const DUEL = "--warbands a.yaml b.yaml --workers 1";
// A pin, or a figure that the warband lacks, makes a search offer something however few its games.
const PIN = { "pin.yaml": "ruleset: ravenfeast\nplacements: [{ figure: Jarl, at: [18, 2] }]" };
const DEPLOY = "deploy --warband a.yaml --against b.yaml --pin pin.yaml --agent scripted --games 40 --workers 1";
const BUILD =
  "build --from a.yaml --points 160 --require thrall --against b.yaml --scenarios hold-the-hill --agent scripted --games 40 --workers 1";
const LEAGUE = `tournament ${DUEL} --agents scripted --scenarios hold-the-hill`;
const WAR = "--warbands french-retinue order-knights --scenarios the-crossroads";
const TAKEN = { code: 2, stdout: "", stderr: expect.stringContaining("is not this run's to replace") };

function contentsOf(folder: string) {
  const names = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    names.map(({ parentPath, name }) => [name, readFileSync(`${parentPath}/${name}`, "latin1")]),
  );
}

describe("a user's file", () => {
  it.each([
    [`${LEAGUE} --out .`, "games.csv"],
    [`${LEAGUE} --out .`, "report.html"],
    ["rate club.csv --out .", "standings.csv"],
    ["check the-ford --svg crew.yaml", "crew.yaml"],
    ["campaign show campaign.json --roster other.json", "other.json"],
    ["campaign start other.json", "other.json"],
    ["replay log.jsonl --game 1 --save crew.yaml", "crew.yaml"],
    ["replay log.jsonl --game 1 --save first.json --svg crew.yaml", "crew.yaml"],
    ["train --tables 1 --rounds 1 --out .", "weights.bin"],
  ])("is kept from %s", async (line, name) => {
    const { run, path } = workspace({ [name]: "my own", "club.csv": "first,second,result\nUlf,Asa,1\n" });
    cpSync("tests/released/files/campaign.json", path("campaign.json"));
    cpSync("tests/released/files/games.jsonl", path("log.jsonl"));
    const before = contentsOf(path("."));
    expect(await run(line)).toEqual(TAKEN);
    expect(contentsOf(path("."))).toEqual(before);
  });

  it("is kept if it is a finished model with no checkpoint, or the record of another game", async () => {
    const { run, json, path } = workspace();
    cpSync("tests/released/files/model-ravenfeast", path("model"), { recursive: true });
    expect(await run("train --tables 1 --rounds 1 --out model")).toEqual(TAKEN);
    expect(readdirSync(path("model"))).toEqual(["card.json", "model.json", "weights.bin"]);
    await json(`match ${DUEL} --games 2 --out run`);
    for (const _ of ["saved", "again"]) await json("replay run/games.jsonl --game 1 --save game.json");
    expect(await run("replay run/games.jsonl --game 2 --save game.json")).toEqual(TAKEN);
  });
});

describe("two runs in one folder", () => {
  it.each([
    [`match ${DUEL} --games 2 --record out`, "game-00002-run2.json"],
    [`${DEPLOY} --out out`, "deployment-1-run2.yaml"],
    [`${BUILD} --out out`, "build-1-run2.yaml"],
    [`campaign simulate ${WAR} --campaigns 2 --rounds 1 --workers 1 --out out`, "campaigns-run2.svg"],
  ])("are both kept: %s", async (line, second) => {
    const { json, path } = workspace(PIN);
    await json(line);
    const first = contentsOf(path("out"));
    await json(`${line} --seed 2`);
    const both = contentsOf(path("out"));
    expect(both).toMatchObject({ ...first, [second]: expect.any(String) });
    expect(Object.keys(both)).toHaveLength(2 * Object.keys(first).length);
    await json(`${line} --seed 2`);
    expect(contentsOf(path("out"))).toEqual(both);
  });

  it("keep the records of one run together when it is extended", async () => {
    const { json, path } = workspace();
    await json(`match ${DUEL} --games 2 --seed 2 --record games`);
    for (const games of [2, 4]) await json(`match ${DUEL} --games ${games} --out run --record games`);
    expect(readdirSync(path("games")).filter((name) => name.includes("-run2"))).toHaveLength(4);
    expect(readdirSync(path("games"))).toHaveLength(6);
  });
});

describe("a campaign", () => {
  it("refuses a second advance while the first goes on, and loses no game", async () => {
    const { json, run, start, path } = workspace();
    await json(`campaign start war.json ${WAR}`);
    const first = start("campaign advance war.json --games 1000 --json");
    await vi.waitFor(() => expect(readFileSync(path("war.json"), "utf8")).toContain('"winner"'), 50_000);
    const second = await run("campaign advance war.json");
    first.child.kill("SIGINT");
    expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining("another run") });
    const { games } = JSON.parse((await first.exit).stdout);
    expect(await json("campaign advance war.json")).toMatchObject({ games: games + 1 });
  });
});

describe("what was found", () => {
  // A limit on a file's size fails a write part of the way through, as a full disk does.
  function cramped(kilobytes: number, line: string, cwd: string) {
    const command = `ulimit -f ${kilobytes}; "$0" "$1" ${line} --json`;
    const { status, stdout, stderr } = spawnSync("bash", ["-c", command, process.execPath, MAIN], {
      cwd,
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining("cannot write it")]);
    return JSON.parse(stdout);
  }

  it("is printed when a search cannot write its last file", () => {
    const { path } = workspace(PIN);
    const plans = cramped(2, `${DEPLOY} --out plans`, path("."));
    expect(plans.suggestions[0]).toMatchObject({ map: null, figures: [{ name: "Jarl" }, {}, {}] });
    const line = `${BUILD} --out builds`;
    const { builds, report } = cramped(2, line, path("."));
    expect([builds[0].file, builds[0].roster.length > 0, report]).toEqual(["builds/build-1.yaml", true, null]);
  });

  it("is printed and reported when a tournament ends in an error", async () => {
    const { start, json, path } = workspace();
    await json(`${LEAGUE} --games 10 --out run`);
    rmSync(path("run/report.html"));
    const { exit } = start(`${LEAGUE} --games 100000 --out run --record games --json`);
    await vi.waitFor(() => expect(existsSync(path("games/game-00020.json"))).toBe(true), 50_000);
    // A file in the folder's place fails the next record, for root too.
    await vi.waitFor(() => {
      rmSync(path("games"), { recursive: true, force: true });
      writeFileSync(path("games"), "");
    }, 50_000);
    const { code, stdout } = await exit;
    const { games, standings } = JSON.parse(stdout);
    expect([code, standings.length, games > 10]).toEqual([2, 2, true]);
    expect(readFileSync(path("run/report.html"), "utf8")).toContain(`stopped after ${games} of`);
  });
});

describe("rating a log in its own folder", () => {
  it("writes all the tables again, as the tournament would", async () => {
    const { json, path } = workspace();
    const table = () => readFileSync(path("run/games.csv"), "utf8");
    await json(`${LEAGUE} --games 8 --out run`);
    const whole = table();
    await json(`${LEAGUE} --games 2 --out run`);
    expect(table().trim().split("\n")).toHaveLength(3);
    expect(await json("rate run/games.jsonl --out run")).toMatchObject({ games: 8, report: "run/report.html" });
    expect(table()).toBe(whole);
  });

  it("keeps tables that it does not know", async () => {
    const { json, path } = workspace();
    mkdirSync(path("old"));
    cpSync("tests/released/files/games.jsonl", path("old/games.jsonl"));
    writeFileSync(path("old/games.csv"), "my own");
    expect(await json("rate old/games.jsonl --out old")).toMatchObject({ report: "old/report-run2.html" });
    expect(readFileSync(path("old/games.csv"), "utf8")).toBe("my own");
  });
});
