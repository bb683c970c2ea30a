import { describe, expect, it } from "vitest";
import { at, type Band, BLUE, RED, rank, refuses, type Staging, stage } from "./stage.ts";

/** Red's `a`, `b` and `c` stand abreast from (10, 10) to (12, 10). */
function abreast(red: Band = {}, more: Partial<Staging> = {}) {
  return stage({ blue: { foe: at("bondi", 30, 30) }, ...more, red: { ...rank("a b c", "bondi", 10, 10), ...red } });
}

/** The same in turn 2, as a wall. */
function walled(red: Band = {}, more: Partial<Staging> = {}) {
  const table = abreast(red, more);
  table.formWall("a b c");
  table.nextTurn();
  return table;
}

describe("declaring a wall", () => {
  it("wall.form: each member is named once, and only members step", () => {
    const table = abreast({ d: at("bondi", 20, 10) });
    refuses("wall.form", () => table.formWall("a b c c"));
    refuses("wall.form", () => table.formWall("a b c", { d: [20, 11] }));
  });

  it("wall.form: a side does not declare the enemy's figures", () => {
    const table = abreast({}, { blue: rank("x y z", "bondi", 10, 20) });
    refuses("wall.form", () =>
      table.order(RED, "move", { type: "form-wall", figures: table.ids("x y z"), strides: [] }),
    );
  });

  it("wall.form: a wall is not declared again", () => {
    refuses("wall.form", () => walled().formWall("a b c"));
  });

  it("wall.form: a base 2 inches wide is not infantry", () => {
    const table = abreast({ c: at("bondi", 12.5, 10, { base: { width: 2, depth: 1 } }) });
    refuses("wall.form", () => table.formWall("a b c"));
  });

  it("wall.form, wall.fill: nobody slips out of melee into a wall", () => {
    const table = abreast({ d: at("bondi", 15, 10) }, { blue: { foe: at("bondi", 15, 12) } });
    table.advance("foe", 1);
    table.nextTurn();
    refuses("wall.form", () => table.formWall("a b c d", { d: [13, 10] }));
    table.formWall("a b c");
    refuses("wall.fill", () => table.joinWall("d", [13, 10]));
  });
});

describe("joining a wall", () => {
  it("wall.fill: a friend who only stands beside it is no member, and is not one to join", () => {
    const table = walled({ idle: at("bondi", 13, 10), d: at("bondi", 11, 7) });
    refuses("wall.fill", () => table.joinWall("d", [14, 10]));
    table.joinWall("d", [9, 10]);
    expect(table.walled).toBe("a b c d");
  });

  it("wall.fill: a member may step up into a gap, though his wall has been joined and nobody else can move", () => {
    const red = { ...rank("d e", "bondi", 13, 10), ...rank("behind beside", "bondi", 11, 9) };
    const table = abreast(red, { blue: { bow: at("archer", 11, 20) } });
    table.formWall("a b c d e behind beside");
    table.shootDown("bow", "b");
    table.nextTurn();
    table.joinWall("a", [15, 10]);
    table.joinWall("behind", [11, 10]);
    expect([table.walled, table.pose("behind").y]).toEqual(["a c d e behind beside", 10]);
  });
});

describe("moving a wall", () => {
  it("wall.move: a side whose only figures are in a wall is asked to move it, once", () => {
    const table = walled();
    table.moveWall("a", 3);
    expect([table.pose("c").y, table.state.pending]).toMatchObject([13, { topic: "groups" }]);
  });

  it("wall.move: the second rank steps into the places that the first leaves", () => {
    const table = abreast({ d: at("bondi", 11, 9) });
    table.formWall("a b c d");
    table.nextTurn();
    table.moveWall("a", 1);
    expect([table.pose("b").y, table.pose("d").y]).toEqual([11, 10]);
  });

  it.each([10, 12])("wall.move: rough ground ahead of the member at x = %d stops them all", (x) => {
    const table = walled({}, { terrain: [{ kind: "rough", rectangle: [x - 0.4, 11, 0.8, 1] }] });
    refuses("wall.move", () => table.moveWall("b", 3));
  });

  it.each([1, -1])("wall.move: it halts at an enemy, and may go its whole pace the other way: way %d", (way) => {
    const [halting, leaving] = [0, 1].map(() => walled({}, { blue: { foe: at("bondi", 12, 10 + way * 3.9) } }));
    refuses("wall.move", () => halting.moveWall("a", way * 3));
    halting.moveWall("a", way * 2.9);
    leaving.moveWall("a", -way * 3);
    expect([halting.pose("a").y, leaving.pose("a").y]).toEqual([10 + way * 2.9, 10 - way * 3]);
  });
});

describe("dissolving a wall", () => {
  it("wall.dissolve: a side does not break up the enemy's", () => {
    const table = abreast({}, { blue: rank("x y z", "bondi", 10, 20) });
    table.formWall("a b c");
    table.formWall("x y z");
    table.nextTurn();
    refuses("wall.dissolve", () => table.order(BLUE, "dissolve", { type: "dissolve", figures: table.ids("a") }));
  });

  it("wall.dissolve: naming two of its members leaves other figures free to form one", () => {
    const table = walled(rank("d e f", "bondi", 20, 10));
    table.order(RED, "dissolve", { type: "dissolve", figures: table.ids("a b") });
    table.formWall("d e f");
    expect(table.walled).toBe("d e f");
  });

  it("wall.dissolve, wall.armour: its figures can then be shot, on their plain Armour", () => {
    const table = walled({}, { blue: { bow: at("archer", 11, 20) } });
    table.dissolve("a");
    table.shoot("bow", "b");
    table.roll("shoot", "bow", 2);
    expect(table.needs("save", "b")).toBe(2);
  });
});
