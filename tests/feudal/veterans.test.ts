import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseRuleData } from "../../src/formats/rule-data.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { checkSetup, makeSetup, parseSetup } from "../../src/formats/setup.ts";
import { parseWarband } from "../../src/formats/warband.ts";
import { parseCampaign } from "../../src/games/feudal/campaign/file.ts";
import { setupOf } from "../../src/games/feudal/campaign/fixtures.ts";
import { feudal as rules } from "../../src/games/feudal/engine.ts";
import type { Setup } from "../../src/rules/ruleset.ts";
import { feudal, refusal } from "../formats/typed.ts";

function costs(setup: Setup): number[] {
  return rules.prepare(setup as Parameters<typeof rules.prepare>[0]).roster.map(({ cost }) => cost);
}

function setupWith(figures: string, points = 10_000, data: unknown = rules.data): Setup {
  const warband = parseWarband(feudal("list: french", `points: ${points}`, `figures: [${figures}]`), { data });
  return { scenario: parseScenario(feudal("table: 48x48")), warbands: [warband, warband], data };
}

function costOf(troop: string, veteran: string, data?: unknown): number {
  return costs(setupWith(`{ troop: ${troop}, veteran: { ${veteran} } }, { troop: lord }`, undefined, data))[0];
}

describe("what a veteran costs", () => {
  it.each([
    ["a serjeant's numbers cost a serjeant's price", "man-at-arms", "attacks: 2", 10],
    ["a routier's cost a routier's", "man-at-arms", "attacks: 2, fighting: 4", 12],
    ["a lord's cost a lord's", "knight", "strength: 4, grit: 4, pluck: 5, power: 2, faith: 2", 36],
    ["its troop's own numbers and its rank are free", "man-at-arms", "rank: hero, grit: 3", 7],
    ["each further step is twice the last", "man-at-arms", "grit: 6", 7 + 4 + 8 + 16],
    ["inches are all alike", "man-at-arms", "move: 9", 7 + 6],
    ["a step worse takes off half", "knight", "grit: 2, fighting: 5, move: 5", 24 - 2 - 1 - 1],
    ["the sum is rounded up", "man-at-arms", "pluck: 2", 7],
    ["half the troop's price is the least", "man-at-arms", "strength: 1, grit: 1, pluck: 0", 4],
  ])("warband.veterans: %s", (_title, troop, veteran, cost) => {
    expect(costOf(troop, veteran)).toBe(cost);
  });

  it("takes its prices from a rules file", () => {
    const { data } = parseRuleData(feudal("veteran-prices: { wounds: 20 }"));
    expect(costOf("serf", "wounds: 2, attacks: 2", data)).toBe(3 + 20 + 3);
  });

  it("refuses a warband that they take over its limit, with the cost and the fix", () => {
    const { message } = refusal(() => setupWith("{ troop: lord, veteran: { grit: 6 } }", 40));
    expect(message).toMatch(/costs 48 pounds, 8 over its limit of 40; its veterans' numbers are 12 .*raise "points"/);
  });

  it("leaves them free in a game that was stored before they had a price", () => {
    const stored = JSON.parse(JSON.stringify(makeSetup(setupWith("{ troop: lord, veteran: { grit: 6 } }", 48))));
    expect(costs(parseSetup(stored, "game.json"))[0]).toBe(48);
    delete stored.rules["veteran-prices"];
    for (const warband of stored.warbands) warband.points = 36;
    expect(costs(parseSetup(stored, "game.json"))[0]).toBe(36);
  });

  it("lets a released campaign field its veterans", () => {
    const content = readFileSync(new URL("../released/files/campaign.json", import.meta.url), "utf8");
    const setup = setupOf(parseCampaign({ name: "campaign.json", content }));
    expect(setup.warbands.flatMap(({ figures }) => figures).some(({ stats }) => stats.veteran)).toBe(true);
    expect(() => checkSetup(parseSetup(makeSetup(setup), "game.json"))).not.toThrow();
  });
});
