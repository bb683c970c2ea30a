import { describe, expect, it } from "vitest";
import { across, belt } from "../support/pieces.ts";
import { at, type Band, RED, rank, refuses, type Staging, stage } from "./stage.ts";

const far = { far: at("bondi", 33, 33) };
const idle = { idle: at("thrall", 3, 3) };

// Ranks face north. The front one stands at y = 10 from x = 9 eastward.
const three = rank("a b c", "bondi", 9, 10);
const five = rank("a b c d e", "bondi", 9, 10);
const twoRanks = { ...three, ...rank("p q r", "bondi", 9, 9) };

function lineUp(red: Band, more: Partial<Staging> = {}) {
  return stage({ ...more, red: { ...red, ...idle, ...more.red }, blue: { ...more.blue, ...far } });
}

/** Red's `members` declare a wall in turn 1. */
function wallOf(members: Band, more: Partial<Staging> = {}) {
  const table = lineUp(members, more);
  table.formWall(Object.keys(members).join(" "));
  return table;
}

/** The same wall at the start of turn 2, when it may move. */
function standingWall(members: Band, more: Partial<Staging> = {}) {
  const table = wallOf(members, more);
  table.nextTurn();
  return table;
}

describe("forming", () => {
  it("wall.form: takes three shields, and ends their movement", () => {
    const table = lineUp(three);
    refuses("wall.form", () => table.formWall("a b"));
    table.formWall("a b c");
    expect(table.walled).toBe("a b c");
    refuses("move.distance", () => table.moveWall("a", 1));
  });

  it("wall.form: they stand within 0.1 inch of each other, in line", () => {
    expect(wallOf({ ...three, c: at("bondi", 11.1, 10) }).walled).toBe("a b c");
    refuses("wall.form", () => wallOf({ ...three, c: at("bondi", 11.11, 10) }));
    expect(wallOf({ ...three, c: at("bondi", 11, 10.25) }).walled).toBe("a b c");
    refuses("wall.form", () => wallOf({ ...three, c: at("bondi", 11, 10.3) }));
  });

  it("wall.form: they face one way, within 5 degrees", () => {
    expect(wallOf({ ...three, c: at("bondi", 11.08, 10, { facing: 355 }) }).walled).toBe("a b c");
    refuses("wall.form", () => wallOf({ ...three, c: at("bondi", 11.08, 10, { facing: 354.9 }) }));
  });

  it("wall.form: the 5 degrees hold along the whole wall, so it cannot curve", () => {
    const curve = {
      a: at("bondi", 8.92, 10, { facing: 356 }),
      b: at("bondi", 10, 10),
      c: at("bondi", 11.08, 10, { facing: 4 }),
    };
    refuses("wall.form", () => wallOf(curve));
  });

  it.each([
    ["figure with no shield", at("berserker", 11, 10)],
    ["rider", at("rider", 11, 10)],
    ["Flyer", at("bondi", 11, 10, { traits: ["shield", "flyer"] })],
  ])("wall.form: a %s cannot take part", (_, c) => {
    refuses("wall.form", () => wallOf({ ...three, c }));
  });

  it("wall.form: not with a member in melee, or stepping into it", () => {
    const table = lineUp({ ...three, c: at("bondi", 11, 8) }, { blue: { orm: at("bondi", 12, 10) } });
    refuses("wall.form", () => table.formWall("a b c", { c: [11, 10] }));
    table.advance("c", 2);
    refuses("wall.form", () => table.formWall("a b c"));
  });

  it("wall.form: members may move first, or step into place within their Move as it is declared", () => {
    const table = lineUp({
      a: at("bondi", 9, 8),
      b: at("bondi", 10, 4),
      c: at("bondi", 11, 10),
      slow: at("bondi", 12, 3),
    });
    table.advance("a", 2);
    refuses("move.distance", () => table.formWall("a b c slow", { b: [10, 10], slow: [12, 10] }));
    refuses("move.distance", () => table.formWall("a b c", { a: [9, 10], b: [10, 10] }));
    refuses("move.through", () => table.formWall("a b c", { b: [10.5, 9.5], c: [11, 10] }));
    table.formWall("a b c", { b: [10, 10] });
    expect([table.walled, table.pose("b").y]).toEqual(["a b c", 10]);
  });

  it("wall.form: may still be declared when every figure has moved", () => {
    const table = stage({ red: three, blue: far });
    table.advance("a b c", 6);
    table.formWall("a b c");
    expect(table.walled).toBe("a b c");
  });

  it("wall.form: a second rank stands directly behind the first, and there is no third", () => {
    expect(wallOf(twoRanks).walled).toBe("a b c p q r");
    refuses("wall.form", () => wallOf({ ...three, p: at("bondi", 9.5, 9) }));
    refuses("wall.form", () => wallOf({ ...three, p: at("berserker", 9, 9) }));
    refuses("wall.form", () => wallOf({ ...twoRanks, third: at("bondi", 10, 8) }));
    refuses("wall.form", () => wallOf({ ...rank("a b", "bondi", 9, 10), ...rank("p q", "bondi", 9, 9) }));
  });

  it("wall.form: not with the option off", () => {
    refuses("wall.form", () => wallOf(three, { options: { shieldwall: false } }));
  });
});

