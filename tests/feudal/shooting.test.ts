import { describe, expect, it } from "vitest";
import { across, at, belt, duel, facing, HALL, MAN, refuses, type Staging, stage } from "./stage.ts";

const ARCHER = "bowman bow";

/** `a` has shot at `b`, 9" away, and hit. */
function hit(target: string, more?: Staging, shooter = ARCHER) {
  const table = facing(shooter, target, 20, more);
  table.shoot("a", "b");
  table.roll("shoot", "a", 6);
  return table;
}

/** Whether `a` may shoot at a man so many inches away, after walking sideways. */
function canShoot(shooter: string, inches: number, walked = 0) {
  const table = stage({ red: { a: at(shooter, 10 + walked, 10) }, blue: { b: at(MAN, 10, 11 + inches) } });
  if (walked > 0) table.move("a", [[10, 10]]);
  return table.askedTo("shoot") === "a";
}

describe("shots", () => {
  it.each([
    [4, "a"],
    [3, ""],
  ])("shoot.roll: Shooting 4+ and a die of %d", (die, wounding) => {
    const table = facing(ARCHER, MAN, 20);
    table.shoot("a", "b");
    table.roll("shoot", "a", die);
    expect(table.rolledFor("wound")).toBe(wounding);
  });

  it("shoot.roll: it needs range, sight, an enemy and a weapon that the shooter has", () => {
    const table = facing(ARCHER, MAN, 20, { terrain: [HALL], blue: { c: at(MAN, 20, 10), far: at(MAN, 31.1, 8) } });
    for (const target of ["b", "far", "red1"]) refuses("shoot.roll", () => table.shoot("a", target));
    refuses("shoot.roll", () => table.shoot("a", "c", "crossbow"));
    table.shoot("a", "c");
  });

  it("shoot.roll: a casualty leaves at once, and does not shoot back", () => {
    const table = hit(ARCHER);
    table.roll("wound", "a", 4);
    expect([table.figure("b").presence, table.rolledFor("shoot")]).toEqual(["dead", "a"]);
  });

  it.each([
    ["bowman stone", 6, 5],
    ["bowman sling", 12, 5],
    ["bowman javelin", 6, 4],
    ["weapons-master javelin", 8, 4],
    [ARCHER, 20, 4],
  ])("gear.table: a %s reaches %d inches, and wounds Grit 3 on %d+", (shooter, range, need) => {
    expect([canShoot(shooter, range), canShoot(shooter, range + 0.02)]).toEqual([true, false]);
    const table = facing(shooter, MAN, 15);
    table.shoot("a", "b");
    table.roll("shoot", "a", 6);
    expect(table.needs("wound", "a")).toBe(need);
  });

  it("gear.table: a crossbow reaches 24 inches at Strength 4, and a bow is Strength 3 in any hands", () => {
    expect([24, 24.02].map((inches) => canShoot("crossbowman crossbow", inches))).toEqual([true, false]);
    const need = (shooter: string) => hit(`${MAN} light-armour`, {}, shooter).needs("wound", "a");
    expect([need("crossbowman crossbow"), need("weapons-master bow")]).toEqual([4, 5]);
  });

  it("gear.move-or-shoot: any step stops a crossbow for the turn, and no move stops a bow", () => {
    const table = facing("crossbowman crossbow", MAN, 20, { red: { c: at(ARCHER, 20, 10) } });
    table.move("a", [[10, 10.1]]);
    table.move("c", [[20, 16]]);
    refuses("gear.move-or-shoot", () => table.shoot("a", "b"));
    table.shoot("c", "b");
    table.nextTurn();
    table.shoot("a", "b");
  });

  it.each(["sling", "javelin"])("gear.reduced-movement: a %s is not used after more than half a move", (weapon) => {
    expect(canShoot(`bowman ${weapon}`, 5, 3)).toBe(true);
    const table = facing(`bowman ${weapon}`, MAN, 18, { red: { c: at(ARCHER, 20, 10) } });
    table.move("a", [[10, 13.02]]);
    refuses("gear.reduced-movement", () => table.shoot("a", "b"));
  });

  it("hire.welsh-bowman: his long bow hits on 3+ to 24 inches at Strength 4, after half a move at most", () => {
    const welshman = "welsh-bowman long-bow";
    expect([canShoot(welshman, 24, 3), canShoot(welshman, 24.02), canShoot(welshman, 5, 3.1)]).toEqual([
      true,
      false,
      false,
    ]);
    const table = facing(welshman, `${MAN} light-armour`, 20);
    table.shoot("a", "b");
    table.roll("shoot", "a", 3);
    expect(table.needs("wound", "a")).toBe(4);
  });

  it("skill.trick-reloader: a crossbow may be shot after half a move, and no more", () => {
    expect([3, 3.1].map((walked) => canShoot("crossbowman crossbow trick-reloader", 10, walked))).toEqual([
      true,
      false,
    ]);
  });
});

