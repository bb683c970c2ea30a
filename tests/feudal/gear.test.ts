import { describe, expect, it } from "vitest";
import { at, duel, facing, MAN, RED, refuses } from "./stage.ts";

describe("hand weapons", () => {
  // The chart moves in steps of two, so each Strength is tried on Grit 3 and Grit 4.
  it.each([
    [
      ["fists", "dagger"],
      [5, 5],
    ],
    [
      ["mace", "axe", "sword", "spear", "lance"],
      [4, 5],
    ],
    [
      ["falchion", "two-handed-sword", "battle-axe", "pike", "polearm"],
      [4, 4],
    ],
  ])("gear.table: at Strength 3, %j wound Grit 3 and 4 on %j", (weapons, needs) => {
    for (const weapon of weapons) {
      const tables = [MAN, `${MAN} light-armour`].map((b) => duel(weapon === "fists" ? MAN : `${MAN} ${weapon}`, b));
      for (const table of tables) table.land("a");
      expect(tables.map((table) => table.needs("wound", "a"))).toEqual(needs);
    }
  });

  it("gear.cumbersome: attack dice need 1 more, with these weapons only", () => {
    const weapons = ["two-handed-sword", "battle-axe", "pike", "polearm", "falchion"];
    expect(weapons.map((weapon) => duel(`routier ${weapon}`, MAN).needs("attack", "a"))).toEqual([5, 5, 5, 4, 4]);
  });

  it.each([
    [4, "a by 1"],
    [3, "draw"],
  ])("gear.cumbersome: at Fighting 6+ a 6 is confirmed on 4+: a %d", (die, result) => {
    const table = duel("serf pike", `${MAN} pike`);
    table.land("a");
    table.roll("confirm", "a", die);
    expect(table.fights()).toEqual([result]);
  });

  it.each(["two-handed-sword", "battle-axe", "pike", "polearm"])("gear.two-handed: no parry with a %s", (weapon) => {
    expect(duel(`${MAN} ${weapon} shield`, `${MAN} spear shield`).rolledFor("parry")).toBe("b");
  });

  it("gear.two-handed: a model with several weapons picks one for each fight", () => {
    const table = duel(`${MAN} pike sword shield`, MAN);
    const pick = (weapon: string) => table.order(RED, "weapon", { type: "weapon", weapon });
    refuses("gear.two-handed", () => pick("axe"));
    pick("sword");
    expect(table.rolledFor("parry")).toBe("a");
    table.nextTurn();
    pick("pike");
    expect(table.rolledFor("parry")).toBe("");
  });
});

describe("support", () => {
  // After his move `a` is at (10, 12.5).
  it.each([
    ["spear", 12, 2],
    ["pike", 12, 2],
    ["polearm", 12, 2],
    ["spear", 12.02, 1],
    ["sword", 12, 1],
  ])("gear.support: with a friend's %s at x = %d, a model has %d Attacks", (weapon, x, attacks) => {
    expect(duel(MAN, MAN, { red: { c: at(`${MAN} ${weapon}`, x, 12.5) } }).attacks("a")).toBe(attacks);
  });

  it("gear.support: one supporter a friend", () => {
    const red = { c: at(`${MAN} spear`, 12, 12.5), d: at(`${MAN} spear`, 8, 12.5) };
    expect(duel(MAN, MAN, { red }).attacks("a")).toBe(2);
  });

  it("gear.support: one friend a supporter", () => {
    const red = { spear: at(`${MAN} spear`, 12, 12.5), c: at(MAN, 14, 10) };
    const table = duel(MAN, MAN, { red, blue: { d: at(MAN, 14, 14) } });
    table.engage("c", "d");
    table.split("a b", "c d");
    expect([table.attacks("a"), table.attacks("c")]).toEqual([2, 1]);
  });

  it("gear.support: an engaged bearer gives none", () => {
    const table = duel(MAN, MAN, { red: { c: at(`${MAN} spear`, 12, 12.5) }, blue: { d: at(MAN, 16, 12.5) } });
    table.engage("d", "c");
    table.split("a b", "c d");
    expect(table.attacks("a")).toBe(1);
  });
});

describe("concussion", () => {
  function clubbed(die: number, victim = MAN) {
    const table = duel(`${MAN} mace`, victim);
    table.land("a");
    table.roll("concussion", "a", die);
    return table;
  }

  it("gear.concussion: a 6 knocks out a victim that is not wounded, and takes a rider off his horse", () => {
    expect([5, 6].map((die) => clubbed(die).figure("b").stance)).toEqual(["standing", "unconscious"]);
    const table = duel(`${MAN} mace`, "knight");
    table.land("a");
    table.strike("a b");
    table.roll("concussion", "a", 6);
    expect(table.rides("b")).toBe(false);
  });

  it("gear.concussion: each Hit rolls for it, but not once the victim is out of action", () => {
    const table = duel("serjeant mace", MAN);
    table.land("a", 2);
    expect(table.rolledFor("concussion")).toBe("a a");
    table.nextTurn();
    table.wound("a");
    expect(table.rolledFor("concussion")).toBe("");
  });

  it("gear.concussion: stones and slings have it, and bows do not", () => {
    const rolls = (weapon: string) => {
      const table = facing(`bowman ${weapon}`, MAN, 15);
      table.shoot("a", "b");
      table.roll("shoot", "a", 6);
      return table.rolledFor("concussion");
    };
    expect(["stone", "sling", "bow"].map(rolls)).toEqual(["a", "a", ""]);
  });

  it("gear.concussion: he neither moves nor rolls dice until he wakes, on 4+ as his side's Move starts", () => {
    const table = clubbed(6, `${MAN} shield`);
    table.nextTurn();
    table.roll("wake", "b", 3);
    refuses("gear.concussion", () => table.move("b", []));
    expect([table.rolledFor("attack"), table.rolledFor("parry")]).toEqual(["a", ""]);
    table.nextTurn();
    table.move("a", [[10, 9]]);
    table.roll("wake", "b", 4);
    expect(table.figure("b").stance).toBe("prone");
  });
});

describe("banners", () => {
  it("gear.banner, roll.again: a friend within 3 inches re-rolls one die that he has rolled", () => {
    const table = duel("serjeant", MAN, { red: { c: at("knight afoot banner", 14, 12.5) } });
    table.roll("attack", "a", 1, 1);
    refuses("roll.again", () => table.reroll("a", 2));
    table.reroll("a", 1);
    table.roll("reroll", "a", 5);
    expect([table.fights(), table.rolledFor("reroll")]).toEqual([["a by 1"], "a"]);
  });

  it("gear.banner: it does nothing further off", () => {
    expect(duel(MAN, MAN, { red: { c: at("knight afoot banner", 14.02, 12.5) } }).askedTo("reroll")).toBe("");
  });

  function fallenBanner() {
    const table = duel(MAN, `${MAN} banner`, { blue: { c: at(MAN, 13, 14) } });
    table.wound("a");
    table.nextTurn();
    return table;
  }

  it("gear.banner: a fallen one helps nobody, and is reported if left lying", () => {
    const table = fallenBanner();
    table.engage("a", "c");
    expect(table.askedTo("reroll")).toBe("");
    expect(table.finishGame().aftermath?.bannerLeft).toEqual([false, true]);
  });

  it("gear.banner: a friend may pick it up", () => {
    const table = fallenBanner();
    table.move("c", [[11, 14]]);
    expect(table.askedTo("reroll")).toBe("c");
    expect(table.finishGame().aftermath?.bannerLeft).toEqual([false, false]);
  });
});