describe("armour", () => {
  it.each([
    ["bondi", "front", at("archer", 10, 20), 4],
    ["huskarl", "front", at("archer", 10, 20), 5],
    ["bondi", "rear", at("archer", 10, 2, { facing: 0 }), 2],
    ["bondi", "side, just ahead of the front edge", at("archer", 20, 10.6), 4],
    ["bondi", "side, level with the front edge", at("archer", 20, 10.5), 2],
  ])("wall.armour: a %s shot from the %s", (troop, _, orm, save) => {
    const table = wallOf(rank("a b c", troop, 9, 10), { blue: { orm } });
    table.shoot("orm", "c");
    table.roll("shoot", "orm", 2);
    expect(table.needs("save", "c")).toBe(save);
  });

  it.each([
    ["front", at("bondi", 11.5, 12), 4],
    ["side", at("bondi", 13, 10, { facing: 270 }), 2],
    ["rear", at("bondi", 11.5, 8, { facing: 0 }), 2],
  ])("wall.armour: a bondi struck from the %s", (_, orm, save) => {
    const table = wallOf(three, { blue: { orm } });
    table.advance("orm", 1);
    table.roll("strike", "orm", 2);
    expect(table.needs("save", "c")).toBe(save);
  });

  it("wall.armour: shields that were never declared a wall get nothing", () => {
    const table = lineUp(three, { blue: { orm: at("archer", 10, 20) } });
    table.shoot("orm", "b");
    table.roll("shoot", "orm", 2);
    expect(table.needs("save", "b")).toBe(2);
  });
});

describe("moving", () => {
  it.each([3, -3])("wall.move: goes %i inches as one, at half its slowest member's Move, once a turn", (inches) => {
    const table = standingWall({ ...twoRanks, a: at("bondi", 9, 10, { move: 12 }) });
    refuses("wall.move", () => table.moveWall("a", inches * 1.01));
    table.moveWall("a", inches);
    expect([table.pose("c"), table.pose("p")]).toEqual([
      { x: 11, y: 10 + inches, facing: 0 },
      { x: 9, y: 9 + inches, facing: 0 },
    ]);
    refuses("move.distance", () => table.moveWall("b", 1));
  });

  it("wall.move: a member cannot move alone, nor a lone figure as a wall", () => {
    const table = standingWall(three);
    refuses("wall.move", () => table.advance("a", 1));
    refuses("wall.move", () => table.moveWall("idle", 1));
  });

  it("wall.move: nor can a member walk off to the wall's other end, or to another wall", () => {
    const table = lineUp({ ...three, ...rank("x y z", "bondi", 13, 13) });
    table.formWall("a b c");
    table.formWall("x y z");
    table.nextTurn();
    refuses("wall.move", () => table.joinWall("a", [12, 10]));
    refuses("wall.move", () => table.joinWall("c", [12, 13]));
  });

  it.each([
    ["rough ground", belt("rough", 11, 20)],
    ["woods", belt("woods", 11, 20)],
    ["a fence", across("fence", 10.6)],
  ])("wall.move: never through %s", (_, piece) => {
    refuses("wall.move", () => standingWall(three, { terrain: [piece] }).moveWall("a", 1.2));
  });

  it("wall.move: may face about in place of moving", () => {
    const table = standingWall(three);
    table.faceAbout("b");
    expect([table.pose("a"), table.walled]).toEqual([{ x: 9, y: 10, facing: 180 }, "a b c"]);
    refuses("move.distance", () => table.moveWall("a", 1));
    table.nextTurn();
    table.moveWall("a", 1);
    refuses("wall.move", () => table.faceAbout("b"));
    expect(table.pose("a").y).toBe(9);
  });

  it("wall.move: stops at first contact, and may then only face about or dissolve", () => {
    const table = standingWall(three, { blue: { orm: at("bondi", 11.5, 13) } });
    refuses("wall.move", () => table.moveWall("a", 2.1));
    table.moveWall("a", 2);
    expect(table.rolledFor("strike")).toBe("c orm");
    table.nextTurn();
    refuses("wall.move", () => table.moveWall("a", -1));
    table.faceAbout("a");
  });

  it("wall.move: a wall charged in the rear may face about in the same turn", () => {
    const table = standingWall(three, { blue: { orm: at("bondi", 11.5, 8, { facing: 0 }) } });
    table.order(RED, "order", { type: "order", goFirst: false });
    table.advance("orm", 1);
    table.faceAbout("a");
    expect(table.rolledFor("strike")).toBe("orm c");
  });
});

