import { describe, expect, it } from "vitest";
import type { Stats } from "../../src/games/ravenfeast/rules/data.ts";
import { at, type Band, BLUE, RED, refuses, stage } from "./stage.ts";

const far = { far: at("bondi", 33, 33) };
const idle = { idle: at("bondi", 3, 3) };

describe("distance", () => {
  it.each([
    ["bondi", 6],
    ["berserker", 8],
    ["rider", 12],
  ])("move.distance: a %s goes up to %i inches, and ends facing any way", (troop, move) => {
    const table = stage({ red: { ulf: at(troop, 10, 10) }, blue: far });
    refuses("move.distance", () => table.advance("ulf", move + 0.01));
    table.move("ulf", [[10, 10 + move]], 200);
    expect(table.pose("ulf")).toEqual({ x: 10, y: 10 + move, facing: 200 });
  });

  it("move.distance: every leg of a path counts", () => {
    const table = stage({ red: { ulf: at("bondi", 10, 10) }, blue: far });
    refuses("move.distance", () =>
      table.move("ulf", [
        [13, 10],
        [13, 13.1],
      ]),
    );
    table.move("ulf", [
      [13, 10],
      [13, 13],
    ]);
  });

  it("move.distance: a side moves its figures in any order, once each, before the other side", () => {
    const table = stage({ red: { near: at("bondi", 20, 20), back: at("bondi", 5, 5) }, blue: far });
    table.advance("back", 1);
    refuses("move.distance", () => table.advance("back", 1));
    refuses("move.distance", () => table.order(RED, "move", { type: "move", ...table.stride("far", [[33, 32]]) }));
    table.advance("near", 1);
    table.order(BLUE, "move", { type: "hold", figure: table.id("far") });
    table.nextTurn();
    table.advance("back", 6);
  });

  it("move.distance: holding gives up a figure's move, and ending Movement gives up the side's", () => {
    const table = stage({ red: { ulf: at("bondi", 10, 10), ...idle }, blue: far });
    table.order(RED, "move", { type: "hold", figure: table.id("ulf") });
    refuses("move.distance", () => table.advance("ulf", 1));
    table.apply({ type: "end-movement" });
    expect(table.askedTo("move")).toBe("ulf idle far");
  });

  it("table.edge: a base may not hang over the edge, nor a path leave the table", () => {
    const table = stage({ red: { ulf: at("bondi", 2, 10) }, blue: far });
    refuses("table.edge", () => table.move("ulf", [[0.49, 10]]));
    refuses("table.edge", () =>
      table.move("ulf", [
        [-0.1, 10],
        [1, 10],
      ]),
    );
    refuses("table.edge", () => table.move("ulf", [[0.5, 10]], 45));
    table.move("ulf", [[0.5, 10]]);
  });
});

describe("other figures", () => {
  it("move.through: a figure passes through a friend, but may not end on one", () => {
    const table = stage({ red: { ulf: at("bondi", 10, 10), bo: at("bondi", 10, 12) }, blue: far });
    refuses("move.through", () => table.advance("ulf", 2.99));
    table.advance("ulf", 3);
  });

  it("move.through: an overlap of 0.002 inches counts as touching", () => {
    const table = stage({ red: { ulf: at("bondi", 10, 10), bo: at("bondi", 10, 12) }, blue: far });
    refuses("move.through", () => table.advance("ulf", 1.003));
    table.advance("ulf", 1.002);
  });

  it("move.through: it goes round an enemy", () => {
    const table = stage({ red: { ulf: at("bondi", 10, 10) }, blue: { orm: at("bondi", 10, 12) } });
    refuses("move.through", () => table.advance("ulf", 4));
    table.move("ulf", [
      [11.2, 11],
      [11.2, 13],
      [10, 14],
    ]);
  });

  it("move.through: on the way a base is as wide as its narrower side", () => {
    const blue = { left: at("bondi", 8.9, 14), right: at("bondi", 11.1, 14) };
    stage({ red: { rider: at("rider", 10, 10, { facing: 90 }) }, blue }).move("rider", [[10, 16]]);
    refuses("move.through", () => stage({ red: { troll: at("troll", 10, 10) }, blue }).advance("troll", 6));
  });
});

