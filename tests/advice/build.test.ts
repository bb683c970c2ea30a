import { describe, expect, it } from "vitest";
import { overtakes } from "../../src/advice/build/finals.ts";
import { mutated, randomWarband } from "../../src/advice/build/mutations.ts";
import { pricesFrom } from "../../src/advice/build/prices.ts";
import { forecaster } from "../../src/advice/build/regression.ts";
import { swapText } from "../../src/advice/build/report.ts";
import { type BuildRequest, repairersFor, searchBuilds } from "../../src/advice/build/search.ts";
import { loadScenario, loadWarband } from "../../src/files/input/inputs.ts";
import { parseAgent } from "../../src/formats/agent-spec.ts";
import { parseShorthand } from "../../src/formats/shorthand.ts";
import { parseCollection, parseWarband } from "../../src/formats/warband.ts";
import { draftOf } from "../../src/formats/warband-draft.ts";
import { rulesetOf } from "../../src/games/index.ts";
import { makeYaml } from "../../src/parsing/yaml-text.ts";
import type { Job } from "../../src/play/job.ts";
import { seededRandom } from "../../src/state/random.ts";
import type { Warband } from "../../src/state/warband.ts";
import { arenaOf, riggedGames } from "./support.ts";

function requestFor(id: string, changes: Partial<BuildRequest> = {}, ...required: string[]): BuildRequest {
  const ruleset = rulesetOf(id);
  const isFeudal = id === "feudal";
  return {
    ...{ ruleset, data: ruleset.data, points: 300, freeProfiles: false, examples: [], seed: 1 },
    agent: parseAgent("policy", id),
    required: required.map((text) => parseShorthand(text, "test", id, ruleset.data)),
    scenarios: [loadScenario(isFeudal ? "the-crossroads" : "open-field")],
    lists: isFeudal ? ["french", "english", "routiers", "order"] : [undefined],
    field: [loadWarband(isFeudal ? "french-retinue" : "levy")],
    ...changes,
  };
}

function ownedIn(ruleset: string, figures: string) {
  return parseCollection(
    { name: "owned.yaml", content: `ruleset: ${ruleset}\nfigures: ${figures}` },
    rulesetOf(ruleset).data,
  ).figures;
}

/** A walk through what the search could try, with each warband read back from its file, which checks that it is legal. */
function tried(request: BuildRequest): Warband[] {
  const random = seededRandom(1);
  return repairersFor(request).flatMap((repairer) => {
    let warband = randomWarband(repairer, random) as Warband;
    return Array.from({ length: 12 }, () => {
      warband = mutated(repairer, warband, random) ?? warband;
      return parseWarband({ name: "build.yaml", content: makeYaml(draftOf(warband)) });
    });
  });
}

const count = ({ figures }: Warband, wanted: string) => figures.filter(({ troop }) => troop === wanted).length;

describe("the warbands that are tried", () => {
  it("are of stock troops, unless profiles are free", () => {
    const isChanged = (warband: Warband) => draftOf(warband).figures.some((entry) => Object.keys(entry).length > 2);
    expect(tried(requestFor("ravenfeast")).some(isChanged)).toBe(false);
    expect(tried(requestFor("ravenfeast", { freeProfiles: true })).some(isChanged)).toBe(true);
  });

  it("have the required figures, from the lists that allow them", () => {
    const warbands = tried(requestFor("feudal", {}, "welsh-bowman+long-bow", "bowman", "bowman"));
    expect(new Set(warbands.map(({ list }) => list))).toEqual(new Set(["english", "routiers"]));
    for (const warband of warbands) {
      expect(count(warband, "bowman")).toBeGreaterThanOrEqual(2);
      expect(warband.figures).toContainEqual(
        expect.objectContaining({ stats: expect.objectContaining({ gear: expect.arrayContaining(["long-bow"]) }) }),
      );
    }
  });

  it("use no more miniatures than are owned, with the gear that each was given", () => {
    const owned = ownedIn(
      "feudal",
      "[{ troop: lord }, { troop: serf, count: 3 }, { troop: serjeant, count: 2, gear: [axe] }]",
    );
    for (const warband of tried(requestFor("feudal", { owned }))) {
      expect([count(warband, "serf") <= 3, count(warband, "serjeant") <= 2]).toEqual([true, true]);
      expect(warband.figures.length).toBe(1 + count(warband, "serf") + count(warband, "serjeant"));
      for (const { troop, stats } of warband.figures)
        if (troop === "serjeant") expect(stats).toMatchObject({ gear: ["axe"] });
    }
  });

  it.each([
    ["50 points are too few: the cheapest leader costs 92", requestFor("ravenfeast", { points: 50 })],
    ["30 pounds are too few: the cheapest leader costs 36", requestFor("feudal", { points: 30 })],
    ["2 Wizards", requestFor("ravenfeast", {}, "seer", "seer")],
    [
      "a required troll is not among",
      requestFor("ravenfeast", { owned: ownedIn("ravenfeast", "[{ troop: jarl }]") }, "troll"),
    ],
    ["no figure that could lead", requestFor("ravenfeast", { owned: ownedIn("ravenfeast", "[{ troop: bondi }]") })],
  ])("an impossible request says why: %s", (reason, request) => {
    expect(() => repairersFor(request)).toThrow(reason);
  });
});