describe("fighting", () => {
  it("wall.no-missiles: members neither shoot nor cast, until the wall is dissolved", () => {
    const members = {
      ...three,
      a: at("bondi", 9, 10, { shooting: 3 }),
      c: at("seer", 11, 10, { traits: ["wizard", "shield"] }),
    };
    const table = wallOf(members, { blue: { orm: at("bondi", 10, 20) } });
    expect([table.askedTo("shoot"), table.askedTo("cast")]).toEqual(["", ""]);
    table.nextTurn();
    table.dissolve("a");
    expect([table.askedTo("shoot"), table.askedTo("cast")]).toEqual(["a", "c"]);
  });

  it("wall.target: the first attack goes to the enemy directly ahead, and the next to any in reach", () => {
    const table = wallOf({ ...three, a: at("jarl", 9, 10) }, { blue: rank("ahead corner", "bondi", 9, 12) });
    table.advance("ahead corner", 1);
    refuses("wall.target", () => table.strike("a", "corner ahead"));
    table.strike("a", "ahead corner");
  });

  /** Orm has charged c, at the east end of the front rank. An archer watches r, behind c, from the east. */
  function spearFight(r = at("bondi", 11, 9)) {
    const table = wallOf(
      { ...twoRanks, r },
      {
        blue: { orm: at("bondi", 11.5, 12), egil: at("archer", 20, 9, { facing: 270 }) },
        red: { decoy: at("thrall", 15, 3) },
      },
    );
    table.advance("orm", 1);
    return table;
  }

  it("wall.spears: a second-rank spear strikes the enemy touching the friend ahead of it", () => {
    const table = spearFight();
    expect(table.nextRoll("strike", "r")).toMatchObject({ against: table.id("orm"), high: 2 });
    expect(table.rolledFor("strike")).toBe("c r orm");
  });

  it("wall.spears: it cannot be shot at", () => {
    refuses("wall.spears", () => spearFight().shoot("egil", "r"));
  });

  it("wall.spears: one that is not declared at the start of Shooting can be shot at, and does not strike", () => {
    const table = spearFight();
    refuses("wall.spears", () => table.order(RED, "spears", { type: "spears", figures: table.ids("p") }));
    expect(table.state.phase).toBe("shooting");
    table.apply({ type: "spears", figures: [] });
    table.shoot("egil", "r");
    expect(table.rolledFor("strike")).toBe("c orm");
  });

  it("wall.spears: so too a second-rank figure with no spear", () => {
    const table = spearFight(at("huskarl", 11, 9));
    table.shoot("egil", "r");
    expect(table.rolledFor("strike")).toBe("c orm");
  });

  it("wall.spears: the enemy can neither strike it nor take a free attack on it", () => {
    const table = wallOf(twoRanks, { blue: { orm: at("bondi", 10.5, 12) } });
    table.advance("orm", 1);
    refuses("melee.roll", () => table.strike("orm", "r"));
    table.nextTurn();
    table.dissolve("a");
    table.advance("r", -6);
    expect(table.rolledFor("free-attack")).toBe("");
  });
});

