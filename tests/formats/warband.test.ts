import { describe, expect, it } from "vitest";
import { parseScenario } from "../../src/formats/scenario.ts";
import { parseWarband } from "../../src/formats/warband.ts";
import { STOCK_DATA, type Stats } from "../../src/games/ravenfeast/rules/data.ts";
import { muster } from "../../src/games/ravenfeast/rules/muster.ts";
import { warbandCost } from "../../src/rules/ruleset.ts";
import type { Warband } from "../../src/state/warband.ts";
import { linesOf, refusal, typed } from "./typed.ts";

/** A jarl on line 3, and these entries from line 4. */
function band(...entries: string[]): Warband<Stats> {
  const lines = ["troop: jarl", ...entries].map((entry) => `  - { ${entry} }`);
  return parseWarband(typed("figures:", ...lines)) as Warband<Stats>;
}

const AXES = "name: Axe thrower, count: 2, melee: 3, armour: 2, shooting: 3, range: 6, traits: [shield]";

describe("a warband file", () => {
  it("expands counts, and prices changed troops again", () => {
    const warband = band("troop: bondi, count: 5", "troop: hirdman, armour: 4", AXES);
    expect(warband.figures).toHaveLength(9);
    expect(warbandCost(muster, warband, STOCK_DATA)).toBe(92 + 5 * 12 + (17 + 2) + 2 * (9 + 4 + 3 + 1));
    expect(warband.name).toBe("typed");
  });

  it("gives every figure its own name", () => {
    const entries = ["troop: bondi", "troop: thrall, name: Bondi 2", "troop: bondi, count: 2", "melee: 1, armour: 1"];
    const names = band(...entries, "troop: thrall, name: 007").figures.map(({ name }) => name);
    expect(names).toEqual(["Jarl", "Bondi 1", "Bondi 2", "Bondi 3", "Bondi 4", "Warrior", "007"]);
  });

  it("cleans names and descriptions of what could drive a terminal, and of nothing else", () => {
    const warband = parseWarband(
      typed('name: "\\e[2J<b>Ulf</b>\\u202e"', 'description: "a\\a\\nb"', 'figures: [{ troop: jarl, name: "U\\rlf" }]'),
    );
    expect(warband).toMatchObject({ name: "<b>Ulf</b>", description: "a\nb", figures: [{ name: "U lf" }] });
  });

  it.each([
    ["Troop: HIRDMEN", { melee: 3, armour: 3 }],
    ["troop: Valkyries", { traits: ["flyer"] }],
    ["troop: bondi, ARMOR: 4+", { armour: 4 }],
    ['troop: bondi, melee: "3", wound: 2', { melee: 3, wounds: 2 }],
    ['troop: archer, move: 8", range: 12”', { move: 8, range: 12 }],
    ["troop: archer, move: 20cm, range: 30 CM", { move: 8, range: 12 }],
    ["troop: archer, move: '7,5', range: 12 inches", { move: 7.5, range: 12 }],
    ["troop: bondi, base: Cavalry", { base: { width: 1, depth: 2 } }],
    ["troop: bondi, base: 2 × 1", { base: { width: 2, depth: 1 } }],
    ["troop: bondi, base: 25x50mm", { base: { width: 1, depth: 2 } }],
    ["troop: bondi, base: { width: 2, depth: 2 }", { base: { width: 2, depth: 2 } }],
    ["troop: huskarl, traits: [Spears, mighty]", { traits: ["mighty", "shield", "spear"] }],
    ["troop: archer, trait: 'spear, shield'", { traits: ["shield", "spear"] }],
    ["troop: bondi, without: shield", { traits: ["spear"] }],
    ["troop: seer, spells: [Fire ball]", { spells: ["fireball"] }],
    ["troop: seer, without: wizard", { traits: [], spells: [] }],
    ["melee: 2, armour: 3", { move: 6, shooting: 0, attacks: 1, wounds: 1, traits: [] }],
  ])("reads { %s }", (entry, stats) => expect(band(entry).figures[1].stats).toMatchObject(stats));

  it.each([
    ["troop: huscarl", /unknown troop "huscarl"; did you mean "huskarl"/],
    ["troop: dragon", /unknown troop "dragon"; use jarl, champion/],
    ["troop: constructor", /unknown troop/],
    ["troop: bondi, __proto__: { melee: 5 }", /unknown key "__proto__"/],
    ["troop: bondi, name: __proto__", /reserved/],
    [`troop: bondi, name: ${"a".repeat(81)}`, /at most 80 characters/],
    ["troop: bondi, amour: 3", /unknown key "amour"; did you mean "armour"/],
    ["troop: bondi, armour: 3, Armor: 4", /armour is given twice/],
    ["troop: bondi, traits: [sheild]", /did you mean "shield"/],
    ["troop: bondi, traits: [spear], without: [spear]", /both traits and without/],
    ["troop: bondi, base: cavlry", /did you mean "cavalry"/],
    ["troop: bondi, count: 1e12", /at most 150 figures/],
    ["troop: bondi, count: 150", /at most 150 figures/],
    ["troop: bondi, count: 0", /count cannot be "0"/],
    ["troop: bondi, count: 2.5", /whole number/],
    ["troop: bondi, move: .inf", /finite/],
    ["troop: bondi, move: 1e999", /finite/],
    ["troop: bondi, move: 6 furlongs", /move cannot be "6 furlongs"/],
    ["troop: bondi, melee: .nan", /whole number/],
    ["troop: bondi, melee: [3]", /cannot be a list/],
    ["name: Ulf, melee: 3", /armour is missing/],
    ["troop: bondi, count: 3, armour: 6", /Armour 6.*figure\.stats/],
    ["troop: bondi, base: 1.5x1", /figure\.base/],
    ["troop: archer, range: 9", /shoot\.ranges/],
  ])("refuses { %s } once, on its line", (entry, message) => {
    const error = refusal(() => band(entry));
    expect(error.message).toMatch(message);
    expect(linesOf(error.problems)).toEqual([4]);
  });

  it("reports slips and broken rules together, in the order of the lines", () => {
    const lines = ["points: 100", "colour: red", "figures:", "- troop: jarll", "- troop: bondi", "  cuont: 2"];
    const { problems, message } = refusal(() => parseWarband(typed(...lines, "- { troop: thrall, move: 13 }")));
    expect(linesOf(problems)).toEqual([3, 4, 5, 7, 8]);
    expect(message).toMatch(/typed.yaml:4: it costs 130 points.*points\.limits/);
  });

  it("takes its limit on figures from the scenario", () => {
    const horde = typed("figures: [{ troop: jarl }, { troop: thrall, count: 29 }]");
    expect(refusal(() => parseWarband(horde)).message).toMatch(/30 figures; the limit is 24/);
    expect(parseWarband(horde, { scenario: parseScenario(typed("max-figures: 30")) }).figures).toHaveLength(30);
  });

  it("is refused for another game's scenario", () => {
    const scenario = { ...parseScenario(typed()), ruleset: "chess" };
    expect(refusal(() => parseWarband(typed("figures: [{ troop: jarl }]"), { scenario })).message).toMatch(/mixed/);
  });

  it("reads 1,000 points as a thousand, and does not guess at 1.000", () => {
    expect(parseWarband(typed("points: 1,000", "figures: [{ troop: jarl }]")).points).toBe(1000);
    expect(refusal(() => parseWarband(typed("points: 1.000", "figures: []"))).message).toMatch(/points cannot be/);
  });
});
