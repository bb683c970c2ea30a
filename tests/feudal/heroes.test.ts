import { describe, expect, it } from "vitest";
import { at, BLUE, duel, facing, MAN, RED, refuses } from "./stage.ts";

describe("Power", () => {
  it("hero.power: each point raises one die by 1, and is spent for the game", () => {
    const table = duel("lord", MAN);
    table.roll("attack", "a", 3, 3, 1);
    table.power("a", 1, 1, 0);
    expect(table.fights()).toEqual(["a by 2"]);
    table.nextTurn();
    expect(table.figure("a").power).toBe(0);
  });

  it("hero.power: no more than he has, no die past 6, and none lowered", () => {
    const table = duel("lord", MAN);
    table.roll("attack", "a", 3, 6, 1);
    for (const raises of [[3, 0, 0], [0, 1, 0], [2, -1, 0], [0.5, 0, 0], [1]])
      refuses("hero.power", () => table.power("a", ...raises));
  });

  it("hero.power: it raises a roll to wound and a Pluck test too", () => {
    const table = duel("lord sword", `${MAN} fearsome-reputation`);
    table.roll("fear", "a", 2, 2);
    table.power("a", 0, 1);
    table.land("a");
    table.roll("wound", "a", 3);
    table.power("a", 1);
    expect(table.figure("b").presence).toBe("dead");
  });

  it("hero.power: in a fight the Drop's holder spends first, and a henchman has none", () => {
    const heroes = duel("knight", "knight");
    for (const name of ["a", "b"]) heroes.roll("attack", name, 3, 1, 1);
    expect(heroes.askedTo("power")).toBe("a b");
    const men = duel(MAN, MAN);
    men.roll("attack", "a", 4);
    expect(men.askedTo("power")).toBe("");
  });
});

describe("Faith", () => {
  it.each([
    [[4], 2, 1],
    [[3, 4], 2, 0],
    [[3, 3], 1, 0],
  ])("hero.faith: each point buys a 4+ against a wound: %j", (dice, wounds, faith) => {
    const table = duel(`${MAN} sword`, "lord afoot");
    table.wound("a");
    for (const die of dice) table.roll("faith", "b", die);
    table.finishTurn();
    expect(table.figure("b")).toMatchObject({ wounds, faith });
  });

  it("hero.faith: a hero may keep his Faith and take the wound", () => {
    const table = duel(`${MAN} sword`, "lord afoot");
    table.wound("a");
    table.answer("b", "faith", false);
    expect(table.figure("b")).toMatchObject({ wounds: 1, faith: 2 });
  });
});

describe("heroic actions", () => {
  const retinue = { blue: { near: at("bowman bow", 17.25, 20), far: at("bowman bow", 2.7, 20) } };

  it("hero.action: for 1 Power a hero and friends within 6 inches move first, and end within 6 of him", () => {
    const table = facing(MAN, "lord", 20, retinue);
    table.call("move", "b");
    expect([table.nextDecision("move").side, table.figure("b").power]).toEqual([BLUE, 1]);
    refuses("hero.action", () => table.move("near", [[16, 20]]));
    table.move("b", [[10, 22]]);
    refuses("hero.action", () => table.move("far", [[5, 22]]));
    refuses("hero.action", () => table.move("near", [[17.3, 22]]));
    table.move("near", [[17.25, 22]]);
    expect(table.nextDecision("move").side).toBe(RED);
    refuses("move.rate", () => table.move("near", [[17, 22]]));
  });

  it("hero.action: a friend who stays out keeps his own move", () => {
    const table = facing(MAN, "lord", 20, retinue);
    table.call("move", "b");
    table.move("a", [[10, 9]]);
    table.move("near", [[23, 20]]);
    expect(table.spot("near")).toEqual([23, 20]);
  });

  it("hero.action: friends within 6 inches shoot first, and only once", () => {
    const table = facing("bowman bow", "lord", 20, retinue);
    table.call("shoot", "b");
    refuses("hero.action", () => table.shoot("far", "a"));
    table.shoot("near", "a");
    table.shoot("a", "far");
    refuses("shoot.roll", () => table.shoot("near", "a"));
    table.shoot("far", "a");
    expect(table.rolledFor("shoot")).toBe("near a far");
  });

  it("hero.action: Move needs an unengaged hero with Power, and Fight an engaged one", () => {
    const table = duel("lord", MAN, { red: { knight: at("knight", 20, 10) } });
    refuses("hero.action", () => table.call("fight", "knight"));
    table.nextTurn();
    for (const names of ["a", "red1", "knight knight"]) refuses("hero.action", () => table.call("move", names));
    table.call("move", "knight");
    table.nextTurn();
    table.nextDecision("move");
    expect(table.events.filter(({ type }) => type === "spent")).toHaveLength(1);
  });

  it.each([
    [4, RED],
    [3, BLUE],
  ])("hero.action: a die of %d decides between rival calls", (die, side) => {
    const table = facing("lord", "lord", 25);
    table.call("move", "a");
    table.call("move", "b");
    table.roll("rival-calls", undefined, die);
    expect(table.nextDecision("move").side).toBe(side);
  });

  function heroicFight() {
    const table = duel("lord sword", MAN, {
      red: { c: at(MAN, 20, 10) },
      blue: { d: at(MAN, 20, 14), next: at(MAN, 10, 19) },
    });
    table.engage("c", "d");
    table.call("fight", "a");
    table.split("c d", "a b");
    return table;
  }

  it("hero.action: his fight goes first, and if its enemies fall he moves and fights once more", () => {
    const table = heroicFight();
    table.wound("a");
    table.engage("a", "next");
    table.split("a next", "c d");
    table.wound("a");
    expect(table.nextRoll("attack").figure).toBe(table.id("c"));
    expect(table.fights()).toEqual(["a by 1", "a by 1", "draw"]);
    expect(table.askedTo("move").match(/\ba\b/g)).toHaveLength(2);
  });

  it("hero.action: he does not move again while an enemy of that fight is left", () => {
    const table = heroicFight();
    table.land("a");
    expect(table.askedTo("move").match(/\ba\b/g)).toHaveLength(1);
  });

  it("hero.action: a charge's Strength does not carry into the second fight", () => {
    const table = facing("knight lance", MAN, 17, {
      red: { c: at(MAN, 15, 15.75) },
      blue: { d: at(`${MAN} light-armour`, 12, 15.75) },
    });
    table.charge("a", "b");
    table.engage("c", "d");
    table.call("fight", "a");
    table.split("a b", "c d");
    table.wound("a");
    table.land("a");
    expect(table.needs("wound", "a")).toBe(5);
  });
});
