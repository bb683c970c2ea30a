import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { smallBand, workspace } from "../cli/support.ts";

describe("list and check", () => {
  it("list what is shipped", async () => {
    const { scenarios, warbands } = await workspace().json("list");
    expect(scenarios).toContainEqual(expect.objectContaining({ id: "the-ford", ruleset: "ravenfeast" }));
    expect(warbands).toContainEqual(expect.objectContaining({ id: "war-host", figures: 12, cost: expect.any(Number) }));
  });

  it("price a warband, by the stock prices and by a rules file", async () => {
    const { json } = workspace({ "rules.yaml": "ruleset: ravenfeast\nprices: { spear: 11 }\n" });
    const reports = await Promise.all([json("check a.yaml"), json("check a.yaml --rules rules.yaml")]);
    expect(reports).toMatchObject([{ cost: 116, figures: 3 }, { cost: 136 }]);
  });

  it("draw a scenario", async () => {
    const { run, path } = workspace();
    expect((await run("check the-ford --svg ford.svg")).code).toBe(0);
    expect(readFileSync(path("ford.svg"), "utf8")).toContain("</svg>");
  });
});

describe("odds", () => {
  it("takes each flag to its side", async () => {
    const line = "odds --ruleset feudal --counter-charge knight+lance lord+lance --blocked B --faith both";
    expect(await workspace().json(line)).toMatchObject({
      figures: [{ circumstances: ["charge", "faith"] }, { circumstances: ["charge", "blocked", "faith"] }],
      kills: expect.any(Number),
      draw: expect.any(Number),
    });
  });
});

describe("the command", () => {
  it("exits 2 on bad input, with the cause and no stack trace", async () => {
    const { run } = workspace({ "bad.yaml": smallBand("Bad", "bondy") });
    const refusals = [
      ["match --gmes 4", "Did you mean --games?"],
      ["check bad.yaml", "bad.yaml:5: "],
      ["replay a.yaml", "a.yaml"],
      ["check the-ford --svg nowhere/ford.svg", "nowhere/ford.svg: cannot write it"],
    ];
    const exits = await Promise.all(refusals.map(([line]) => run(line)));
    expect(exits).toEqual(
      refusals.map(([, cause]) => ({ code: 2, stdout: "", stderr: expect.stringContaining(cause) })),
    );
    for (const { stderr } of exits) expect(stderr).not.toMatch(/^\s+at /m);
  });

  it("exits 1 after an engine fault, and still reports", async () => {
    // The built engine, with one function broken in the command and in its workers.
    const sequencer = new URL("../../dist/rules/procedure.js", import.meta.url);
    const flaw = `import("${sequencer}").then(({ Sequencer }) => {
      const { apply } = Sequencer.prototype;
      Sequencer.prototype.apply = function (state, ...rest) {
        if (state.turn === 2) throw new Error("a base fell through the table");
        return apply.call(this, state, ...rest);
      };
    });`;
    const { start } = workspace({ "flaw.cjs": flaw });
    const { code, stdout, stderr } = await start("match --warbands a.yaml --games 2 --workers 1 --json", {
      preload: "./flaw.cjs",
    }).exit;
    expect([code, stderr]).toEqual([1, expect.stringContaining("game 2: a base fell through the table")]);
    const unrated = { games: 0, score: null, firstSeatScore: null, elo: { value: null } };
    expect(JSON.parse(stdout)).toMatchObject({ ...unrated, faults: [{ game: 1 }, { game: 2 }] });
  });

  it("does not draw over its input", async () => {
    const scenario = readFileSync("scenarios/open-field.yaml", "utf8");
    const { run, path } = workspace({ "mine.yaml": scenario });
    expect((await run("check mine.yaml --svg ./mine.yaml")).code).toBe(2);
    expect(readFileSync(path("mine.yaml"), "utf8")).toBe(scenario);
  });

  it("keeps control characters from the terminal", async () => {
    const { run } = workspace({ "odd.yaml": smallBand('"Red\\e[31m\\a"') });
    for (const { stdout, stderr } of await Promise.all([run("check odd.yaml"), run("check odd.yaml --Red\x1b[31m")])) {
      expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
    }
  });

  it("is quiet when its reader has gone", async () => {
    const { child, exit } = workspace().start("list");
    child.stdout?.destroy();
    expect(await exit).toMatchObject({ code: 0, stderr: "" });
  });

  it("has an example in each command's help", async () => {
    const { run } = workspace();
    const commands = ["list", "check", "match", "tournament", "replay", "odds", "bench"];
    expect(await Promise.all(commands.map((command) => run(`${command} --help`)))).toMatchObject(
      commands.map((command) => ({ code: 0, stdout: expect.stringContaining(`\n  holmgang ${command}`) })),
    );
  });
});
