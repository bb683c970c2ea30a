import { describe, expect, it } from "vitest";
import { captured, shootHorse, trip, upNext, wallBeside } from "./positions.ts";
import { at, BLUE, duel, facing, MAN, RED, refuses, type Stage, stage } from "./stage.ts";

function pass(table: Stage, side: number) {
  table.order(side, "heroic", { type: "heroic", figures: [] });
}

describe("who may call", () => {
  /** A hero who could call, so that Blue is asked. */
  const blue = { other: at("lord", 25, 25) };

  it("hero.action: in Shoot, he or a friend within 6 inches must have a missile weapon", () => {
    const red = { near: at("knight", 20, 10), bow: at("bowman bow", 27.2, 10) };
    const table = facing("lord sword", MAN, 30, { red });
    refuses("hero.action", () => table.call("shoot", "a"));
    table.call("shoot", "near");
  });

  it("hero.action: a side does not call for the enemy's hero", () => {
    const table = facing("lord", "lord", 30);
    refuses("hero.action", () => table.order(RED, "heroic", { type: "heroic", figures: [table.id("b")] }));
  });

  it("hero.action: a side with no hero who can call is not asked", () => {
    const table = facing(MAN, MAN, 30);
    table.reach("move");
    expect(upNext(table)).toBe("move");
  });

  it("hero.action, ransom.escort: a prisoner cannot call", () => {
    const table = captured({ blue });
    refuses("hero.action", () => table.call("move", "b"));
  });

  it("hero.action, gear.concussion: nor can a hero who is unconscious", () => {
    const table = facing("bowman sling", "knight afoot", 20, { blue });
    table.shoot("a", "b");
    table.roll("shoot", "a", 6);
    table.roll("concussion", "a", 6);
    table.nextTurn();
    refuses("hero.action", () => table.call("move", "b"));
  });

  it("hero.action, fight.thrown: nor can one who was unhorsed this turn", () => {
    const red = { c: at(MAN, 25, 20) };
    const table = facing("bowman bow fast-shooter", "knight", 16, { red, blue });
    table.engage("c", "other");
    table.engage("b", "a", 0);
    shootHorse(table, "a");
    table.roll("thrown", "b", 3);
    expect(table.foes("b")).toBe("a");
    refuses("hero.action", () => table.call("fight", "b"));
  });

  it("hero.action: nobody rolls to go first when one side alone calls", () => {
    const table = facing("lord", MAN, 30);
    table.call("move", "a");
    expect(upNext(table)).toBe("move");
  });

  it("hire.minstrel: he cannot play his march in Shoot", () => {
    const table = facing("minstrel stone", MAN, 14);
    table.reach("shoot");
    refuses("hire.minstrel", () => table.order(RED, "heroic", { type: "heroic", figures: [], tune: table.id("a") }));
  });

  it("hire.minstrel: he needs no Power to play it", () => {
    const table = facing("minstrel", MAN, 30);
    table.call("move", "a");
    table.nextTurn();
    table.order(RED, "heroic", { type: "heroic", figures: [], tune: table.id("a") });
    expect([table.figure("a").power, upNext(table)]).toEqual([0, "move"]);
  });
});

describe("answering a call", () => {
  const warrior = "knight seasoned-warrior";

  it("skill.seasoned-warrior: once the enemy has called, the Drop's holder may only answer", () => {
    const red = { c: at("lord", 25, 10), bard: at("minstrel", 28, 10) };
    const table = facing(warrior, "lord", 16, { red, blue: { far: at("knight", 25, 30) } });
    pass(table, RED);
    table.call("move", "b far");
    refuses("hero.action", () => table.call("move", "c"));
    refuses("hire.minstrel", () => table.order(RED, "heroic", { type: "heroic", figures: [], tune: table.id("bard") }));
    table.call("move", "a");
    expect(table.figure("a").power).toBe(1);
  });

  it("skill.seasoned-warrior: he does not answer a friend's call", () => {
    const table = facing(warrior, MAN, 30, { red: { c: at("lord", 13, 10) } });
    table.call("move", "c");
    expect(upNext(table)).toBe("move");
  });

  it("skill.seasoned-warrior: he does not answer when he has called already", () => {
    const table = facing(warrior, "lord", 16);
    table.call("move", "a");
    table.call("move", "b");
    expect(upNext(table)).toBe("rival-calls");
  });
});

