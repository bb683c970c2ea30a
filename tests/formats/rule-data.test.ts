import { describe, expect, it } from "vitest";
import { parseRuleData } from "../../src/formats/rule-data.ts";
import { parseWarband } from "../../src/formats/warband.ts";
import { STOCK_DATA } from "../../src/games/ravenfeast/rules/data.ts";
import { linesOf, refusal, typed } from "./typed.ts";

describe("a rules file", () => {
  it("changes what it names and keeps the rest", () => {
    const { troops, prices, limits, magic } = STOCK_DATA;
    const file = typed(
      "troops: { Hirdmen: { armor: 4, traits: [shield] } }",
      "prices: { free move: 20cm, armour: { 5: 14 } }",
      "limits: { move: { max: 14 } }",
      "magic: { teleport_friend: 8” }",
    );
    expect(parseRuleData(file)).toEqual({
      ruleset: "ravenfeast",
      data: {
        ...STOCK_DATA,
        troops: { ...troops, hirdman: { ...troops.hirdman, armour: 4, traits: ["shield"] } },
        prices: { ...prices, freeMove: 8, armour: [2, 4, 6, 8, 14] },
        limits: { ...limits, move: { min: 6, max: 14 } },
        magic: { ...magic, teleportFriend: 8 },
      },
    });
  });

  it("adds a troop that warbands can then field", () => {
    const { data } = parseRuleData(
      typed("troops: { Dire Wolf: { melee: 3, armour: 1, move: 14 } }", "limits: { move: { max: 14 } }"),
    );
    const pack = typed("figures: [{ troop: jarl }, { troop: dire wolves, count: 2 }]");
    expect(parseWarband(pack, { data }).figures[2]).toMatchObject({
      name: "Dire wolf 2",
      troop: "dire-wolf",
      stats: { move: 14 },
    });
    expect(refusal(() => parseWarband(pack)).message).toMatch(/unknown troop "dire wolves"/);
  });

  it.each([
    ["troops: { huscarl: { armour: 3 } }", /did you mean "huskarl"/],
    ["troops: { wolf: { melee: 3 } }", /armour is missing/],
    ["troops: { bondi: { melee: 3 }, Bondis: { melee: 4 } }", /given twice/],
    ["troops: { bondi: { melee: 6 } }", /figure\.stats/],
    ["troops: { bondi: { attacks: 900 } }", /Attacks 900; use 1 to 10/],
    ["troops: { bondi: { base: 0x1 } }", /figure\.base/],
    ["troops: { __proto__: { melee: 1, armour: 1 } }", /reserved/],
    ["troops: { Constructor: { melee: 1, armour: 1 } }", /reserved/],
    ["troops: [bondi]", /troops cannot be a list/],
    ["prices: { hero: -1 }", /0 to 1000/],
    ["prices: { hero: .inf }", /finite/],
    ["prices: { sheild: 2 }", /did you mean "shield"/],
    ["prices: { armour: [1, 2] }", /needs 5 prices/],
    ["prices: { melee: 0, armour: { 1: 0 } }", /cost nothing/],
    ["limits: { move: { min: 13 } }", /min of 13, above its max of 12/],
    ["limits: { attacks: { max: 1000000 } }", /1 to 10/],
    ["limits: { points-per-hero: 0 }", /from 1/],
    ["limits: { figures: 151 }", /1 to 150/],
    ["magic: { roll: 7 }", /1 to 6/],
    ["magic: { fireball-hits: 1e9 }", /1 to 10/],
  ])("refuses %s once, on its line", (line, message) => {
    const error = refusal(() => parseRuleData(typed(line)));
    expect(error.message).toMatch(message);
    expect(linesOf(error.problems)).toEqual([2]);
  });
});
