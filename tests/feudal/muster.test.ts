import { describe, expect, it } from "vitest";
import { parseWarband } from "../../src/formats/warband.ts";
import { STOCK_DATA, type Stats } from "../../src/games/feudal/rules/data.ts";
import { muster } from "../../src/games/feudal/rules/muster.ts";
import type { Warband } from "../../src/state/warband.ts";
import { refusal, saved } from "../formats/typed.ts";

const LEADERS = { french: "lord", english: "baron", routiers: "captain", order: "brother commander" };
type List = keyof typeof LEADERS;
const LISTS = Object.keys(LEADERS) as List[];

interface Entry {
  troop: string;
  count?: number;
  gear?: string[];
  skills?: string[];
}

/** A warband of these entries, with its list's leader last unless one of them is he. */
function band(list: List, ...entries: Entry[]): Warband<Stats> {
  const leader = entries.some(({ troop }) => troop === LEADERS[list]) ? [] : [{ troop: LEADERS[list] }];
  return parseWarband(saved({ ruleset: "feudal", list, figures: [...entries, ...leader] })) as Warband<Stats>;
}

function cost(list: List, troop: string, ...gear: string[]): number {
  return muster.cost(band(list, { troop, gear }).figures[0].stats, STOCK_DATA);
}

function price(list: List, troop: string, gear: string): number {
  return cost(list, troop, gear) - cost(list, troop);
}

function fault(list: List, ...entries: Entry[]): string {
  return refusal(() => band(list, ...entries)).message;
}

function listsAllowing(entry: (list: List) => Entry): List[] {
  return LISTS.filter((list) => {
    try {
      return band(list, entry(list)) !== undefined;
    } catch {
      return false;
    }
  });
}

function expectGearRefused(list: List, troop: string, ...gear: string[]): void {
  for (const item of gear) expect(fault(list, { troop, gear: [item] })).toContain("(rule warband.gear)");
}

describe("a warband", () => {
  it("warband.limits: each list has its own troops, prices and numbers", () => {
    const rows: [List, string, number, number][] = [
      ["french", "lord", 36, 1],
      ["french", "knight", 24, 1],
      ["french", "mounted serjeant", 20, 2],
      ["french", "serjeant", 10, 5],
      ["french", "man-at-arms", 7, 6],
      ["french", "crossbowman", 7, 6],
      ["french", "bowman", 7, 4],
      ["french", "serf", 3, 24],
      ["english", "baron", 36, 1],
      ["english", "knight", 24, 1],
      ["english", "mounted serjeant", 20, 2],
      ["english", "serjeant", 10, 4],
      ["english", "man-at-arms", 7, 8],
      ["english", "crossbowman", 7, 4],
      ["english", "bowman", 7, 6],
      ["english", "serf", 3, 24],
      ["routiers", "captain", 36, 1],
      ["routiers", "escorcheur", 26, 3],
      ["routiers", "routier", 12, 4],
      ["routiers", "brigand", 6, 8],
      ["routiers", "crossbowman", 7, 6],
      ["routiers", "bowman", 7, 8],
      ["routiers", "villain", 3, 24],
      ["order", "brother commander", 36, 1],
      ["order", "brother knight", 24, 1],
      ["order", "brother serjeant", 20, 3],
      ["order", "man-at-arms", 7, 8],
      ["order", "crossbowman", 7, 8],
      ["order", "peasant", 3, 24],
    ];
    for (const [list, troop, pounds, most] of rows) {
      expect(cost(list, troop), troop).toBe(pounds);
      expect(listsAllowing(() => ({ troop }))).toEqual(rows.filter((row) => row[1] === troop).map(([each]) => each));
      band(list, { troop, count: most });
      expect(fault(list, { troop, count: most + 1 })).toContain("(rule warband.limits)");
    }
  });

  it("warband.limits: a fault is told in a player's words", () => {
    expect(fault("french", { troop: "crossbowman", count: 7 })).toContain("7 crossbowmen; the French list allows 6");
    expect(fault("french", { troop: "man-at-arms", count: 7 })).toContain("7 men-at-arms; the French list allows 6");
    expect(fault("order", { troop: "bowman" })).toContain("1 bowman; the order list allows none");
    expect(fault("english", { troop: "serf", count: 25 })).toContain("26 models; this warband may have 25");
  });

  it("warband.limits: it needs a leader, and keeps to its pounds", () => {
    const file = { ruleset: "feudal", list: "english", points: 20, figures: [{ troop: "knight" }] };
    expect(refusal(() => parseWarband(saved(file))).message).toMatch(/no leader.* baron.*\n.*24 pounds, 4 over/);
  });

  it("warband.limits: only heroes have skills, two at most, at 5 pounds each", () => {
    const [knight] = band("french", { troop: "knight", skills: ["nimble", "dodge"] }).figures;
    expect(muster.cost(knight.stats, STOCK_DATA)).toBe(34);
    expect(fault("french", { troop: "knight", skills: ["nimble", "dodge", "fast"] })).toContain("a hero may have 2");
    expect(fault("french", { troop: "serjeant", skills: ["nimble"] })).toContain("only heroes may");
  });
});