describe("following a call", () => {
  it("hero.action: friends may go ahead of the enemy though the hero holds still", () => {
    const table = facing(MAN, "lord", 20, { blue: { c: at(MAN, 13, 20) } });
    table.call("move", "b");
    table.order(BLUE, "move", { type: "hold", figure: table.id("b") });
    table.apply(table.walk("c", [[13, 17]]));
    expect(table.spot("c")).toEqual([13, 17]);
  });

  it("hero.action, move.prone: a friend on the ground may get up and follow", () => {
    const table = facing(MAN, "lord", 20, { terrain: [wallBeside(13, 20)], blue: { c: at(MAN, 13, 20) } });
    trip(table, "c");
    table.nextTurn();
    table.call("move", "b");
    table.move("b", [[10, 19]]);
    table.apply(table.walk("c", [[13, 18]]));
    expect(table.spot("c")).toEqual([13, 18]);
  });

  it("hero.action: in Shoot, a friend who stays out keeps his normal turn, and one who shot has had his", () => {
    const red = { c: at("bowman bow", 13, 10), d: at("bowman bow", 7, 10) };
    const table = facing("lord", MAN, 25, { red });
    table.call("shoot", "a");
    table.shoot("c", "b");
    table.order(RED, "shoot", { type: "hold", figure: table.id("d") });
    refuses("shoot.roll", () => table.shoot("c", "b"));
    table.shoot("d", "b");
    expect(table.rolledFor("shoot")).toBe("c d");
  });
});

describe("heroic fights", () => {
  /** Red's lord `a` fights `b`, and Red's `c` fights Blue's `d`, ten inches east. */
  function twoFights(c = MAN, d = MAN) {
    const table = stage({
      red: { a: at("lord afoot sword", 10, 10), c: at(c, 20, 10), idle: at(MAN, 7, 10) },
      blue: { b: at(MAN, 10, 14), d: at(d, 20, 14), e: at(MAN, 10, 18) },
    });
    table.engage("a", "b");
    table.engage("c", "d");
    return table;
  }

  it("hero.action: only those in his fight move again", () => {
    const table = twoFights();
    table.call("fight", "a");
    table.wound("a");
    refuses("move.rate", () => table.move("idle", [[7, 11]]));
    table.move("a", [[10, 13]]);
  });

  it("hero.action: the winner of an ordinary fight does not move again", () => {
    const table = twoFights();
    table.call("fight", "a");
    table.wound("c");
    expect(() => table.nextDecision("move")).toThrow("ended without");
  });

  it.each([
    [6, "a d"],
    [4, "a d"],
    [3, "d a"],
  ])("hero.action: with a call in each of two fights, a %d orders them %s, and each hero moves on", (die, order) => {
    const table = twoFights(MAN, "lord afoot sword");
    table.call("fight", "a");
    table.call("fight", "d");
    table.roll("rival-calls", undefined, die);
    for (const hero of order.split(" ")) {
      table.wound(hero);
      expect(table.nextDecision("move").figure).toBe(table.id(hero));
    }
  });

  it("hero.action, fight.join: the Attack for joining is not carried into a second fight", () => {
    const red = { c: at("lord afoot sword", 14, 14) };
    const table = duel(MAN, MAN, { red, blue: { e: at(MAN, 14, 18) } });
    table.engage("c", "b");
    table.call("fight", "c");
    expect(table.attacks("c")).toBe(4);
    table.wound("c");
    table.engage("c", "e");
    expect(table.attacks("c")).toBe(3);
  });

  it("hero.action: a fight that has been fought is not split anew", () => {
    const table = twoFights(MAN, "lord afoot sword");
    table.call("fight", "a");
    table.call("fight", "d");
    table.roll("rival-calls", undefined, 3);
    table.wound("a");
    expect(table.fights()).toEqual(["draw", "a by 1"]);
  });
});

it("hero.action: a hero who holds still in his heroic move has had his move, and a friend who does has not", () => {
  const table = facing("lord", MAN, 30, { red: { c: at(MAN, 13, 10) } });
  table.call("move", "a");
  for (const name of ["a", "c"]) table.order(RED, "move", { type: "hold", figure: table.id(name) });
  refuses("move.rate", () => table.move("a", [[10, 12]]));
  table.move("c", [[13, 12]]);
  expect([table.state.turn, table.spot("c")]).toEqual([1, [13, 12]]);
});
