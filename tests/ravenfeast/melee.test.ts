import { describe, expect, it } from "vitest";
import { across, belt } from "../support/pieces.ts";
import { at, type Band, rank, refuses, type Staging, stage } from "./stage.ts";

const north = at("hirdman", 10, 12);
const south = at("hirdman", 10, 8, { facing: 0 });
const east = at("hirdman", 12, 10, { facing: 270 });

/** Each of `chargers` steps an inch into contact with Ulf, who stands at (10, 10) facing north. */
function charged(troop: string, chargers: Band, more: Partial<Staging> = {}) {
  const table = stage({ red: { ulf: at(troop, 10, 10) }, blue: chargers, ...more });
  table.advance(Object.keys(chargers).join(" "), 1);
  return table;
}

describe("facing", () => {
  it("melee.face: a figure touched by one enemy turns to strike it, and its base stays put", () => {
    const table = charged("bondi", { south });
    expect(table.nextRoll("strike", "ulf").against).toBe(table.id("south"));
    expect(table.pose("ulf")).toEqual({ x: 10, y: 10, facing: 0 });
  });

  it("melee.face: touched by several, it picks which to face, and the opposite side becomes its rear", () => {
    const table = charged("jarl", { north, south });
    refuses("figure.arc", () => table.strike("ulf", "south north", "south"));
    table.strike("ulf", "south south", "south");
    expect(table.nextRoll("strike", "ulf")).toMatchObject({ against: table.id("south"), dice: 2 });
  });

  it("melee.face: it can face only an enemy that touches it", () => {
    const table = stage({ red: { ulf: at("bondi", 10, 10) }, blue: { north, south, east } });
    table.advance("north south", 1);
    refuses("melee.face", () => table.strike("ulf", "north", "east"));
  });

  it("melee.face: a member of a shieldwall does not turn", () => {
    const table = stage({
      red: rank("a b c", "bondi", 10, 10),
      blue: { north, west: at("bondi", 8, 10, { facing: 90 }), rear: at("bondi", 12.5, 8, { facing: 0 }) },
    });
    table.formWall("a b c");
    table.advance("north west rear", 1);
    refuses("melee.face", () => table.strike("a", "west", "west"));
    expect(table.rolledFor("strike")).toBe("a b north west rear");
  });
});

describe("blows", () => {
  it("melee.roll: one die an Attack hits on Melee, and each hit not saved on Armour takes a Wound", () => {
    const table = charged(
      "berserker",
      { north: at("jarl", 10, 12) },
      { red: { ulf: at("berserker", 10, 10, { attacks: 3 }) } },
    );
    table.roll("strike", "ulf", 3, 4, 5);
    table.roll("save", "north", 4, 5);
    expect(table.figure("north").wounds).toBe(2);
  });

  it("melee.roll: Attacks may be split, but one goes to the enemy directly ahead", () => {
    const table = charged("jarl", { north, east });
    refuses("melee.roll", () => table.strike("ulf", "east east"));
    table.strike("ulf", "east north");
    expect(table.nextRoll("strike", "ulf")).toMatchObject({ against: table.id("east"), dice: 1 });
    table.roll("strike", "ulf", 6);
    expect(table.nextRoll("strike", "ulf")).toMatchObject({ against: table.id("north"), dice: 1 });
  });

  it("melee.roll: an enemy at a front corner is not directly ahead", () => {
    const table = charged("jarl", { corner: at("bondi", 9, 12), east });
    table.strike("ulf", "east east");
    expect(table.nextRoll("strike", "ulf")).toMatchObject({ against: table.id("east"), dice: 2 });
  });

  it("melee.roll: each Attack needs a target, and a touching one", () => {
    const table = stage({ red: { ulf: at("jarl", 10, 10) }, blue: { north, east, near: at("bondi", 8.9, 10) } });
    table.advance("north east", 1);
    refuses("melee.roll", () => table.strike("ulf", "north"));
    refuses("melee.roll", () => table.strike("ulf", "north north north"));
    refuses("melee.roll", () => table.strike("ulf", "north near"));
  });
});

describe("flanks", () => {
  const switches = [
    [true, 1],
    [false, 0],
  ] as const;

  it.each(switches)("flanks.melee: with the option %s, striking over an obstacle loses %i Melee", (flanks, loss) => {
    const table = charged("hirdman", { north }, { options: { flanks }, terrain: [across("fence", 10.5)] });
    expect([table.needs("strike", "ulf"), table.needs("strike", "north")]).toEqual([3 - loss, 3 - loss]);
  });

  it.each(switches)("flanks.melee: with the option %s, a figure touched by two loses %i Melee", (flanks, loss) => {
    const table = charged("hirdman", { north, east }, { options: { flanks } });
    expect([table.needs("strike", "ulf"), table.needs("strike", "north")]).toEqual([3 - loss, 3]);
  });

  it.each(switches)("flanks.melee: with the option %s, a blow from behind takes %i off Armour", (flanks, loss) => {
    const table = charged("huskarl", { north, east, south }, { options: { flanks } });
    table.strike("ulf", "south", "south");
    const saves = ["north", "east", "south"].map((enemy) => {
      table.roll("strike", enemy, 2);
      return table.needs("save", "ulf");
    });
    expect(saves).toEqual([4 - loss, 4, 4]);
  });

  it("flanks.melee: never takes Melee or Armour below 1", () => {
    const table = charged("thrall", { north, south }, { options: { flanks: true } });
    expect(table.needs("strike", "ulf")).toBe(1);
    table.roll("strike", "south", 2);
    expect(table.needs("save", "ulf")).toBe(1);
  });

  it("flanks.melee: is off unless the scenario asks for it", () => {
    expect(charged("hirdman", { north, east }).needs("strike", "ulf")).toBe(3);
  });
});

describe("hills", () => {
  const terrain = [belt("hill", 10.5, 30, 1)];

  it.each([
    ["hirdman", true, 2],
    ["thrall", true, 1],
    ["hirdman", false, 3],
  ])("hills.melee: a %s, with the option %s, strikes uphill on %i; downhill is as usual", (troop, hills, needed) => {
    const table = charged(troop, { north }, { terrain, options: { hills } });
    expect([table.needs("strike", "ulf"), table.needs("strike", "north")]).toEqual([needed, 3]);
  });

  it("hills.melee: two figures on one hill fight on the level", () => {
    expect(charged("hirdman", { north }, { terrain: [belt("hill", 5, 30, 1)] }).needs("strike", "ulf")).toBe(3);
  });

  it.each([
    [3, true, 4],
    [5, true, 5],
    [3, false, 3],
  ])(
    "hills.shoot: Shooting %i, with the option %s, hits downhill on %i; uphill is as usual",
    (shooting, hills, needed) => {
      const table = stage({
        terrain,
        options: { hills },
        red: { low: at("archer", 10, 5) },
        blue: { high: at("archer", 10, 15, { shooting }) },
      });
      table.shoot("low", "high");
      table.shoot("high", "low");
      expect([table.needs("shoot", "low"), table.needs("shoot", "high")]).toEqual([3, needed]);
    },
  );
});
