import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { inspect } from "../src/commands/inspect.ts";
import { DEPLOYING } from "../src/games/ravenfeast/rules/default-deployment.ts";
import type { RavenfeastGame } from "../src/games/ravenfeast/rules/ruleset.ts";
import { onLattices } from "../src/rules/deployment/zone-room.ts";
import { deployed, isAccepted, scenarioOf } from "./support/crowding.ts";
import { gameOf } from "./support/games.ts";

function sharing(ruleset: string, within: number) {
  return { ruleset, table: "36x36", seats: [0, 1].map(() => ({ zone: { around: [18, 18], within } })) };
}

describe("deploy.zone: zones that overlap", () => {
  it.each([
    ["ravenfeast", "levy", 40],
    ["feudal", "french-retinue", 28],
  ])("in %s the smallest shared circle that is accepted always has room", async (ruleset, warband, figures) => {
    const radii = [4.5, 6, 7, 8, 9, 10, 11];
    const games = radii.map((within) => gameOf(scenarioOf(sharing(ruleset, within)), warband));
    const smallest = games.findIndex(isAccepted);
    expect(smallest).toBeGreaterThan(0);
    for (const first of ["scripted", "random", "sprawling"] as const)
      expect(await deployed(games[smallest], first, 1)).toBe(figures);
  });

  it.each(["north", "east"])("have legal places on lattices for bases of every size, facing from the %s", (edge) => {
    const seats = ["south", edge].map((own) => ({ edge: own, zone: { around: [18, 18], within: 9 } }));
    const scenario = scenarioOf({ ruleset: "ravenfeast", table: "36x36", seats, "deploys-first": "south" });
    for (const warband of ["storm-riders", "troll-kin"]) {
      const game = gameOf(scenario, "levy", warband) as RavenfeastGame;
      const state = game.apply(game.start(), game.defaultAction(game.start()));
      const placements = onLattices(DEPLOYING, { battle: game.battle, state }, 1) ?? [];
      expect(game.check(state, { type: "deploy", placements })).toBeUndefined();
    }
  });

  it("are no bar where a side has enough ground to itself", () => {
    const seats = [0, 1].map(() => ({ zone: { edge: "own", within: 6 } }));
    expect(isAccepted(gameOf(scenarioOf({ ruleset: "ravenfeast", table: "10x10", seats }), "levy"))).toBe(true);
  });
});

describe("checking a scenario", () => {
  function checked(keys: object) {
    const file = join(mkdtempSync(join(tmpdir(), "holmgang-")), "scenario.json");
    writeFileSync(file, JSON.stringify(keys));
    return inspect(file, {});
  }

  it("refuses one where no shipped warband is sure of room, unless it is meant for smaller ones", () => {
    expect(() => checked({ ruleset: "ravenfeast", table: "6x6" })).toThrow(/overlap.*enlarge.*lower "points"/);
    expect(() => checked(sharing("ravenfeast", 4.5))).toThrow(/overlap/);
    expect(checked({ ...sharing("ravenfeast", 4.5), points: 100 }).warnings).toEqual([]);
  });

  it("names the shipped warbands that it is too cramped for", () => {
    expect(checked(sharing("ravenfeast", 7)).warnings).toEqual([expect.stringMatching(/too cramped for .*Levy/)]);
  });
});
