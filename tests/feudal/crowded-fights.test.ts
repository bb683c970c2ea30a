import { describe, expect, it } from "vitest";
import { trip, wallBeside } from "./positions.ts";
import { across, at, BLUE, belt, duel, facing, MAN, refuses, type Staging, stage } from "./stage.ts";

/** Red's `a` has come at Blue's `b` from the south, and then Red's `c` from the east. */
function twoOnOne(a: string, c: string, b = MAN, more: Staging = {}) {
  const table = duel(a, b, { ...more, red: { c: at(c, 14, 14) } });
  table.engage("c", "b");
  return table;
}

describe("several against one", () => {
  it("fight.several: each Hit is a die of the model that rolled it, and has his Strength", () => {
    const table = twoOnOne("serjeant dagger", `${MAN} falchion`);
    table.landAll({ a: 2, c: 1 });
    refuses("fight.several", () => table.strike("a b", "c b", "c b"));
    refuses("fight.several", () => table.strike("a b", "a b", "red1 b"));
    table.strike("a b", "a b", "c b");
    expect([table.needs("wound", "a"), table.needs("wound", "c")]).toEqual([5, 4]);
    expect(table.rolledFor("wound")).toBe("a a c");
  });

  it("fight.knockdown: one rider among the winners is enough", () => {
    const table = twoOnOne(MAN, "knight");
    table.land("a");
    table.finishTurn();
    expect(table.figure("b").stance).toBe("prone");
  });

  it("fight.height: being above one opponent of two gives nothing", () => {
    const hill = { terrain: [belt("hill", 13.5, 20)] };
    expect([duel(MAN, MAN, hill).attacks("b"), twoOnOne(MAN, MAN, MAN, hill).attacks("b")]).toEqual([2, 1]);
  });

  it("fight.join: he has the Attack if either of two enemies was already engaged", () => {
    const table = duel(MAN, MAN, { red: { c: at(MAN, 11, 19) }, blue: { d: at(MAN, 12, 14) } });
    table.move("c", [[11, 15.3]]);
    table.split("a b", "c d");
    expect(table.attacks("c")).toBe(2);
  });

  it("fight.join: he keeps it when another enemy then comes at him", () => {
    const table = duel(MAN, MAN, { red: { c: at(MAN, 14, 14) }, blue: { d: at(MAN, 17, 14) } });
    table.engage("c", "b");
    table.engage("d", "c");
    expect(table.attacks("c")).toBe(2);
  });

  it("skill.experienced-fighter: his friends share the win of a draw, but their weapons throw nobody", () => {
    const table = twoOnOne(`${MAN} sword experienced-fighter`, `${MAN} polearm`, "mounted-serjeant");
    expect([table.fights(), table.rolledFor("thrown")]).toEqual([["a c by 0"], ""]);
  });

  it.each([0, 1])("skill.experienced-fighter, fight.thrown: after %d Hits, one 6 keeps a rider on", (hits) => {
    const table = duel(`${MAN} polearm experienced-fighter`, "mounted-serjeant");
    table.land("a", hits);
    table.roll("thrown", "b", 6);
    expect([table.rolledFor("thrown"), table.rides("b")]).toEqual(["b", true]);
  });
});

describe("a choice of weapons", () => {
  it.each([
    ["dagger", 5],
    ["falchion", 4],
  ])("gear.two-handed: the side without the Drop chooses too: a %s wounds on %d+", (weapon, need) => {
    const table = duel(MAN, `${MAN} dagger falchion`);
    table.order(BLUE, "weapon", { type: "weapon", weapon });
    table.land("b");
    expect(table.needs("wound", "b")).toBe(need);
  });

  it("gear.two-handed: only a model with a choice is asked", () => {
    expect(duel(`${MAN} sword`, `${MAN} dagger falchion`).askedTo("weapon")).toBe("b");
  });
});

describe("support", () => {
  it("gear.support: a bearer may have another weapon too", () => {
    expect(duel(MAN, MAN, { red: { s: at(`${MAN} sword spear`, 8.8, 11.5) } }).attacks("a")).toBe(2);
  });

  it("gear.support, move.prone: a bearer on the ground is no help", () => {
    const table = duel(MAN, MAN, { terrain: [wallBeside(11.2, 11.5)], red: { s: at(`${MAN} spear`, 11.2, 11.5) } });
    trip(table, "s");
    expect(table.attacks("a")).toBe(1);
  });

  it.each([1, -1])("gear.support: the bearer who could help nobody else is used first: side %d", (east) => {
    const spear = (x: number, y: number) => at(`${MAN} spear`, 10 + east * x, y);
    const red = { c: at(MAN, 10 + east * 3, 10), between: spear(1.5, 11.5), outside: spear(-1.2, 11.5) };
    const table = duel(MAN, MAN, { red, blue: { d: at(MAN, 10 + east * 3, 14) } });
    table.engage("c", "d");
    table.split("a b", "c d");
    expect([table.attacks("a"), table.attacks("c")]).toEqual([2, 2]);
  });
});

