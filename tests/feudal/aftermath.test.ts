import { describe, expect, it } from "vitest";
import { dealOutcome } from "../../src/games/feudal/campaign/market.ts";
import { infamyOf, warbandOf } from "../../src/games/feudal/campaign/members.ts";
import { STOCK_DATA } from "../../src/games/feudal/rules/data.ts";
import { warriorProfile } from "../../src/games/feudal/rules/profile.ts";
import { companyOf, type Model, settle } from "./aftermath-stage.ts";

const fallen = (model: string): Model => [model, { fate: "out" }];
const knightWho = (...injuries: number[]) => settle({ red: { k: fallen("knight sword shield") }, dice: { injuries } });
const fielded = (company: Parameters<typeof warbandOf>[0]) =>
  warbandOf(company, STOCK_DATA).figures.map(({ name }) => name);

describe("injuries", () => {
  it.each([
    [1, false],
    [2, false],
    [3, true],
    [6, true],
  ])("campaign.injury: a henchman who rolls %i lives: %s", (die, lives) => {
    expect(settle({ red: { m: fallen("serf") }, dice: { injuries: [die] } }).member("m") !== undefined).toBe(lives);
  });

  it.each([
    [1, 1],
    [1, 5],
  ])("campaign.injury: a hero dies on %i%i", (tens, units) => {
    expect(knightWho(tens, units).member("k")).toBeUndefined();
  });

  // A knight has Shooting 5+, Fighting 4+, Grit 3 and Pluck 4.
  it.each([
    [2, 2, { move: 5 }],
    [2, 4, { pluck: 3 }],
    [2, 5, { pluck: 3 }],
    [2, 6, { grit: 2 }],
    [3, 1, { shooting: 6 }],
    [3, 4, { fighting: 5 }],
    [4, 1, {}],
    [6, 1, {}],
    [6, 3, { pluck: 5 }],
    [6, 4, { pluck: 5 }],
  ])("campaign.injury: %i%i leaves a hero with %o", (tens, units, changes) => {
    expect(knightWho(tens, units).line("k")).toEqual({ ...STOCK_DATA.troops.knight, move: 6, ...changes });
  });

  it("campaign.injury: what he has lost is lost on the table too", () => {
    const { stats } = knightWho(1, 6, 2, 2, 2, 6).member("k");
    expect(warriorProfile(stats, STOCK_DATA)).toMatchObject({ move: 5, grit: 2 });
  });

  it("campaign.injury: 16 and 21 are two more rolls, and a death among them is ignored", () => {
    expect(knightWho(2, 1, 1, 1, 3, 4).line("k").fighting).toBe(5);
  });

  it("campaign.injury: with an arm wound he gives up his shield, and can take no two-handed weapon", () => {
    const { red, member } = knightWho(2, 3);
    expect([member("k").stats.gear, red.stores]).toEqual([["sword"], ["shield"]]);
    for (const item of ["shield", "battle-axe"]) {
      expect(dealOutcome({ ...red, treasury: 50 }, { type: "arm", name: "k", item }, STOCK_DATA)).toBe(
        "k has an arm wound",
      );
    }
  });

  it.each([
    [1, ["lord"]],
    [2, ["lord", "k"]],
  ])("campaign.injury: an old wound that rolls %i leaves %o to play", (die, names) => {
    expect(fielded(settle({ red: { k: fallen("knight") }, dice: { injuries: [3, 2], muster: [die] } }).red)).toEqual(
      names,
    );
  });

  it("campaign.injury: a quack takes 1D6 pounds, or all that there is", () => {
    const bill = (loot: number) =>
      settle({ red: { k: fallen("knight") }, dice: { injuries: [3, 3, 5], loot: [loot] } }).red.treasury;
    expect([bill(6), bill(2)]).toEqual([1, 0]);
  });

  it("campaign.injury: a deep wound misses D3 games, and each game that is missed counts", () => {
    expect([1, 4, 5].map((die) => knightWho(3, 5, die).member("k").away)).toEqual([1, 2, 3]);
    const { red, member } = settle({ red: { k: ["knight", { away: 2 }], m: ["serf", { away: 1 }] } });
    expect([member("k").away, member("k").experience, fielded(red)]).toEqual([1, 0, ["lord", "m"]]);
  });

  it("campaign.injury: 36 robs him, and 66 teaches him", () => {
    expect(knightWho(3, 6).member("k").stats.gear).toEqual([]);
    expect(knightWho(6, 6).member("k").experience).toBe(2);
  });

  it("hire.healer: an injury may be rolled again, once, or kept", () => {
    const red = { h: "healer", m: fallen("serf") };
    expect(settle({ red, dice: { injuries: [1, 5] }, answers: ["Roll again"] }).member("m")).toBeDefined();
    expect(settle({ red, dice: { injuries: [1, 2] }, answers: ["Roll again"] }).member("m")).toBeUndefined();
    expect(settle({ red, dice: { injuries: [1] }, answers: ["Keep it"] }).member("m")).toBeUndefined();
  });

  it.each([
    [3, []],
    [4, ["banner"]],
  ])("gear.banner: left lying, on %i its bearer has %o", (die, gear) => {
    const { member } = settle({
      red: { k: fallen("knight banner") },
      bannerLeft: true,
      dice: { injuries: [die, 4, 4] },
    });
    expect(member("k").stats.gear).toEqual(gear);
  });

  it("gear.banner: one that a friend picked up outlives its bearer", () => {
    expect(settle({ red: { k: fallen("knight banner") }, dice: { injuries: [1, 1] } }).red.stores).toEqual(["banner"]);
  });
});