describe("things in the way", () => {
  it.each([
    [across("fence", 15), 3],
    [across("hedge", 15), 4],
    [belt("woods", 15, 16), 4],
    [across("wall", 15), 5],
  ])("shoot.in-the-way: %j is passed on %d+", (piece, need) => {
    const wounding = (die: number) => {
      const table = hit(MAN, { terrain: [piece] });
      table.roll("in-the-way", "a", die);
      return table.rolledFor("wound");
    };
    expect([wounding(need), wounding(need - 1)]).toEqual(["a", ""]);
  });

  it("shoot.in-the-way: each thing is tested, the nearest first, but not one that the shooter touches", () => {
    const table = hit(MAN, { terrain: [across("wall", 17), across("fence", 13), across("hedge", 10.5)] });
    expect(table.needs("in-the-way", "a")).toBe(3);
    table.roll("in-the-way", "a", 3);
    expect(table.needs("in-the-way", "a")).toBe(5);
  });

  it.each([
    [4, "b"],
    [3, "screen"],
  ])("shoot.in-the-way: a model is passed on 4+, and takes what it stops: a %d", (die, victim) => {
    const table = hit(MAN, { blue: { screen: at(MAN, 10, 15) } });
    table.roll("in-the-way", "a", die);
    expect(table.nextRoll("wound").against).toBe(table.id(victim));
  });

  it("shoot.in-the-way: a higher shooter shoots over models", () => {
    const table = hit(MAN, { terrain: [belt("hill", 8, 11, 1)], blue: { screen: at(MAN, 10, 15) } });
    expect([table.rolledFor("in-the-way"), table.rolledFor("wound")]).toEqual(["", "a"]);
  });

  it.each([
    [4, "a"],
    [3, ""],
  ])("shoot.shield: a target's shield is passed on 4+: a %d", (die, wounding) => {
    const table = hit(`${MAN} shield`);
    table.roll("shield", "a", die);
    expect(table.rolledFor("wound")).toBe(wounding);
  });

  it("shoot.friends: only with Life is cheap may a shot pass a friend, who may stop it", () => {
    const staging = { red: { friend: at(MAN, 10, 15) }, blue: { c: at(MAN, 20, 10) } };
    refuses("shoot.friends", () => hit(MAN, staging));
    const table = hit(MAN, { ...staging, redList: "routiers" });
    table.roll("in-the-way", "a", 3);
    expect(table.nextRoll("wound").against).toBe(table.id("friend"));
  });

  it.each([
    [4, "b"],
    [3, "near"],
  ])("shoot.friends: only with Life is cheap may a shot go into a fight, where a %d strikes %s", (die, victim) => {
    const melee = (redList: string) => {
      const red = { far: at(MAN, 10, 24), near: at(MAN, 14, 20) };
      const table = facing(ARCHER, MAN, 20, { redList, red, blue: { c: at(MAN, 20, 10) } });
      for (const name of ["far", "near"]) table.engage(name, "b");
      table.shoot("a", "b");
      return table;
    };
    refuses("shoot.friends", () => melee("french"));
    const table = melee("routiers");
    table.roll("shoot", "a", 6);
    table.roll("into-fight", "a", die);
    expect(table.nextRoll("wound").against).toBe(table.id(victim));
  });

  it.each([
    [4, "b"],
    [3, "b's-horse"],
  ])("shoot.rider: on a %d the hit strikes %s", (die, victim) => {
    const table = hit("knight");
    table.roll("rider", "a", die);
    expect(table.nextRoll("wound").against).toBe(table.id(victim));
  });

  it("gear.barding: the horse has Grit 5 for 4, as a mule has, and its rider gains nothing", () => {
    const need = (rider: string, die: number) => {
      const table = hit(rider, {}, "crossbowman crossbow");
      table.roll("rider", "a", die);
      return table.needs("wound", "a");
    };
    const needs = [
      need("lord heavy-armour", 1),
      need("lord barding", 1),
      need("bishops-envoy mule", 1),
      need("lord barding", 6),
    ];
    expect(needs).toEqual([4, 5, 5, 4]);
  });
});

describe("wounds", () => {
  /** A Strength 3 hit on a man of some Grit. */
  const hitOn = (grit: number, strength = 3) =>
    hit(MAN, { rules: { troops: { [MAN]: { grit } }, weapons: { bow: { strength } } } });

  it.each([
    [1, 6, [3]],
    [1, 3, [3]],
    [2, 3, [4]],
    [3, 3, [4]],
    [4, 3, [5]],
    [5, 3, [5]],
    [6, 3, [6]],
    [7, 3, [6]],
    [8, 3, [6, 4]],
    [9, 3, [6, 5]],
    [10, 3, [6, 6]],
  ])("wound.chart: Grit %d against Strength %d needs %j", (grit, strength, needs) => {
    const presence = (dice: number[]) => {
      const table = hitOn(grit, strength);
      for (const die of dice) table.roll("wound", "a", die);
      table.finishTurn();
      return table.figure("b").presence;
    };
    expect(presence(needs)).toBe("dead");
    for (const [index, need] of needs.entries()) expect(presence([...needs.slice(0, index), need - 1])).toBe("table");
  });

  it("wound.chart: Grit 8 over the Strength cannot be wounded", () => {
    expect(hitOn(10, 2).rolledFor("wound")).toBe("");
  });

  it("wound.chart: a model is out of action only at 0 Wounds", () => {
    const table = duel("serjeant sword", "knight afoot");
    table.land("a", 2);
    table.roll("wound", "a", 6);
    table.nextRoll("wound");
    expect(table.figure("b")).toMatchObject({ wounds: 1, presence: "table" });
    table.roll("wound", "a", 6);
    expect(table.figure("b")).toMatchObject({ wounds: 0, presence: "dead" });
  });

  it("gear.light-armour, gear.heavy-armour: they add 1 and 2 to Grit", () => {
    const need = (armour: string, shooter: string) => hit(`${MAN} ${armour}`, {}, shooter).needs("wound", "a");
    expect([need("light-armour", ARCHER), need("light-armour", "bowman crossbow")]).toEqual([5, 4]);
    expect([need("heavy-armour", "bowman crossbow"), need("heavy-armour", ARCHER)]).toEqual([5, 5]);
  });
});
