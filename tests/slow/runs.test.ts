import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { loggedMoreThan, smallBand, workspace } from "../cli/support.ts";

const DUEL = "--warbands a.yaml b.yaml";

describe("match", () => {
  it("reports from the first side, rounds odd games up, and warns of unequal points", async () => {
    const { run } = workspace();
    const { code, stdout, stderr } = await run(
      "match --warbands war-host a.yaml --agents scripted idle --games 3 --json",
    );
    expect(code).toBe(0);
    const report = JSON.parse(stdout);
    expect(report).toMatchObject({
      games: 4,
      wins: 4,
      draws: 0,
      losses: 0,
      score: 1,
      firstSeatScore: 0.5,
      forfeits: 0,
    });
    expect(report.elo.low).toBeLessThan(report.elo.value);
    expect(report.elo.high).toBeGreaterThan(report.elo.value);
    expect(stderr).toMatch(/unequal points.*Alf costs 116/);
    expect(stderr).toContain("3 is rounded up to 4");
  });

  it("keeps a seat, and records games that replay", async () => {
    const { json, run, path } = workspace();
    await json(`match ${DUEL} --scenario the-raid --seat Defender --games 2 --record games --workers 1`);
    expect(readdirSync(path("games"))).toEqual(["game-00001.json", "game-00002.json"]);
    const { setup } = JSON.parse(readFileSync(path("games/game-00002.json"), "utf8"));
    const defender = loadScenario("the-raid").seats.findIndex(({ role }) => role === "defender");
    expect(setup.warbands[defender].name).toBe("Alf");

    const { checked, turns } = await json("replay games/game-00002.json --svg game.svg");
    expect(checked).toBe(true);
    expect(Object.keys(turns[0].figures[0]).sort()).toEqual(["base", "facing", "id", "side", "x", "y"]);
    expect(readFileSync(path("game.svg"), "utf8")).toContain("</svg>");
    expect((await run("replay games/game-00001.json")).stdout).toContain("Turn 1");
  });

  it("marks a run on a time budget as not repeatable", async () => {
    const report = await workspace().json(`match ${DUEL} --agents mcts:ms=1 idle --games 2 --workers 1`);
    expect(report).toMatchObject({ games: 2, repeatable: false });
  });
});

describe("tournament", () => {
  it("ranks each warband with each agent, names the agent, and writes nothing unasked", async () => {
    const { run, path } = workspace({ "b.yaml": smallBand("Alf", "archer") });
    const { code, stdout } = await run(`tournament ${DUEL} --agents idle scripted --scenarios hold-the-hill --games 4`);
    expect(code).toBe(0);
    expect(stdout).toMatch(/^1 +Alf( \(2\))? +scripted +12 /m);
    expect(stdout).toMatch(/^4 +Alf( \(2\))? +idle +12 /m);
    expect(stdout).toContain("Alf (2)");
    expect(readdirSync(path("."))).toEqual(["a.yaml", "b.yaml"]);
  });

  it("gives the same results on one worker, on two, and across a kill, a Ctrl-C and a resume", async () => {
    const { json, run, start, path } = workspace();
    const tournament = `tournament ${DUEL} --scenarios hold-the-hill --agents scripted --seed 5`;
    const [one, two] = await Promise.all(
      [1, 2].map((workers) => json(`${tournament} --games 24 --workers ${workers}`)),
    );
    expect(one.games).toBe(24);
    expect([two.signature, two.standings]).toEqual([one.signature, one.standings]);

    // Far more games than will be played, so that the run is surely alive when it is stopped.
    const endless = `${tournament} --games 100000 --workers 1 --out run`;
    const log = path("run/games.jsonl");
    const killed = start(endless);
    await loggedMoreThan(0, log);
    // Frozen, it still holds the folder, but gets no further.
    killed.child.kill("SIGSTOP");
    expect(await run(endless)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`process ${killed.child.pid}`),
    });
    killed.child.kill("SIGKILL");
    await killed.exit;

    const kept = await loggedMoreThan(0, log);
    const stopped = start(endless);
    await loggedMoreThan(kept, log);
    stopped.child.kill("SIGINT");
    expect(await stopped.exit).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("Bera"),
      stderr: expect.stringContaining("Run the same command again"),
    });

    const resumed = await json(`${tournament} --games 24 --out run`);
    expect(resumed.resumed).toBeGreaterThan(1);
    expect([resumed.signature, resumed.standings]).toEqual([one.signature, one.standings]);
  });
});

describe("bench", () => {
  it("times the games of the match with the same flags", async () => {
    const { json } = workspace();
    const [bench, match] = await Promise.all(["bench", "match"].map((command) => json(`${command} ${DUEL} --games 4`)));
    expect(bench).toMatchObject({ games: 4, workers: 1, signature: match.signature });
    expect(bench.stepsPerSecond / bench.gamesPerSecond).toBeGreaterThan(bench.turnsPerGame);
  });

  it("covers every game when none is named, with the default one's figures on top", async () => {
    expect(await workspace().json("bench --games 2")).toMatchObject({
      ruleset: "ravenfeast",
      games: 2,
      others: [{ ruleset: "feudal", games: 2, faults: [] }],
    });
  });
});
