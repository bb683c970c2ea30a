import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { MAIN, smallBand, workspace } from "../cli/support.ts";

const LEAGUE =
  "tournament --warbands a.yaml b.yaml c.yaml --scenarios hold-the-hill --agents scripted --workers 1 --out run";
const THIRD = { "c.yaml": smallBand("Cnut", "thrall") };

describe("a tournament's folder", () => {
  it("has a report, tables that rate as the log does, and lines that play again", async () => {
    const { json, run, path } = workspace(THIRD);
    const { standings, signature, troops } = await json(`${LEAGUE} --games 4`);
    const [log, csv, again] = await Promise.all([
      json("rate run/games.jsonl"),
      json("rate run/games.csv"),
      run("replay run/games.jsonl --game 8 --json --save eight.json"),
    ]);
    expect(log).toMatchObject({ games: 12, standings, signature, troops });
    expect(standings).toMatchObject(csv.standings);
    expect(troops.find(({ troop }) => troop === "jarl")).toMatchObject({ fielded: 24, cost: 92 });

    const lines = readFileSync(path("run/games.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const { outcome, fallen } = lines.find(({ game }) => game === 8);
    expect([again.stderr, JSON.parse(again.stdout).outcome]).toEqual(["", outcome]);
    const deaths = JSON.parse(readFileSync(path("eight.json"), "utf8"))
      .steps.flatMap(({ events }) => events)
      .filter(({ type, woundsLeft }) => type === "wounded" && woundsLeft === 0);
    expect(deaths.length).toBeGreaterThan(0);
    expect(deaths.map(({ figure, by }) => [figure, by]).sort()).toEqual(fallen);
    expect(readFileSync(path("run/report.html"), "utf8").match(/<img /g)).toHaveLength(4);
  });

  // A limit on a file's size fails a write part of the way through, as a full disk does.
  it("keeps what was played when there is no more room, and leaves no half of a file", async () => {
    const { json, path } = workspace(THIRD);
    const cramped = (games: number) =>
      spawnSync("bash", ["-c", `ulimit -f 90; "$0" "$1" ${LEAGUE} --games ${games}`, process.execPath, MAIN], {
        cwd: path("."),
        encoding: "utf8",
      });
    expect(cramped(2)).toMatchObject({ status: 2, stderr: expect.stringMatching(/report.html: cannot write it/) });
    expect(readdirSync(path("run"))).toEqual(["games.jsonl", "samples"]);
    expect(cramped(100)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/games.jsonl: cannot write it: .*again\n$/),
    });
    const report = await json(`${LEAGUE} --games 100`);
    expect(report.games).toBe(300);
    expect(report.resumed).toBeGreaterThan(100);
  });

  it("is refused before any game if it cannot be written", async () => {
    const { run, path } = workspace(THIRD);
    mkdirSync(path("run"));
    chmodSync(path("run"), 0o555);
    // Permissions do not bind root, but a folder in the log's place does.
    if (process.getuid?.() === 0) mkdirSync(path("run/games.jsonl"));
    const { code, stderr } = await run(LEAGUE);
    expect(code).toBe(2);
    expect(stderr).toMatch(/^run.*: cannot write it: .*; /m);
    expect(stderr).not.toContain("Playing");
  });
});
