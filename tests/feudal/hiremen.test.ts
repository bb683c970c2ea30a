import { describe, expect, it } from "vitest";
import { at, BLUE, duel, facing, MAN, RED, refuses, type Stage } from "./stage.ts";

const FEARED = `${MAN} fearsome-reputation`;

describe("the bishop's envoy", () => {
  it.each([
    [4, 2],
    [3, 3],
  ])("hire.bishops-envoy: on 4+ an enemy within 8 inches loses 1 Pluck for the game: a %d", (die, pluck) => {
    const table = facing("bishops-envoy", MAN, 19, { blue: { far: at(MAN, 19.02, 10) } });
    const curse = (name: string) => table.order(RED, "preach", { type: "preach", target: table.id(name) });
    for (const name of ["far", "a"]) refuses("hire.bishops-envoy", () => curse(name));
    curse("b");
    table.roll("curse", "a", die);
    expect(table.rolledFor("blessing")).toBe("");
    table.nextTurn();
    expect(table.figure("b").pluck).toBe(pluck);
  });

  it.each([
    [4, 15, "c"],
    [3, 15, "a c"],
    [4, 15.02, "a c"],
  ])(
    "hire.bishops-envoy: on 4+ friends within 4 inches pass their next Pluck test: a %d from x = %d",
    (die, x, tested) => {
      const red = { envoy: at("bishops-envoy", x, 10), c: at(MAN, 6, 14) };
      const table = facing(MAN, FEARED, 14, { red });
      table.roll("blessing", "envoy", die);
      table.nextTurn();
      table.nextTurn();
      for (const name of ["a", "c"]) table.engage(name, "b");
      expect([table.rolledFor("fear"), table.foes("b")]).toEqual([tested, "a c"]);
    },
  );
});

describe("the weapons master", () => {
  function mocked(die: number, x = 15.25) {
    const red = { master: at("weapons-master", x, 10), c: at(MAN, 20, 1), d: at(MAN, 22, 1) };
    const table = facing("lord", MAN, 30, { alone: true, red });
    for (const name of ["c", "d"]) table.move(name, [[table.spot(name)[0], -1]]);
    table.roll("mockery", "master", die);
    table.nextTurn();
    return table;
  }

  it("hire.weapons-master: on 4+ friends within 4 inches pass the coming Head for the Hills test, and only that", () => {
    const table = mocked(4);
    expect([table, mocked(3), mocked(4, 15.3)].map((game) => game.rolledFor("hills"))).toEqual(["", "a", "a"]);
    table.nextTurn();
    expect(table.rolledFor("hills")).toBe("a");
  });

  it("hire.weapons-master: it serves for a test this turn, and lapses unused after the next Drop", () => {
    const staged = (enemy: string) => facing(MAN, enemy, 14, { red: { master: at("weapons-master", 13, 10) } });
    const now = staged(`${MAN} repartee`);
    now.engage("a", "b");
    now.roll("mockery", "master", 4);
    now.land("a");
    expect([now.rolledFor("repartee"), now.rolledFor("wound")]).toEqual(["", "a"]);
    const later = staged(FEARED);
    later.roll("mockery", "master", 4);
    later.nextTurn();
    later.engage("a", "b");
    expect(later.rolledFor("fear")).toBe("a");
  });
});

describe("the minstrel", () => {
  const march = (table: Stage, name: string) =>
    table.order(table.figure(name).side, "heroic", { type: "heroic", figures: [], tune: table.id(name) });

  it("hire.minstrel: once a game, for no Power, friends move with him before all others and end within 6 inches", () => {
    const table = facing(MAN, "minstrel", 20, { blue: { c: at(MAN, 17, 20) } });
    march(table, "b");
    expect([table.nextDecision("move").side, table.figure("b").power]).toEqual([BLUE, 1]);
    table.move("b", [[10, 22]]);
    refuses("hero.action", () => table.move("c", [[17.1, 22]]));
    table.move("c", [[17, 22]]);
    table.nextTurn();
    refuses("hire.minstrel", () => march(table, "b"));
  });

  it("hire.minstrel, skill.seasoned-warrior: his march is no heroic action to copy", () => {
    const table = facing("minstrel", "knight seasoned-warrior", 15);
    march(table, "a");
    table.call("move", "b");
    expect(table.figure("b").power).toBe(0);
  });

  function serenaded(x = 17) {
    const red = { bow: at("bowman bow", 25, 14), c: at(MAN, 17, 10) };
    return duel(MAN, MAN, { red, blue: { minstrel: at("minstrel", x, 14) } });
  }

  it.each([
    [5, "table"],
    [4, "dead"],
  ])("hire.minstrel: in Fight, friends within 6 inches save a wound on 5+: a %d", (die, presence) => {
    const table = serenaded();
    table.wound("a");
    table.roll("minstrel", "b", die);
    expect(table.figure("b").presence).toBe(presence);
  });

  it("hire.minstrel: there is no save further off, or once he has been shot at", () => {
    const [far, shotAt] = [serenaded(17.02), serenaded()];
    shotAt.shoot("bow", "minstrel");
    for (const table of [far, shotAt]) {
      table.wound("a");
      expect(table.figure("b").presence).toBe("dead");
    }
  });

  it("hire.minstrel: once engaged he stops for the whole turn, even if he wins free", () => {
    const table = serenaded();
    table.engage("c", "minstrel");
    table.split("c minstrel", "a b");
    table.wound("minstrel");
    table.wound("a");
    expect(table.figure("b").presence).toBe("dead");
  });

  it("hire.minstrel: there is no save against shooting", () => {
    const table = facing("bowman bow", MAN, 20, { blue: { minstrel: at("minstrel", 13, 20) } });
    table.shoot("a", "b");
    table.roll("shoot", "a", 6);
    table.roll("wound", "a", 6);
    expect(table.figure("b").presence).toBe("dead");
  });
});

describe("the healer", () => {
  it("hire.healer: the outcome tells which side may re-roll its injuries", () => {
    expect(facing(MAN, "healer", 20).finishGame().aftermath?.healer).toEqual([false, true]);
  });
});

describe("the camp follower", () => {
  it("hire.camp-follower: she cannot be fought or shot at, and may be moved through", () => {
    const table = facing("bowman bow", "camp-follower", 13, { blue: { c: at(MAN, 20, 16) } });
    refuses("hire.camp-follower", () => table.engage("a", "b", 0.5, { engage: table.ids("b") }));
    table.move("a", [[10, 14.5]]);
    expect(table.foes("b")).toBe("");
    refuses("hire.camp-follower", () => table.shoot("a", "b"));
  });

  it("hire.camp-follower: she engages only by choice, and is then a model like any other", () => {
    const table = duel("camp-follower", MAN);
    expect(table.fights()).toEqual([]);
    table.nextTurn();
    table.move("a", [], { engage: table.ids("b") });
    table.wound("b");
    table.finishTurn();
    expect(table.figure("a").presence).toBe("dead");
  });

  it("hire.camp-follower, move.engage: a stone that she throws ends her peace, and enemies beside her engage her", () => {
    const table = duel("camp-follower stone", MAN);
    table.shoot("a", "b");
    expect(table.fights()).toEqual(["draw"]);
  });

  it("hire.camp-follower: she is not a model left", () => {
    const table = duel(MAN, MAN, { alone: true, blue: { c: at("camp-follower", 20, 20) } });
    table.wound("a");
    expect(table.finishGame()).toMatchObject({ winner: RED, reason: "wiped-out", turns: 1 });
  });
});
