import { describe, expect, it } from "vitest";
import { findSource, shippedIds } from "../../src/files/shipped.ts";
import { identify } from "../../src/formats/kind.ts";
import { makeRuleData, parseRuleData } from "../../src/formats/rule-data.ts";
import { makeWarband, parseWarband } from "../../src/formats/warband.ts";
import { isMissile } from "../../src/games/feudal/rules/armoury.ts";
import { type FeudalData, STOCK_DATA, type Stats } from "../../src/games/feudal/rules/data.ts";
import { muster } from "../../src/games/feudal/rules/muster.ts";
import { warbandCost } from "../../src/rules/ruleset.ts";
import type { Warband } from "../../src/state/warband.ts";
import { feudal, linesOf, refusal, saved, typed } from "./typed.ts";

function band(list: string, ...entries: string[]): Warband<Stats> {
  const lines = entries.map((entry) => `  - { ${entry} }`);
  return parseWarband(feudal(`list: ${list}`, "figures:", ...lines)) as Warband<Stats>;
}

describe("a feudal warband", () => {
  it("gives its list to every model, and names them as a player would", () => {
    const { list, figures } = band(
      "French",
      "troop: lord, gear: [lance], skills: vicious",
      "troop: men at arms, count: 2",
    );
    expect(list).toBe("french");
    expect(figures[0].stats).toEqual({ list: "french", troop: "lord", gear: ["lance"], skills: ["vicious"] });
    expect(figures.map(({ name }) => name)).toEqual(["Lord", "Man-at-arms 1", "Man-at-arms 2"]);
  });

  it.each([
    [
      "french",
      "troop: Mounted Sergeants, gear: [Standard, heavy armor, horse]",
      "troop: mounted-serjeant, gear: [banner, heavy-armour]",
    ],
    ["french", "troop: Bishop’s Envoy, gear: club", "troop: bishops-envoy, gear: [mace]"],
    ["french", "troop: whore", "troop: camp-follower"],
    ["routiers", "troop: villeins, gear: 'flails, slings'", "troop: villain, gear: [mace, sling]"],
    ["routiers", "troop: Welsh bowman, gear: [longbow]", "troop: welsh-bowman, gear: [long-bow]"],
  ])("reads other names: %s, %s", (list, ordinary, clean) => {
    const leader = `troop: ${list === "french" ? "lord" : "captain"}`;
    expect(band(list, leader, ordinary)).toEqual(band(list, leader, clean));
  });

  it("reports all its faults together, each on its line", () => {
    const { problems } = refusal(() =>
      band("french", "troop: lord, gear: [swrod]", "troop: dragon", "troop: bowman, count: 5", "count: 2"),
    );
    expect(linesOf(problems)).toEqual([4, 5, 6, 7]);
    expect(problems[0].fix).toBe('did you mean "sword"?');
  });

  it("must name a list, which a Ravenfeast one may not", () => {
    const { message } = refusal(() => parseWarband(feudal("figures: [{ troop: baron }]")));
    expect(message).toMatch(/^[^\n]*list is missing.* french, english, routiers or order$/);
    expect(refusal(() => parseWarband(typed("list: french", "figures: [{ troop: jarl }]"))).message).toContain(
      "no lists",
    );
  });

  it("ships twice for each list at 300 pounds, armed, with every troop among them", () => {
    const shipped = shippedIds("warband", "feudal").map(
      (id) => parseWarband(findSource(id, "warband")) as Warband<Stats>,
    );
    const models = shipped.flatMap(({ figures }) => figures.map(({ stats }) => stats));
    for (const list of Object.keys(STOCK_DATA.lists)) {
      expect(shipped.filter((warband) => warband.list === list).length).toBeGreaterThanOrEqual(2);
    }
    for (const warband of shipped) {
      expect(warbandCost(muster, warband, STOCK_DATA)).toBe(300);
      expect(parseWarband(saved(makeWarband(warband)))).toStrictEqual(warband);
    }
    const inHand = (item: string): boolean => item in STOCK_DATA.weapons && !isMissile(STOCK_DATA.weapons[item]);
    expect(models.filter(({ gear }) => !gear.some(inHand))).toEqual([]);
    expect(new Set(models.map(({ troop }) => troop))).toEqual(new Set(Object.keys(STOCK_DATA.troops)));
  });
});