describe("ransoms", () => {
  it.each([
    ["k", "knight", [2], 8],
    ["k", "mounted-serjeant", [6], 12],
    ["lord", "lord", [2, 5], 13],
  ])("ransom.pay: %s, a %s, who rolls %o costs %i, and the captor gets it", (name, troop, ransoms, price) => {
    const { takings, blue, member } = settle({
      red: { [name]: [troop, { fate: "prisoner" }] },
      treasury: 20,
      dice: { ransoms },
    });
    // Blue's own lord loots 4.
    expect([takings("ransoms"), blue.treasury, member(name).heldBy]).toEqual([-price, price + 4, undefined]);
  });

  it("ransom.pay: unpaid, he misses games until it is paid", () => {
    const held = settle({
      red: { k: ["knight", { fate: "prisoner" }] },
      treasury: 20,
      answers: ["Not now", "Not now"],
    });
    expect([fielded(held.red), held.blue.treasury]).toEqual([["lord"], 4]);
    const freed = settle({ red: { k: ["knight", { heldBy: held.member("k").heldBy }] }, treasury: 6 });
    expect([fielded(freed.red), freed.red.treasury]).toEqual([["lord", "k"], 0]);
  });

  it.each([2, 5])("campaign.injury: on 6%i he is captured, and held to ransom", (units) => {
    expect(knightWho(6, units).member("k").heldBy).toEqual({ company: 1, ransom: 10 });
  });

  it("ransom.pay: another leads while the lord is held, and only then", () => {
    const { red, line } = settle({ red: { lord: ["lord", { fate: "prisoner" }], k: "knight", m: "serf" } });
    expect(warbandOf(red, STOCK_DATA).figures.map(({ stats }) => warriorProfile(stats, STOCK_DATA).rank)).toEqual([
      "lord",
      "henchman",
    ]);
    expect(line("k").rank).toBe("knight");
  });
});

