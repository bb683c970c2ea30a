import { describe, expect, it } from "vitest";
import { parseScenario } from "../../src/formats/scenario.ts";
import { ravenfeast } from "../../src/games/ravenfeast/engine.ts";
import type { Stats } from "../../src/games/ravenfeast/rules/data.ts";
import { dataWith, file } from "./stage.ts";

const { muster, data } = ravenfeast;
const { jarl, champion, seer, thrall } = data.troops;

/** Melee 1 and Armour 1 cost 5 points. */
const PLAIN: Stats = { ...thrall, shooting: 0, range: 18 };

function broken(figures: Stats[], points?: number, rules?: object, scenarioKeys?: object) {
  const recruits = figures.map((stats, index) => ({ name: `Figure ${index}`, stats }));
  const warband = { ruleset: "ravenfeast", name: "Band", description: "", points, figures: recruits };
  const scenario = scenarioKeys && parseScenario(file(scenarioKeys));
  return muster.breaches(warband, dataWith(rules), scenario).map(({ rule }) => rule);
}

function brokenBy(changes: Partial<Stats>) {
  return broken([jarl, { ...PLAIN, ...changes }]);
}

function many(count: number, stats: Stats) {
  return new Array<Stats>(count).fill(stats);
}

describe("prices", () => {
  it.each<[Partial<Stats>, number]>([
    [{}, 5],
    [{ move: 9 }, 8],
    [{ shooting: 3 }, 14],
    [{ melee: 5 }, 17],
    [{ armour: 4 }, 11],
    [{ armour: 5 }, 23],
    [{ attacks: 3 }, 25],
    [{ traits: ["leader"] }, 20],
    [{ traits: ["hero"] }, 15],
    [{ traits: ["mighty"] }, 10],
    [{ traits: ["flyer"] }, 15],
    [{ traits: ["shield"] }, 6],
    [{ traits: ["spear"] }, 6],
    [{ traits: ["wizard"], spells: ["fireball", "teleport"] }, 30],
    [{ wounds: 2 }, 8],
    [{ wounds: 3, traits: ["hero"] }, 30],
  ])("points.cost: a plain figure with %j costs %i", (changes, cost) => {
    expect(muster.cost({ ...PLAIN, ...changes }, data)).toBe(cost);
  });

  it("shoot.ranges: 6 and 12 inches cost a third and two thirds of 18", () => {
    expect([6, 12, 18].map((range) => muster.cost({ ...PLAIN, shooting: 3, range }, data) - 5)).toEqual([3, 6, 9]);
    expect(brokenBy({ shooting: 3, range: 9 })).toEqual(["shoot.ranges"]);
  });

  it("points.cost: the stock troops have their printed lines and prices", () => {
    const lines = Object.entries(data.troops).map(([troop, stats]) => {
      const { base, move, shooting, range, melee, attacks, armour, wounds, traits, spells } = stats;
      const missile = shooting > 0 ? `${shooting}/${range}` : "-";
      const numbers = [move, missile, melee, attacks, armour, wounds];
      return [troop, `${base.width}x${base.depth}`, ...numbers, ...traits, ...spells, muster.cost(stats, data)].join(
        " ",
      );
    });
    expect(lines).toEqual([
      "jarl 1x1 6 - 4 2 4 3 leader shield 92",
      "champion 1x1 6 - 4 2 3 2 hero mighty 65",
      "huskarl 1x1 6 - 4 1 4 2 shield 32",
      "berserker 1x1 8 - 4 2 1 2 39",
      "hirdman 1x1 6 - 3 1 3 1 shield spear 17",
      "bondi 1x1 6 - 2 1 2 1 shield spear 12",
      "archer 1x1 6 3/18 2 1 1 1 17",
      "thrall 1x1 6 2/6 1 1 1 1 7",
      "rider 1x2 12 - 3 1 3 1 shield 22",
      "seer 1x1 6 - 1 1 1 1 wizard fireball paranoia teleport 35",
      "troll 2x2 6 - 4 2 3 3 mighty 66",
      "valkyrie 1x2 12 - 4 1 3 2 flyer 51",
    ]);
  });
});

describe("limits", () => {
  it.each([
    ["move", [6, 12], [5, 13]],
    ["shooting", [0, 4], [-1, 5]],
    ["melee", [1, 5], [0]],
    ["armour", [1, 5], [0]],
    ["attacks", [1, 3], [0, 4]],
    ["wounds", [1, 3], [0, 4]],
  ])("points.limits: %s may run through %j, and not be %j", (stat, allowed, refused) => {
    for (const value of allowed) expect(brokenBy({ [stat]: value })).toEqual([]);
    for (const value of refused) expect(brokenBy({ [stat]: value })).toEqual(["points.limits"]);
  });

  it.each(["shooting", "melee", "armour"])("figure.stats: %s never goes over 5", (stat) => {
    expect(brokenBy({ [stat]: 6 })).toEqual(["figure.stats"]);
  });

  it("figure.base: sides are whole inches", () => {
    expect(brokenBy({ base: { width: 1.5, depth: 1 } })).toEqual(["figure.base"]);
    expect(brokenBy({ base: { width: 1, depth: 0 } })).toEqual(["figure.base"]);
  });

  it("points.limits: a base over 2x2 needs 3 Wounds", () => {
    expect(brokenBy({ base: { width: 2, depth: 2 } })).toEqual([]);
    expect(brokenBy({ base: { width: 2, depth: 3 }, wounds: 2 })).toEqual(["points.limits"]);
    expect(brokenBy({ base: { width: 4, depth: 6 }, wounds: 3 })).toEqual([]);
  });

  it("points.limits: exactly one Leader", () => {
    expect([broken([PLAIN]), broken([jarl]), broken([jarl, jarl])]).toEqual([["points.limits"], [], ["points.limits"]]);
  });

  it("points.limits: at most one Wizard, who is not the Leader", () => {
    expect(broken([jarl, seer])).toEqual([]);
    expect(broken([jarl, seer, seer])).toEqual(["points.limits"]);
    expect(broken([{ ...seer, traits: ["wizard", "leader"] }])).toEqual(["points.limits"]);
  });

  it("magic.cast: only a Wizard buys spells", () => {
    expect(brokenBy({ spells: ["fireball"] })).toEqual(["magic.cast"]);
  });

  it("points.limits: one Hero for each full 100 points", () => {
    expect(broken([jarl, ...many(3, champion)], 300)).toEqual([]);
    expect(broken([jarl, ...many(3, champion)], 299)).toEqual(["points.limits"]);
  });

  it("points.limits: 24 figures, unless the scenario allows more", () => {
    expect(broken([jarl, ...many(23, PLAIN)])).toEqual([]);
    expect(broken([jarl, ...many(24, PLAIN)])).toEqual(["points.limits"]);
    expect(broken([jarl, ...many(24, PLAIN)], undefined, undefined, { "max-figures": 25 })).toEqual([]);
  });

  it("points.limits: a warband may not cost more than its points", () => {
    expect([broken([jarl], 92), broken([jarl], 91)]).toEqual([[], ["points.limits"]]);
  });

  it("points.limits: a rules file moves the limits", () => {
    const band = [jarl, seer, seer, { ...PLAIN, move: 14 }];
    expect(broken(band)).toHaveLength(2);
    expect(broken(band, undefined, { limits: { wizards: 2, move: { max: 14 } } })).toEqual([]);
  });
});
