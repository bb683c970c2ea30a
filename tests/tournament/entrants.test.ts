import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { readEntrants } from "../../src/files/input/entrants.ts";
import { planTournament, type TournamentOptions } from "../../src/tournament/tournament.ts";
import { smallBand } from "../cli/support.ts";
import { scratchFolder } from "./support.ts";

function pairings(options: TournamentOptions): string[] {
  const { entrants, fixtures } = planTournament({ scenarios: ["open-field"], ...options }).plan;
  return fixtures.map((fixture) => fixture.entrants.map((entrant) => entrants[entrant].name).join(" v "));
}

function fileOf(text: string): string {
  const folder = scratchFolder();
  mkdirSync(join(folder, "club"));
  writeFileSync(join(folder, "club", "alf.yaml"), smallBand("Alf"));
  writeFileSync(join(folder, "night.yaml"), `ruleset: ravenfeast\n${text}`);
  return join(folder, "night.yaml");
}

describe("a gauntlet", () => {
  it("sets one warband against the rest, whether or not it is among them", () => {
    const expected = ["Levy v War host", "Hunters v War host"];
    expect(pairings({ warbands: ["levy", "hunters"], gauntlet: ["war-host"] })).toEqual(expected);
    expect(pairings({ warbands: ["levy", "hunters", "war-host"], gauntlet: ["War host"] })).toEqual(expected);
  });

  it("meets the shipped field of its own game", () => {
    const { entrants, isChallenger } = readEntrants({ gauntlet: ["french-retinue"] });
    expect(entrants.map(({ warband }) => warband.ruleset)).toEqual(Array(8).fill("feudal"));
    expect(entrants.filter((_, entrant) => isChallenger[entrant])).toMatchObject([{ name: "French retinue" }]);
  });

  it("tells bots of one name apart by their folders", () => {
    const folder = dirname(fileOf(""));
    const agents = ["club", "."].map((place) => join(folder, place, "bot.mjs"));
    for (const path of agents) writeFileSync(path, "");
    expect(pairings({ warbands: ["levy"], gauntlet: [agents[0]], agents })).toEqual([
      `Levy (club/bot.mjs) v Levy (${basename(folder)}/bot.mjs)`,
    ]);
  });

  it("sets one agent against the rest", () => {
    expect(pairings({ warbands: ["levy"], agents: ["idle", "random"], gauntlet: ["mcts:sims=2"] })).toEqual([
      "Levy (idle) v Levy (mcts:sims=2)",
      "Levy (random) v Levy (mcts:sims=2)",
    ]);
  });
});

describe("a tournament file", () => {
  it.each([
    ["entrants: [levy, hunters]\nagents: random", ["Levy v Hunters"]],
    ["entrants: [levy]\ngauntlet: random", ["Levy (policy) v Levy (random)"]],
    ["entrants: [hunters, { warband: levy, agent: idle }]\ngauntlet: levy", ["Hunters (policy) v Levy (idle)"]],
    [
      "entrants: [hunters, levy, { warband: war-host, name: St. Olaf }]\ngauntlet: st. olaf",
      ["Hunters v St. Olaf", "Levy v St. Olaf"],
    ],
  ])("mixes entrants with agents and gauntlets (%#)", (text, expected) => {
    expect(pairings({ file: fileOf(text) })).toEqual(expected);
  });

  it.each(["scenarios: []", "bot-megabytes: 10", "warbands: [levy, french-retinue]", "gauntlet: nobody"])(
    "is refused at the line of %s",
    (text) => expect(() => planTournament({ file: fileOf(text) })).toThrow("night.yaml:2: "),
  );

  it("names files from its own folder, and gives way to flags", () => {
    const file = fileOf(
      "Warbands: club\\alf.yaml, Levy\nagents: [mcts:sims=2,turn-sims=9]\ngames: 6\nseed: 9\nadaptive: yes",
    );
    expect(planTournament({ file, seed: 4, games: undefined }).plan).toMatchObject({
      entrants: [{ name: "Alf", agent: { label: "mcts:sims=2,turn-sims=9" } }, { name: "Levy" }],
      pairs: 3,
      seed: 4,
      adaptive: true,
    });
  });

  it("can give each warband its own agent and name, and run a gauntlet of one of them", () => {
    const entrants = "entrants:\n- levy\n- { warband: hunters, agent: random }\n- { warband: club/alf.yaml, name: Me }";
    expect(pairings({ file: fileOf(`${entrants}\ngauntlet: Me`) })).toEqual([
      "Levy (policy) v Me",
      "Hunters (random) v Me",
    ]);
  });

  it("has all its faults told together, each with its line", () => {
    const file = fileOf("warbands: [levvy, gone.yaml]\nagents: scriptd\ngames: many\nscenrios: open-field");
    expect(() => planTournament({ file })).toThrow(
      /:2: .*did you mean "levy".*\n.*:2: .*gone.yaml.*\n.*:3: .*did you mean scripted.*\n.*:4: games .*\n.*:5: .*"scenarios"/,
    );
  });

  it("may not enter the same warband and agent twice", () => {
    expect(() => planTournament({ file: fileOf("entrants: [levy, levy]") })).toThrow('"Levy" enters twice');
  });
});