describe("experience", () => {
  it("campaign.experience: 1 for surviving, 1 for each kill, 1 for the winning leader, and none for a hireman", () => {
    const red = {
      a: "serf",
      b: fallen("serf"),
      c: ["serf", { kills: 3 }] as Model,
      h: ["minstrel", { kills: 1 }] as Model,
    };
    const gains = (winner: 0 | 1) =>
      settle({ red, winner, treasury: 20 }).red.members.map(({ experience }) => experience);
    expect([gains(0), gains(1)]).toEqual([
      [2, 1, 1, 4, 0],
      [1, 1, 1, 4, 0],
    ]);
  });

  it.each([
    ["knight", [2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90]],
    ["serf", [2, 5, 9, 14]],
  ])("campaign.advance: a %s advances at %o, and at no other time", (troop, marks) => {
    const advancesAt = (experience: number) => {
      const advances = marks.filter((mark) => mark < experience).length;
      return settle({ red: { m: [troop, { experience: experience - 1, advances }] } }).member("m").advances > advances;
    };
    expect(Array.from({ length: 100 }, (_, index) => index + 1).filter(advancesAt)).toEqual(marks);
  });

  it.each([
    [{ pluck: 7 }, [4, 6]],
    [{ fighting: 2 }, [3, 3]],
    [{ wounds: 4 }, [4, 5]],
  ])("campaign.advance: a knight with %o rolls again after %o", (veteran, roll) => {
    const k: Model = ["knight", { experience: 1, veteran: { rank: "knight", ...veteran } }];
    expect(settle({ red: { k }, dice: { experience: [...roll, 4, 4] } }).line("k")).toMatchObject({
      ...veteran,
      grit: 4,
    });
  });

  it("campaign.advance: a promoted henchman's Power and Faith stop 2 above his troop's, which are 0", () => {
    const hero = (power: number, faith: number): Record<string, Model> => ({
      m: ["serf", { experience: 1, veteran: { rank: "hero", power, faith } }],
    });
    const full = settle({ red: hero(2, 2), dice: { experience: [5, 6, 4, 4] } });
    expect(full.line("m")).toMatchObject({ power: 2, faith: 2, grit: 3 });
    const half = settle({ red: hero(2, 1), dice: { experience: [5, 6] } });
    expect([half.line("m").power, half.line("m").faith, half.asked]).toEqual([2, 2, []]);
    // An answer that was saved under version 1 still has its question.
    const saved = settle({ red: hero(2, 1), dice: { experience: [5, 6] }, rulesVersion: 1, answers: ["Faith"] });
    expect(saved.line("m")).toMatchObject({ power: 2, faith: 2 });
  });

  const advanced = (troop: string, experience: number[], answers: string[] = []) =>
    settle({ red: { m: [troop, { experience: 1 }] }, dice: { experience }, answers });

  it.each([
    [[1, 4], ["Shooting"], { shooting: 4 }],
    [[1, 4], ["Fighting"], { fighting: 3 }],
    [[1, 5], [], { fighting: 3 }],
    [[1, 6], ["Attacks"], { attacks: 4 }],
    [[1, 6], ["Strength"], { strength: 4 }],
    [[2, 6], [], { grit: 4 }],
    [[3, 6], [], { wounds: 3 }],
    [[4, 6], [], { pluck: 5 }],
    [[5, 6], ["Power"], { power: 2 }],
    [[5, 6], ["Faith"], { faith: 2 }],
  ])("campaign.hero-upgrade: %o, choosing %o, gives %o", (dice, answers, changes) => {
    expect(advanced("knight", dice, answers).line("m")).toEqual({ ...STOCK_DATA.troops.knight, move: 6, ...changes });
  });

  it("campaign.hero-upgrade: 2 to 4 rolls a new skill from a preferred list, and 12 picks any", () => {
    const rolled = advanced("knight wealthy", [2, 2, 5, 1], ["General"]);
    expect([rolled.member("m").stats.skills, rolled.asked[0].options]).toEqual([
      ["wealthy", "true-grit"],
      ["Fighting", "General", "Shooting"],
    ]);
    expect(advanced("knight", [6, 6], ["Ranger"]).member("m").stats.skills).toEqual(["ranger"]);
  });

  it.each([
    [1, ["Strength"], { strength: 4 }],
    [1, ["Grit"], { grit: 3 }],
    [2, ["Shooting"], { shooting: 5 }],
    [2, ["Wounds"], { wounds: 2 }],
    [3, [], { attacks: 2 }],
    [4, [], { fighting: 5 }],
    [5, [], { pluck: 3 }],
    [6, [], { rank: "hero", power: 1, faith: 1 }],
  ])("campaign.henchman-upgrade: %i, choosing %o, gives %o", (die, answers, changes) => {
    expect(advanced("serf", [die], answers).line("m")).toEqual({ ...STOCK_DATA.troops.serf, move: 6, ...changes });
  });
});