describe("splitting a melee", () => {
  /** Two ranks, staggered so that each model is engaged with the one or two across from it. */
  function ranks(reds: number, blues: number) {
    const rank = (letter: string, count: number, x: number, y: number) =>
      Object.fromEntries(Array.from({ length: count }, (_, file) => [letter + file, at(MAN, x + 2 * file, y)]));
    const table = stage({ red: rank("r", reds, 10, 10), blue: rank("b", blues, 11, 14) });
    for (let file = 0; file < reds; file++) table.move(`r${file}`, [[10 + 2 * file, 12.6]]);
    return table;
  }

  it("fight.split: nobody is in two fights", () => {
    const table = ranks(2, 2);
    refuses("fight.split", () => table.split("r0 b0", "r1 b1", "r1 b0"));
    refuses("fight.split", () => table.split("r0 b0 r1 b1"));
  });

  it("fight.split: one fight may be one model against two", () => {
    const table = ranks(3, 2);
    table.split("r0 r1 b0", "r2 b1");
    expect(table.rolledFor("attack")).toBe("r0 r1 b0 r2 b1");
  });

  it.each([
    [2, 1],
    [2, 2],
    [3, 2],
    [4, 3],
    [4, 4],
  ])("fight.split: left to the game, each of %d against %d fights once", (reds, blues) => {
    const fought = ranks(reds, blues).rolledFor("attack").split(" ");
    expect([fought.length, new Set(fought).size]).toEqual([reds + blues, reds + blues]);
  });
});

describe("what is behind a loser", () => {
  it("fight.push: he goes further than an inch if it takes that to clear two winners", () => {
    const table = stage({ red: { a: at(MAN, 5, 13.7), c: at(MAN, 15, 13.7) }, blue: { b: at(MAN, 10, 14) } });
    table.move("a", [[8.8, 13.7]]);
    table.move("c", [[11.2, 13.7]]);
    table.land("a");
    table.push("b");
    // He is out of reach of both from y = 15.3.
    expect(table.foes("b")).toBe("");
    expect(table.spot("b")[1]).toBeLessThanOrEqual(16);
  });

  it("fight.push: he goes as far as 2 inches, and no further", () => {
    const table = stage({ red: { a: at(MAN, 5, 13.95), c: at(MAN, 15, 13.95) }, blue: { b: at(MAN, 10, 14) } });
    table.move("a", [[8.9, 13.95]]);
    table.move("c", [[11.1, 13.95]]);
    table.land("a");
    table.push("b");
    expect(table.foes("b")).toBe("");
    expect(table.spot("b")[1]).toBeLessThanOrEqual(16);
  });

  it("fight.push: clearing one winner of two is not far enough", () => {
    const table = stage({ red: { a: at(MAN, 5, 14), c: at(MAN, 10, 10) }, blue: { b: at(MAN, 10, 14) } });
    table.move("a", [[8.9, 14]]);
    table.move("c", [[10, 12.1]]);
    table.land("a");
    table.push("b");
    expect(table.foes("b")).toBe("");
  });

  it("fight.blocked: a fence that his base would meet cuts off his retreat", () => {
    const table = duel(MAN, MAN, { terrain: [across("fence", 15.3)] });
    table.land("a");
    expect(table.rolledFor("wound")).toBe("a a");
  });

  it.each([
    ["a cliff that rises", [belt("platform", 15, 20)]],
    ["a wall on the brow of a hill", [belt("hill", 5, 15), across("wall", 15)]],
  ])("fight.blocked: %s behind him is no drop to fall down", (_what, terrain) => {
    const table = duel(MAN, MAN, { terrain });
    table.land("a");
    expect([table.askedTo("fall"), table.rolledFor("wound")]).toEqual(["", "a a"]);
  });

  /** Red's `a` has won by a Hit, and Blue's `b` chooses to fall from a height of 5" to one of 3". */
  function overTheEdge() {
    const table = facing(MAN, MAN, 14, { terrain: [belt("platform", 5, 14.6, 5), belt("hill", 14.6, 20, 3)] });
    table.engage("a", "b");
    table.land("a");
    table.answer("b", "fall", true);
    return table;
  }

  it("fight.blocked, wound.fall: he falls only as far as the ground below", () => {
    expect(overTheEdge().rolledFor("fall")).toBe("b b");
  });

  it("fight.blocked: one who is slain first does not fall", () => {
    const table = overTheEdge();
    table.roll("wound", "a", 6);
    expect([table.rolledFor("fall"), table.spot("b")]).toEqual(["", [10, 14]]);
  });
});