describe("feudal rule data", () => {
  const HOUSE = feudal(
    "troops: { knights: { fighting: 3+ }, squire: { like: mounted sergeant, cost: 15, pluck: 3 } }",
    "weapons: { bow: { bonus: 1, range-per-strength: 15cm }, morning star: { cost: 5, bonus: 1, rules: concussion } }",
    "equipment: { heavy armor: { cost: 10, slows: 2 } }",
    "mounts: { horse: { move: 12 } }",
    "monk: { attacks: 2 }",
    "lists:",
    "  french: { troops: { knight: 2, serf: 0 } }",
    "  scots: { troops: { baron: 1, squire: any }, gear: [{ for: squire, gear: spear, cost: 3 }] }",
    "more-gear: [{ for: heroes, gear: morning star }]",
    "limits: { skill-cost: 7 }",
    "rolls: { faith: 5 }",
    "in-the-way: { wall: 6 }",
    "wound-chart: [2, 3, [6, 4]]",
    "foot-move: 5",
  );
  const data = parseRuleData(HOUSE).data as FeudalData;

  it("changes only what is written", () => {
    expect(data.troops.knight).toEqual({ ...STOCK_DATA.troops.knight, fighting: 3 });
    expect(data.troops["brother-knight"].fighting).toBe(4);
    expect(data.weapons.bow).toEqual({ cost: 6, bonus: 1, rangePerStrength: 6, rules: ["bow"] });
    expect(data).toMatchObject({
      equipment: { "heavy-armour": { cost: 10, grit: 2, slows: 2 } },
      mounts: { horse: { move: 12, grit: 4 } },
      monk: { attacks: 2, grit: 2 },
      lists: { french: { troops: { knight: 2, serf: 0, lord: 1 } } },
      limits: { skillCost: 7, models: 25 },
      rolls: { faith: 5, pluck: 10 },
      inTheWay: { wall: 6, fence: 3 },
      woundChart: [[2], [3], [6, 4]],
      footMove: 5,
    });
  });

  it("adds troops, weapons and lists that a warband can use", () => {
    const file = feudal(
      "list: scots",
      "figures: [{ troop: baron }, { troop: squires, count: 2, gear: [spear, morning star] }]",
    );
    expect(warbandCost(muster, parseWarband(file, { data }) as Warband<Stats>, data)).toBe(36 + 2 * (15 + 3 + 5));
  });

  it("is written back whole", () => {
    for (const each of [STOCK_DATA, data])
      expect(parseRuleData(saved(makeRuleData("feudal", each))).data).toStrictEqual(each);
  });

  it.each(["monk: { grit: 3 }", "lists: { french: {} }", "wound-chart: [4]"])("is known by %j alone", (line) => {
    expect(identify(feudal(line)).kind).toBe("rules");
  });

  it.each([
    ["troops: { knigt: { attacks: 2 } }", 'did you mean "knight"?'],
    ["troops: { squire: { cost: 9 } }", "a new troop needs"],
    ["troops: { heroes: { like: knight } }", "that name is taken"],
    ["troops: { constructor: { like: knight } }", "reserved"],
    ["troops: { serf: { strength: +1 } }", "the number that it comes to"],
    ["troops: { serf: { cost: 0 } }", "from 1 to 1000"],
    ["troops: { serf: { fighting: 7 } }", "from 1 to 6"],
    ["troops: { serf: { attacks: 1000 } }", "from 1 to 10"],
    ["troops: { captain: { rank: hero } }", "the routiers list has no leader"],
    ["weapons: { fists: { range: 6 } }", "fists cannot have a range"],
    ["weapons: { shield: { like: sword } }", "that name is taken"],
    ["weapons: { bow: { strength: 4, bonus: 1 } }", "both a strength and a bonus"],
    ["equipment: { shield: { grit: 1 } }", 'unknown key "grit"'],
    ["lists: { french: { troops: { dragon: 1 } } }", 'unknown troop "dragon"'],
    ["more-gear: [{ for: anyone, gear: pistol }]", 'unknown gear "pistol"'],
    ["wound-chart: [4, []]", "one roll, or two"],
    ["rolls: { wake: 7 }", "from 1 to 6"],
    ["foot-move: 0", 'from 1" to 24"'],
  ])("refuses %j", (line, cause) => {
    expect(refusal(() => parseRuleData(feudal(line))).message).toContain(cause);
  });
});