describe("money", () => {
  it("campaign.loot: the scenario's dice, and one for each hero who was not put out of action", () => {
    const red = { k: fallen("knight"), s: "mounted-serjeant", m: "serf" };
    expect(settle({ red, lootDice: 2, dice: { loot: [1, 2, 3, 6] } }).takings("loot")).toBe(12);
  });

  it("skill.wealthy: 1D6 pounds more after the game", () => {
    expect(settle({ red: { lord: "lord wealthy" }, dice: { loot: [1, 6] } }).takings("loot")).toBe(7);
  });

  it.each([
    ["bishops-envoy", 10, 15],
    ["weapons-master", 13, 15],
    ["minstrel", 8, 7],
    ["welsh-bowman", 10, 15],
    ["healer", 6, 5],
    ["camp-follower", 7, 6],
  ])("campaign.retainer and campaign.infamy: a %s costs %i a game, and adds %i", (troop, retainer, infamy) => {
    const { takings, red } = settle({ red: { h: troop }, treasury: 20 });
    // Two models, and the lord's 1 experience.
    expect([takings("retainers"), infamyOf(red, STOCK_DATA)]).toEqual([-retainer, 2 * 5 + 1 + infamy]);
  });

  it("campaign.retainer: a hireman leaves if he cannot be paid, or is not", () => {
    expect(settle({ red: { h: "weapons-master" } }).member("h")).toBeUndefined();
    expect(settle({ red: { h: "healer" }, treasury: 20, answers: ["Let him go"] }).member("h")).toBeUndefined();
  });

  it("campaign.retainer: a dead leader's place goes to the most experienced hero", () => {
    const seasoned = (troop: string, experience: number): Model => [troop, { experience, advances: 9 }];
    const red = {
      lord: fallen("lord"),
      k: seasoned("knight", 2),
      s: seasoned("mounted-serjeant", 5),
      m: seasoned("serf", 9),
    };
    const { line } = settle({ red, dice: { injuries: [1, 1] } });
    expect(["k", "s", "m"].map((name) => line(name).rank)).toEqual(["knight", "lord", "henchman"]);
  });

  it("campaign.retainer: with nobody left to lead, an heir raises the warband", () => {
    const { red } = settle({ red: { lord: fallen("lord sword") }, dice: { injuries: [1, 1] } });
    expect(red.members.map(({ stats }) => [stats.troop, stats.gear])).toEqual([["lord", []]]);
  });

  it("the market charges the list's prices, and gear in the stores is free", () => {
    const answers = [
      { type: "hire", troop: "man-at-arms", gear: ["spear"] },
      { type: "arm", name: "Man-at-arms", item: "shield" },
      { type: "disarm", name: "lord", item: "sword" },
    ] as const;
    const { takings, red } = settle({
      red: { lord: "lord sword" },
      treasury: 20,
      stores: ["shield"],
      answers: [...answers],
    });
    expect([takings("market"), red.stores, red.members[1].stats.gear]).toEqual([
      -(7 + 5),
      ["sword"],
      ["spear", "shield"],
    ]);
  });

  it.each([
    [{ type: "hire", troop: "knight", gear: [] }, 99, "2 knights"],
    [{ type: "hire", troop: "lord", gear: [] }, 99, "2 lords"],
    [{ type: "hire", troop: "routier", gear: [] }, 99, "no such troop"],
    [{ type: "hire", troop: "serf", gear: [] }, 2, "costs £3"],
    [{ type: "arm", name: "k", item: "crossbow" }, 99, "cannot have"],
    [{ type: "arm", name: "k", item: "banner" }, 99, "2 banners"],
    [{ type: "dismiss", name: "lord" }, 99, "is the leader"],
  ] as const)("the market refuses %o with %i pounds", (deal, treasury, reason) => {
    expect(dealOutcome(companyOf("Red", { lord: "lord banner", k: "knight" }, treasury), deal, STOCK_DATA)).toContain(
      reason,
    );
  });
});

it.each([
  [undefined, "Serf 3"],
  [2, "Serf 2"],
])("under version %s of the aftermath, the recruit who follows a dead Serf 2 is %s", (rulesVersion, name) => {
  const { red } = settle({
    red: { "Serf 1": "serf", "Serf 2": ["serf", { fate: "out" }] },
    dice: { injuries: [1] },
    treasury: 10,
    answers: [{ type: "hire", troop: "serf", gear: [] }],
    rulesVersion,
  });
  expect(red.members.at(-1)?.name).toBe(name);
});