describe("gear", () => {
  it("gear.table: weapons and equipment cost what the armoury says", () => {
    const ofAnyone = { dagger: 1, mace: 2, axe: 2, sword: 2, falchion: 6, "two-handed sword": 4, "battle axe": 4 };
    const ofHeroes = { fists: 0, stone: 0, lance: 7, shield: 2, "light armour": 4, barding: 4, banner: 12 };
    for (const [gear, pounds] of Object.entries({ ...ofAnyone, ...ofHeroes })) {
      expect(price("french", "knight", gear), gear).toBe(pounds);
    }
    for (const [gear, pounds] of Object.entries({ polearm: 7, sling: 2, javelin: 3, bow: 6, crossbow: 8 })) {
      expect(price("french", "crossbowman", gear), gear).toBe(pounds);
    }
  });

  it("warband.gear: a list's price beats the armoury's", () => {
    expect(["spear", "pike", "shield"].map((gear) => price("french", "man-at-arms", gear))).toEqual([5, 5, 2]);
    expect(["man-at-arms", "brother knight"].map((troop) => price("order", troop, "shield"))).toEqual([4, 2]);
  });

  it("warband.gear: each troop may carry only what its list allows", () => {
    expectGearRefused("french", "knight", "spear", "pike", "polearm", "sling", "bow", "javelin", "crossbow", "mule");
    expectGearRefused("french", "man-at-arms", "lance", "heavy armour", "barding", "banner", "crossbow", "horse");
    expectGearRefused("english", "bowman", "long bow");
    expectGearRefused("french", "mounted serjeant", "barding");
    expectGearRefused("english", "mounted serjeant", "barding");
    expectGearRefused("routiers", "escorcheur", "lance", "barding", "banner");
    expectGearRefused("routiers", "captain", "banner");
    expectGearRefused("order", "man-at-arms", "bow", "javelin");
    expect(listsAllowing((list) => ({ troop: LEADERS[list], gear: ["lance", "barding"] }))).toEqual(LISTS);
    band("order", { troop: "brother serjeant", gear: ["lance", "barding", "banner"] });
  });

  it("warband.gear: a warband has one banner", () => {
    expect(fault("french", { troop: "mounted serjeant", count: 2, gear: ["banner"] })).toContain("2 banners");
  });

  it("gear.heavy-armour: costs 8, and goes with no missile weapon and no other suit", () => {
    expect(["knight", "serjeant"].map((troop) => price("french", troop, "heavy armour"))).toEqual([8, 8]);
    expect(price("routiers", "routier", "heavy armour")).toBe(8);
    for (const other of ["bow", "stone", "light armour"]) {
      expect(fault("french", { troop: "serjeant", gear: ["heavy armour", other] })).toContain(
        "(rule gear.heavy-armour)",
      );
    }
  });
});

describe("hiring", () => {
  function expectHire(troop: string, fee: number, lists: List[], ownGear: Record<string, number> = {}): void {
    const [list] = lists;
    expect(cost(list, troop)).toBe(fee);
    expect(listsAllowing(() => ({ troop }))).toEqual(lists);
    expect(fault(list, { troop, count: 2 })).toMatch(/allows 1 \(rule hire\./);
    for (const [gear, pounds] of Object.entries(ownGear)) expect(price(list, troop, gear), gear).toBe(pounds);
    expectGearRefused(list, troop, "lance", "spear", "banner");
  }

  it("hire.bishops-envoy: 24 pounds, not for routiers, with a club or a mule", () => {
    expectHire("bishop's envoy", 24, ["french", "english", "order"], { club: 2, mule: 8 });
  });

  it("hire.weapons-master: 28 pounds, for anyone, with heavy armour or a horse", () => {
    expectHire("weapons master", 28, LISTS, { "heavy armour": 8, horse: 10 });
  });

  it("hire.minstrel: 20 pounds, not for the order, and his shield costs 4", () => {
    expectHire("minstrel", 20, ["french", "english", "routiers"], { shield: 4 });
  });

  it("hire.welsh-bowman: 24 pounds, for the English and routiers, with a long bow", () => {
    expectHire("Welsh bowman", 24, ["english", "routiers"], { "long bow": 8 });
  });

  it("hire.healer: 16 pounds, for anyone, and counts toward the 25", () => {
    expectHire("healer", 16, LISTS);
    expect(fault("french", { troop: "healer" }, { troop: "serf", count: 24 })).toContain("26 models");
  });

  it("hire.camp-follower: 18 pounds, not for the order, and allows one more model", () => {
    expectHire("camp follower", 18, ["french", "english", "routiers"]);
    expect(band("french", { troop: "camp follower" }, { troop: "serf", count: 24 }).figures).toHaveLength(26);
    expect(fault("french", { troop: "camp follower" }, { troop: "serf", count: 25 })).toContain("may have 26");
  });
});
