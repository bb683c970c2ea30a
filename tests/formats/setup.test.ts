import { describe, expect, it } from "vitest";
import { parseRuleData } from "../../src/formats/rule-data.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { checkSetup, makeSetup, parseSetup } from "../../src/formats/setup.ts";
import { parseWarband } from "../../src/formats/warband.ts";
import type { Setup } from "../../src/rules/ruleset.ts";
import { refusal, typed } from "./typed.ts";

function setupWith(...scenarioLines: string[]): Setup {
  const { data } = parseRuleData(typed("troops: { wolf: { melee: 3, armour: 1 }, jarl: { armour: 5 } }"));
  const pack = parseWarband(typed("name: Pack", "figures: [{ troop: jarl }, { troop: wolf, count: 11 }]"), { data });
  const lone = parseWarband(typed("name: Lone", "figures: [{ troop: jarl, armour: 4 }]"), { data });
  return { scenario: parseScenario(typed(...scenarioLines)), warbands: [pack, lone], data };
}

describe("a setup", () => {
  it("comes back from JSON the same, with its own troops", () => {
    const setup = setupWith("terrain: [{ kind: hill, circle: [18, 18, 4] }]");
    expect(parseSetup(JSON.parse(JSON.stringify(makeSetup(setup))), "game.json")).toStrictEqual(setup);
  });

  it("is checked like a typed file when it is read", () => {
    const edited = JSON.parse(JSON.stringify(makeSetup(setupWith())).replace('"armour":4}', '"armour":9}'));
    expect(refusal(() => parseSetup(edited, "game.json")).message).toMatch(/^game.json: Jarl has Armour 9/);
  });

  it("is refused if it is not whole, or holds itself", () => {
    const loop: Record<string, unknown> = {};
    loop.scenario = loop;
    expect(refusal(() => parseSetup(null, "game.json")).message).toMatch(/needs a scenario, two warbands and rules/);
    expect(refusal(() => parseSetup(loop, "game.json")).message).toMatch(/nested/);
  });

  it("may not mix rulesets", () => {
    const { warbands, ...rest } = setupWith();
    const mixed: Setup = { ...rest, warbands: [warbands[0], { ...warbands[1], ruleset: "chess" }] };
    expect(refusal(() => checkSetup(mixed)).message).toMatch(/"Lone" is for chess.*cannot be mixed/);
  });

  it("keeps to the scenario's limit on figures", () => {
    expect(refusal(() => checkSetup(setupWith("max-figures: 10"))).message).toMatch(/"Pack".*12 figures/);
  });

  it("needs a zone with room for the warband", () => {
    const cramped = setupWith("seats: [{ zone: { rectangle: [0, 0, 2, 2] } }, {}]");
    expect(refusal(() => checkSetup(cramped)).message).toMatch(/zone .* too small .*; enlarge it/);
  });

  it("is refused where the first side could crowd the second out, though a stored game of it opens", () => {
    const zone = "zone: { around: [18, 18], within: 4.5 }";
    const { warbands, ...rest } = setupWith(`seats: [{ ${zone} }, { ${zone} }]`);
    const shared: Setup = { ...rest, warbands: [warbands[0], warbands[0]] };
    expect(refusal(() => checkSetup(shared)).message).toMatch(/overlap.*no room for the 12 figures.*move the zones/);
    expect(parseSetup(makeSetup(shared), "game.json")).toStrictEqual(shared);
  });
});