describe("the search", () => {
  it("finds the troop that wins, calls it under-priced, meets its own winners, and flags what search would rank otherwise", async () => {
    const enemies = new Set<string>();
    const chanceOf = ({ setup: { warbands }, agents }: Job) => {
      for (const { name } of warbands) enemies.add(name);
      const [first, second] = warbands.map((warband) => count(warband, "berserker"));
      // In the hands of search, the best warband always loses.
      if (agents[0].name === "mcts") return 0.5 + (Number(second === 5) - Number(first === 5)) / 2;
      return 0.5 + 0.07 * (first - second);
    };
    const request = requestFor("ravenfeast");
    const { builds, prices } = await searchBuilds(request, arenaOf(riggedGames(chanceOf), 9000));
    // A jarl is 92 points and a berserker 39, so five is the most.
    expect(count(builds[0].warband, "berserker")).toBe(5);
    expect(prices[0]).toMatchObject({ item: "berserker", verdict: "under-priced" });
    expect(enemies).toContain("Champion 1");
    expect(builds.some(({ dependsOnBot }) => dependsOnBot)).toBe(true);
  });

  const crew = parseWarband({
    name: "crew.yaml",
    content: `{ ruleset: ravenfeast, name: Crew, points: 300, figures: [{ troop: jarl, name: Ungar }, { troop: bondi, name: Ketil },
      { troop: bondi, count: 6 }, { troop: huskarl, count: 2 }, { troop: archer, count: 3 }] }`,
  });

  it("from a player's warband gives his score and small swaps that gain, with his names kept", async () => {
    const chanceOf = ({ setup: { warbands } }: Job) =>
      0.5 + 0.1 * (count(warbands[0], "berserker") - count(warbands[1], "berserker"));
    const request = requestFor("ravenfeast", { from: crew });
    const { yours, builds } = await searchBuilds(request, arenaOf(riggedGames(chanceOf), 5000));
    expect([yours.warband.name, yours.low < 0.5 && yours.high > 0.5, builds.length > 0]).toEqual(["Crew", true, true]);
    for (const { warband, gain } of builds) {
      const names = warband.figures.map(({ name }) => name);
      expect([names[0], new Set(names).size, gain.low > 0]).toEqual(["Ungar", names.length, true]);
      expect(Math.abs(gain.value - 0.1 * count(warband, "berserker"))).toBeLessThan(0.08);
      expect(crew.figures.filter(({ name }) => names.includes(name)).length).toBeGreaterThanOrEqual(6);
      expect(swapText(crew, warband, request.data)).toMatch(/^Swap .+ for .*\d × berserker/);
    }
  });

  it("offers no swap where none is better", async () => {
    const request = requestFor("ravenfeast", { from: crew });
    expect(
      (
        await searchBuilds(
          request,
          arenaOf(
            riggedGames(() => 0.5),
            1500,
          ),
        )
      ).builds,
    ).toEqual([]);
  });

  it("allows for the ten pairs of finalists before it says that one overtakes another", () => {
    const scoring = (score: number) => ({ score, low: score - 0.098, high: score + 0.098, games: 100 });
    // A difference has a standard error of 0.071, so these are 2.1 and 2.8 of them, and the bar is 2.58.
    expect([0.65, 0.7].map((score) => overtakes(scoring(score), scoring(0.5)))).toEqual([false, true]);
  });

  it("forecasts that a mixture is best, from warbands that are not that mixture", () => {
    const mixed = (bows: number) => ({ shares: new Map(Object.entries({ bows, axes: 1 - bows })) });
    const scoreWith = (bows: number) => 0.7 - (bows - 0.4) ** 2;
    const tried = [0, 0.1, 0.2, 0.7, 0.8, 1].map((bows) => ({
      ...mixed(bows),
      games: 1000,
      wins: 1000 * scoreWith(bows),
    }));
    expect(forecaster(Array(10).fill(tried).flat())(mixed(0.4))).toBeCloseTo(0.7, 2);
  });

  it("recovers prices that are known", () => {
    const random = seededRandom(1);
    const samples = Array.from({ length: 400 }, () => {
      const [good, bad] = [random.below(50) / 100, random.below(50) / 100];
      const shares = new Map([
        ["good", good],
        ["bad", bad],
        ["fair", 1 - good - bad],
      ]);
      return { shares, games: 1000, wins: 1000 * (0.5 + 0.4 * good - 0.4 * bad) };
    });
    const prices = pricesFrom(samples);
    expect(prices.map(({ verdict }) => verdict)).toEqual(["under-priced", "unclear", "over-priced"]);
    // The rest is a third bad, so a tenth more of the good gains 0.04, and 0.04 / 3 more by displacing that.
    expect(prices[0].gain).toBeCloseTo(0.053, 2);
  });
});
