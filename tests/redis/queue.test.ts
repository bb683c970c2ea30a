import { appendFileSync, cpSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { loggedMoreThan, workspace } from "../cli/support.ts";
import { scratchFolder } from "../tournament/support.ts";
import { freePort, startRedis } from "./support.ts";

const LEAGUE = "tournament --warbands war-host levy hunters --scenarios open-field the-raid --agents scripted --seed 3";

describe("a queue", { timeout: 120_000 }, () => {
  it("gives the signature of a local run, though a worker is killed and Redis is restarted", async () => {
    const { json, start, path } = workspace();
    const league = `${LEAGUE} --games 300`;
    const local = await json(league);
    const port = await freePort();
    const queue = `--queue redis://127.0.0.1:${port}`;
    const redis = await startRedis(port);
    const [doomed, lasting] = [1, 2].map(() => start(`worker ${queue} --workers 1 --json`));
    const run = start(`${league} ${queue} --out run --json`);
    const log = path("run/games.jsonl");

    const early = await loggedMoreThan(100, log);
    doomed.child.kill("SIGKILL");
    expect(await loggedMoreThan(early + 100, log)).toBeLessThan(1600);
    await redis.kill();
    await startRedis(port);

    const { code, stdout } = await run.exit;
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ games: 1800, signature: local.signature, standings: local.standings });
    const games = readFileSync(log, "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => JSON.parse(line).game);
    expect([games.length, new Set(games).size]).toEqual([1800, 1800]);
    lasting.child.kill("SIGINT");
    expect(await lasting.exit).toMatchObject({ code: 0, stderr: expect.stringContaining("is back") });
  });

  it("takes back a dead worker's batch, and carries the feudal game and its rule data", async () => {
    const { json, start, path } = workspace({ "rules.yaml": "ruleset: feudal\nrolls: { faith: 2 }" });
    const match = "match --rules rules.yaml --scenario the-abduction --games 60";
    const port = await freePort();
    const queue = `--queue redis://127.0.0.1:${port}`;
    await startRedis(port);
    const doomed = start(`worker ${queue} --workers 1`);
    const run = json(`${match} ${queue} --out run`);
    await loggedMoreThan(0, path("run/games.jsonl"));
    doomed.child.kill("SIGKILL");
    start(`worker ${queue} --workers 1`);
    const { signature } = await json(match);
    expect(await run).toMatchObject({ games: 60, signature });
  });

  it("refuses a worker of another version, and stops on Ctrl-C with no worker", async () => {
    const { start, path } = workspace();
    const other = scratchFolder();
    for (const part of ["dist", "package.json"]) cpSync(part, join(other, part), { recursive: true });
    symlinkSync(resolve("node_modules"), join(other, "node_modules"));
    appendFileSync(join(other, "dist/rules/scoring.js"), "// changed");
    const port = await freePort();
    const queue = `--queue redis://127.0.0.1:${port}`;
    await startRedis(port);

    const run = start(`${LEAGUE} ${queue} --out run`);
    let said = "";
    run.child.stderr?.on("data", (text) => (said += text));
    const worker = await start(`worker ${queue}`, { main: join(other, "dist/cli/main.js") }).exit;
    expect(worker).toMatchObject({ code: 2, stderr: expect.stringMatching(/refused: it is of version/) });
    await vi.waitUntil(() => /was refused.*waiting for a worker|waiting for a worker.*was refused/s.test(said), 30_000);
    run.child.kill("SIGINT");
    expect(await run.exit).toMatchObject({ code: 1, stderr: expect.stringContaining("Stopped after 0") });
    expect(readFileSync(path("run/games.jsonl"), "utf8").trim().split("\n")).toHaveLength(1);
  });

  it("keeps what was played when Redis goes for good", async () => {
    const { json, run, start, path } = workspace();
    const port = await freePort();
    const queue = `--queue redis://127.0.0.1:${port}`;
    const redis = await startRedis(port);
    const worker = start(`worker ${queue} --workers 1`);
    const lost = start(`${LEAGUE} --games 100000 ${queue} --out run`);
    await loggedMoreThan(12, path("run/games.jsonl"));
    await redis.kill();
    const refusal = { code: 2, stderr: expect.stringContaining(`cannot reach Redis at redis://127.0.0.1:${port}`) };
    expect(await lost.exit).toMatchObject(refusal);
    worker.child.kill("SIGINT");
    expect(await worker.exit).toMatchObject({ code: 0, stderr: expect.not.stringContaining("ioredis") });
    expect(await run(`${LEAGUE} ${queue} --out run`)).toMatchObject(refusal);
    expect(await run(`worker ${queue}`)).toMatchObject(refusal);
    expect((await json(`${LEAGUE} --games 4 --out run`)).resumed).toBeGreaterThan(8);
  });

  it("tells of a wrong password without showing it, and takes no user's bot", async () => {
    const { run } = workspace({ "bot.mjs": "" });
    const port = await freePort();
    await startRedis(port, "--requirepass", "right");
    const { code, stderr } = await run(`match --queue redis://:hunter2@127.0.0.1:${port}`);
    expect([code, stderr]).toEqual([2, expect.stringContaining("WRONGPASS")]);
    expect(stderr).not.toContain("hunter2");
    expect((await run(`match --queue redis://:50%off@127.0.0.1:${port}`)).stderr).toContain("%25 for %");
    expect((await run(`match --agents bot.mjs --queue redis://:right@127.0.0.1:${port}`)).stderr).toContain(
      "never carries code",
    );
  });
});