describe("contact", () => {
  it.each([
    [0.05, "ulf orm"],
    [0.06, ""],
  ])("move.contact: at a gap of %f inches, those who fight are '%s'", (gap, fighters) => {
    const table = stage({ red: { ulf: at("bondi", 10, 10) }, blue: { orm: at("bondi", 10, 14) } });
    table.advance("ulf", 3 - gap);
    expect(table.rolledFor("strike")).toBe(fighters);
  });

  it("move.contact: a figure that is touched loses its move", () => {
    const table = stage({ red: { ulf: at("bondi", 10, 10) }, blue: { orm: at("bondi", 10, 14), ...far } });
    table.advance("ulf", 3);
    refuses("move.contact", () => table.advance("orm", -2));
  });

  it("move.contact: a path that brushes an enemy must end against it", () => {
    const table = stage({ red: { ulf: at("bondi", 10, 10) }, blue: { orm: at("bondi", 11.03, 12) } });
    refuses("move.contact", () => table.advance("ulf", 5));
    table.advance("ulf", 2);
  });

  it("move.contact: neither figure may shoot or cast, even if the other is gone by then", () => {
    const table = stage({
      red: { egil: at("archer", 10, 10), gro: at("seer", 14, 10) },
      blue: { heid: at("seer", 10, 12), orm: at("bondi", 5, 15) },
    });
    table.advance("egil", 1);
    table.spell("gro", "teleport", "egil", [10, 7]);
    table.roll("cast", "gro", 1);
    expect([table.askedTo("cast"), table.askedTo("shoot")]).toEqual(["gro", ""]);
    table.nextTurn();
    expect([table.askedTo("cast"), table.askedTo("shoot")]).toEqual(["gro heid", "egil"]);
  });
});

/** The start of turn 2, after each of `chargers` has stepped an inch into contact with Ulf at (10, 10). */
function beset(troop: string, chargers: Band, others: Band = far, changes: Partial<Stats> = {}) {
  const table = stage({ red: { ulf: at(troop, 10, 10, changes), ...idle }, blue: { ...chargers, ...others } });
  table.advance(Object.keys(chargers).join(" "), 1);
  table.nextTurn();
  return table;
}

const north = at("hirdman", 10, 12);
const south = at("bondi", 10, 8, { facing: 0 });
const east = at("bondi", 12, 10, { facing: 270 });
const west = at("bondi", 8, 10, { facing: 90 });

describe("withdrawing", () => {
  it("move.withdraw: goes up to half a Move, in one straight leg, to a place clear of all enemies", () => {
    const table = beset("bondi", { north }, { waiting: at("bondi", 7, 9) });
    refuses("move.withdraw", () => table.advance("ulf", -3.1));
    refuses("move.withdraw", () =>
      table.move("ulf", [
        [10, 9],
        [11, 9],
      ]),
    );
    refuses("move.withdraw", () => table.move("ulf", [], 90));
    refuses("move.withdraw", () => table.move("ulf", [[8, 9]]));
    table.advance("ulf", -3);
    expect(table.rolledFor("strike")).toBe("");
    expect(table.pose("ulf").y).toBe(7);
  });

  it("move.withdraw: each enemy touching rolls one die, whatever its Attacks, and there is no save", () => {
    const table = beset("jarl", { north: at("berserker", 10, 12), east });
    table.advance("ulf", -2);
    expect(table.nextRoll("free-attack", "north")).toMatchObject({ dice: 1, high: 4 });
    table.roll("free-attack", "north", 4);
    table.roll("free-attack", "east", 3);
    expect(table.rolledFor("save")).toBe("");
    expect(table.figure("ulf").wounds).toBe(2);
  });

  it("move.withdraw: a figure cut down by the free attack falls where it stood", () => {
    const table = beset("bondi", { north });
    table.advance("ulf", -2);
    table.roll("free-attack", "north", 3);
    expect(table.figure("ulf")).toMatchObject({ presence: "dead", base: { y: 10 } });
  });

  it("move.withdraw: not if a new enemy has touched it this turn", () => {
    const table = beset("bondi", { north }, { east });
    table.order(RED, "order", { type: "order", goFirst: false });
    table.advance("east", 1);
    refuses("move.contact", () => table.advance("ulf", -2));
  });

  it("move.withdraw: the enemy left behind is free to make a whole move", () => {
    const table = beset("bondi", { north });
    table.advance("ulf", -2);
    table.advance("north", -6);
    expect(table.rolledFor("free-attack")).toBe("north");
  });

  it("move.surrounded: a figure with an enemy on each side cannot withdraw, but with one side open it can", () => {
    refuses("move.surrounded", () => beset("bondi", { north, south, east, west }).advance("ulf", -3));
    beset("bondi", { north, east, west }).advance("ulf", -3);
  });

  it("move.surrounded: four enemies on three sides are not enough", () => {
    const table = beset("bondi", { a: at("bondi", 9.5, 12), b: at("bondi", 10.5, 12), east, west });
    table.advance("ulf", -3);
    expect(table.rolledFor("free-attack")).toBe("a b east west");
  });

  it("move.surrounded: a larger base is held only if half of every side is covered", () => {
    const ring = (southX: number) => ({
      north: at("bondi", 10, 12.5),
      east: at("bondi", 12.5, 10, { facing: 270 }),
      west: at("bondi", 7.5, 10, { facing: 90 }),
      south: at("bondi", southX, 7.5, { facing: 0 }),
    });
    // Only a Flyer could get out between four enemies.
    const flyOut = (southX: number) =>
      beset("troll", ring(southX), far, { traits: ["flyer"] }).move("ulf", [[7.9, 7.9]]);
    refuses("move.surrounded", () => flyOut(10.5));
    flyOut(10.6);
  });
});