describe("breaking and mending", () => {
  /** An archer kills one member in turn 1. */
  function afterLosing(name: string, members: Band, red: Band = {}) {
    const table = wallOf(members, { red, blue: { egil: at("archer", members[name].x, 20) } });
    table.shootDown("egil", name);
    table.nextTurn();
    return table;
  }

  it.each([
    ["a", "b c d e"],
    ["b", "c d e"],
    ["c", ""],
  ])("wall.break: when %s falls from a rank of five, the wall is '%s'", (lost, left) => {
    expect(afterLosing(lost, five).walled).toBe(left);
  });

  it("wall.break: two runs of three become two walls, which move apart", () => {
    const table = afterLosing("d", rank("a b c d e f g", "bondi", 9, 10));
    table.moveWall("a", 2);
    expect([table.walled, table.pose("c").y, table.pose("e").y]).toEqual(["a b c e f g", 12, 10]);
  });

  it("wall.break: a second rank of three holds a holed front rank together", () => {
    expect(afterLosing("b", twoRanks).walled).toBe("a c p q r");
  });

  it("wall.fill: a shield steps into a gap, and the two parts are one wall again", () => {
    const table = afterLosing("d", rank("a b c d e f g", "bondi", 9, 10), { ulf: at("bondi", 12, 6) });
    table.joinWall("ulf", [12, 10]);
    table.nextTurn();
    table.moveWall("a", 2);
    expect([table.pose("ulf").y, table.pose("g").y]).toEqual([12, 12]);
  });

  it("wall.fill: a second-rank figure steps up into the gap, from behind it or from the next file", () => {
    for (const name of ["q", "r"]) {
      const table = afterLosing("b", { ...twoRanks, s: at("bondi", 12, 9), d: at("bondi", 12, 10) });
      table.joinWall(name, [10, 10]);
      expect([table.pose(name).y, table.walled]).toEqual([10, "a c p q r s d"]);
    }
  });

  it("wall.fill: it may step into a gap that an enemy faces", () => {
    const table = wallOf(twoRanks, { blue: { orm: at("bondi", 10, 12) } });
    table.advance("orm", 1);
    table.strike("orm", "b");
    table.roll("strike", "orm", 2);
    table.roll("save", "b", 6);
    table.nextTurn();
    table.joinWall("q", [10, 10]);
    expect(table.figure("q").foes).toEqual(table.ids("orm"));
  });

  it("wall.fill: a shield may also join at an end or in the second rank, facing the wall's way", () => {
    const table = standingWall(three, {
      red: { ulf: at("bondi", 12, 7), bo: at("bondi", 9, 7), third: at("bondi", 7, 7) },
    });
    refuses("wall.fill", () => table.joinWall("ulf", [12.2, 10]));
    refuses("wall.fill", () => table.joinWall("ulf", [12, 10], 90));
    table.joinWall("ulf", [12, 10]);
    table.joinWall("bo", [9, 9]);
    refuses("wall.fill", () => table.joinWall("third", [9, 8]));
    expect(table.walled).toBe("a b c ulf bo");
  });

  it("wall.fill: a newcomer faces within 5 degrees of every member", () => {
    const table = standingWall(
      { ...three, c: at("bondi", 11.08, 10, { facing: 4 }) },
      { red: { ulf: at("bondi", 12, 7) } },
    );
    refuses("wall.fill", () => table.joinWall("ulf", [12.16, 9.9], 8));
    table.joinWall("ulf", [12.16, 9.9], 4);
  });

  it("wall.fill: it needs a shield, and the Move to get there", () => {
    const table = standingWall(three, { red: { bare: at("berserker", 12, 7), slow: at("bondi", 12, 3) } });
    refuses("wall.fill", () => table.joinWall("bare", [12, 10]));
    refuses("move.distance", () => table.joinWall("slow", [12, 10]));
  });

  it("wall.dissolve: the figures move as usual, but form no wall until the next turn", () => {
    const table = standingWall(three);
    table.dissolve("b");
    expect(table.walled).toBe("");
    table.advance("a b c", 6);
    refuses("wall.dissolve", () => table.formWall("a b c"));
    table.nextTurn();
    table.formWall("a b c");
  });

  it("wall.dissolve: frees only the wall named, whose members may not join another", () => {
    const table = lineUp({ ...three, ...rank("x y z", "bondi", 13, 13) });
    table.formWall("a b c");
    table.formWall("x y z");
    table.nextTurn();
    refuses("wall.dissolve", () => table.dissolve("idle"));
    table.dissolve("a");
    expect(table.walled).toBe("x y z");
    refuses("wall.dissolve", () => table.joinWall("c", [12, 13]));
  });

  it("wall.dissolve: only at the start of the side's Movement", () => {
    const table = standingWall(three);
    refuses("turn.sequence", () => table.order(RED, "move", { type: "dissolve", figures: table.ids("a") }));
  });
});
