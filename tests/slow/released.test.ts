// `tests/released/files` is as Holmgang 0.1.0 wrote it, and must never change. The figures here are those that 0.1.0 printed.
import { cpSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { workspace } from "../cli/support.ts";

const FILES = "tests/released/files";
const stored = (name: string) => JSON.parse(readFileSync(`${FILES}/${name}`, "utf8"));

function released() {
  const space = workspace();
  cpSync(FILES, space.path("."), { recursive: true });
  return space;
}

describe("what version 0.1.0 stored", () => {
  it("plays: a warband, rule data, a deployment, a bot and a trained model", async () => {
    const { json } = released();
    const sides = "--warbands crew.yaml --agents policy:model=model-ravenfeast bot.mjs --deployment deployment.yaml";
    const [crew, match] = await Promise.all([
      json("check crew.yaml"),
      json(`match ${sides} --rules rules.yaml --games 2 --workers 1`),
    ]);
    expect(crew).toMatchObject({ name: "Þórir's crew", figures: 9, cost: 276 });
    const rules = { changes: ["troops.bondi.armour: 1", "magic.range: 18"] };
    expect(match).toMatchObject({ games: 2, forfeits: 0, rules, sides: [{ seat: "south" }, { seat: "north" }] });
  });

  it("plays: scenarios of both games, a feudal model and a tournament file", async () => {
    const { json } = released();
    const feudal = "--warbands french-retinue --agents policy:model=model-feudal scripted --games 2 --workers 1";
    const [raid, club, match] = await Promise.all([
      json("check raid.yaml"),
      json("check club-night.yaml"),
      json(`tournament --scenarios priory.yaml abduction.yaml ${feudal}`),
    ]);
    expect(raid).toMatchObject({ turns: 14, markers: { length: 3 }, table: { terrain: { length: 6 } } });
    expect(club).toMatchObject({ entrants: 4, games: 240 });
    expect(match).toMatchObject({ games: 4, scenarios: [{ name: "Plunder the priory" }, { name: "The abduction" }] });
  });

  it.each(["ravenfeast", "feudal"])("is stepped through: a %s record", async (ruleset) => {
    const { outcome } = stored(`${ruleset}-record.json`);
    const replayed = await released().json(`replay ${ruleset}-record.json --svg game.svg`);
    expect(replayed).toMatchObject({ checked: true, outcome, turns: { length: outcome.turns } });
  });

  it("is rated and reported, but not extended: a log", async () => {
    const { json, run, path } = released();
    const more = await run("tournament --warbands crew.yaml levy hunters --scenarios open-field --games 12 --out .");
    expect(more).toMatchObject({ code: 2, stderr: expect.stringContaining("holmgang rate games.jsonl --out .") });
    expect(await json("rate games.jsonl --out .")).toMatchObject({
      games: 30,
      signature: "a3def0ab8053aa90",
      rules: { changes: [], options: [] },
      standings: [{ name: "Hunters", wins: 16, losses: 4, elo: expect.closeTo(165.9, 1) }, { wins: 7 }, { wins: 7 }],
    });
    expect(readFileSync(path("report.html"), "utf8")).toContain("30 games among 3 entrants");
  });

  it("goes on: a campaign", async () => {
    const { json, path } = released();
    expect((await json("campaign show campaign.json")).standings).toMatchObject([
      { name: "Routier company", games: 3, wins: 2, models: 8, infamy: 81, treasury: 2 },
      { name: "French retinue", games: 3, wins: 1, models: 12, infamy: 121, treasury: 2 },
    ]);
    expect(await json("campaign advance campaign.json")).toMatchObject({ games: 4 });
    const { history } = JSON.parse(readFileSync(path("campaign.json"), "utf8"));
    expect(history.slice(0, 3)).toEqual(stored("campaign.json").history);
    await json("campaign end campaign.json --infamy 900");
    expect((await json("campaign end campaign.json --rounds 5")).end).toEqual({ rounds: 5, infamy: 900 });
    expect(await json("campaign advance campaign.json --games 9")).toMatchObject({
      games: 5,
      next: null,
      result: { by: "rounds", rounds: 5 },
    });
    await json("campaign show campaign.json --chronicle chronicle.html");
    expect(readFileSync(path("chronicle.html"), "utf8")).toContain("<h2>Round 5</h2>");
  });
});
