import { describe, expect, it } from "vitest";
import { across, at, belt, duel, facing, HALL, MAN, RED, refuses, stage } from "./stage.ts";

describe("distance", () => {
  it.each([
    [MAN, 6],
    ["bishops-envoy mule", 8],
    ["knight", 10],
    ["knight afoot", 6],
  ])("move.rate: a %s moves %d inches, along all his legs, once a turn", (model, inches) => {
    const table = facing(model, MAN, 30);
    refuses("move.rate", () =>
      table.move("a", [
        [10, 12],
        [8.02 + inches, 12],
      ]),
    );
    table.move("a", [
      [10, 12],
      [8 + inches, 12],
    ]);
    expect(table.spot("a")).toEqual([8 + inches, 12]);
    refuses("move.rate", () => table.move("a", [[8 + inches, 13]]));
  });

  it.each([
    [MAN, "woods", 3],
    [MAN, "field", 3],
    ["bishops-envoy mule", "rough", 4],
    ["knight", "rough", 2.5],
  ])("move.rate: a %s goes through %s for %d inches", (model, kind, inches) => {
    const table = facing(model, MAN, 30, { terrain: [belt(kind, 5, 25)] });
    refuses("move.rate", () => table.move("a", [[10, 10.02 + inches]]));
    table.move("a", [[10, 10 + inches]]);
  });

  it("move.rate: a model passes through no base, and a side moves only its own", () => {
    const table = facing(MAN, MAN, 30, { red: { friend: at(MAN, 10, 12) } });
    refuses("move.rate", () => table.move("a", [[10, 14]]));
    refuses("move.rate", () => table.apply(table.walk("b", [[10, 29]])));
    table.move("a", [
      [11, 10],
      [11, 14],
    ]);
  });

  it("move.terrain: water and buildings' walls stop everyone, and only those on foot use doors", () => {
    const terrain = [HALL, belt("water", 6, 8)];
    const walker = facing(MAN, MAN, 30, { terrain });
    refuses("move.terrain", () => walker.move("a", [[10, 5]]));
    refuses("move.terrain", () =>
      walker.move("a", [
        [12.5, 10],
        [12.5, 13],
      ]),
    );
    walker.move("a", [[10, 14]]);
    refuses("move.terrain", () => facing("knight", MAN, 30, { terrain }).move("a", [[10, 14]]));
  });
});

describe("engagement", () => {
  it.each([
    [1, "b"],
    [1.01, ""],
  ])("move.engage: models %d inches apart", (gap, foes) => {
    const table = facing(MAN, MAN, 14);
    table.engage("a", "b", gap);
    expect(table.foes("a")).toBe(foes);
  });

  it("move.engage: a model that comes within 1 inch of an enemy cannot go on past him", () => {
    const table = facing(MAN, MAN, 30, { blue: { c: at(MAN, 11.9, 13), d: at(MAN, 5, 12.1) } });
    refuses("move.engage", () => table.move("a", [[10, 16]]));
    refuses("move.engage", () => table.move("a", [[10, 13.6]]));
    table.move("a", [[4, 10]]);
  });

  it("move.engage: the engaged neither move nor shoot", () => {
    const table = duel(MAN, "bowman bow", { blue: { c: at("bowman bow", 30, 10) } });
    refuses("move.engage", () => table.move("b", [[10, 18]]));
    refuses("move.engage", () => table.shoot("b", "red1"));
  });

  it("move.engage: a building's wall or over 2 inches of height parts enemies", () => {
    const foesBy = (piece: object) => {
      const table = stage({ terrain: [piece], red: { a: at(MAN, 7.5, 9) }, blue: { b: at(MAN, 7.5, 12.7) } });
      table.move("a", [[7.5, 11.3]]);
      return table.foes("a");
    };
    const pieces = [HALL, belt("platform", 12, 20, 2.1), belt("platform", 12, 20, 2), across("wall", 12)];
    expect(pieces.map(foesBy)).toEqual(["", "", "b", "b"]);
  });
});

/** Where `a` ends when he sets out for (10, 15) over a barrier at y = 12, and rolls a die for it. */
function crossing(model: string, height: number, die: number) {
  const table = facing(model, MAN, 30, { terrain: [across("wall", 12, height)] });
  table.move("a", [[10, 15]]);
  table.roll(height > 2 ? "climb" : "jump", "a", die);
  table.finishTurn();
  const [, y] = table.spot("a");
  if (y === 15) return "goes on";
  return Math.abs(y - 12) > 0.9 ? "astray" : y < 12 ? "stops before" : "stops beyond";
}

describe("barriers", () => {
  it("move.jump: a barrier under half an inch needs no roll", () => {
    const table = facing(MAN, MAN, 30, { terrain: [across("fence", 12, 0.4)] });
    table.move("a", [[10, 16]]);
    expect(table.spot("a")).toEqual([10, 16]);
  });

  it.each([0.5, 2])("move.jump: over %d inches, 1 stops before, 2 to 5 beyond, and 6 goes on", (height) => {
    const ends = [1, 2, 5, 6].map((die) => crossing(MAN, height, die));
    expect(ends).toEqual(["stops before", "stops beyond", "stops beyond", "goes on"]);
  });

  it("move.jump: a horse goes on with 2 or more, and a mule cannot cross", () => {
    expect([1, 2].map((die) => crossing("knight", 1, die))).toEqual(["stops before", "goes on"]);
    refuses("move.jump", () => crossing("bishops-envoy mule", 1, 6));
  });

  it("move.jump: each barrier takes its own roll", () => {
    const table = facing(MAN, MAN, 30, { terrain: [across("wall", 11), across("hedge", 14)] });
    table.move("a", [[10, 16]]);
    table.roll("jump", "a", 6);
    table.roll("jump", "a", 1);
    expect(table.spot("a")[1]).toBeCloseTo(13.5, 0);
  });

  it("move.climb: over 2 inches, on foot only: 2 to 5 climbs and stops, and 6 goes on", () => {
    const ends = [1, 2, 5, 6].map((die) => crossing(MAN, 2.1, die));
    expect(ends).toEqual(["stops before", "stops beyond", "stops beyond", "goes on"]);
    refuses("move.climb", () => crossing("knight", 2.1, 6));
  });

  it("move.climb, wound.fall: a 1 falls half the height, for a Strength 3 hit an inch, and ends on the ground", () => {
    const table = facing(MAN, MAN, 30, { terrain: [belt("platform", 12, 20, 4)] });
    table.move("a", [[10, 15]]);
    table.roll("climb", "a", 1);
    expect(table.needs("fall", "a")).toBe(4);
    expect(table.rolledFor("fall")).toBe("a a");
    expect(table.figure("a").stance).toBe("prone");
    expect(table.spot("a")[1]).toBeLessThan(12);
  });

  it("gear.heavy-armour: 1 inch slower on foot only, and 1 off jumps and climbs", () => {
    const table = facing("serjeant heavy-armour", "knight heavy-armour", 30);
    refuses("move.rate", () => table.move("a", [[10, 15.02]]));
    table.move("b", [[10, 20]]);
    for (const height of [1, 3]) {
      const ends = [2, 3, 6].map((die) => crossing("serjeant heavy-armour", height, die));
      expect(ends).toEqual(["stops before", "stops beyond", "stops beyond"]);
    }
  });

  it("gear.barding: the horse is 2 inches slower, and has 1 off its jumps", () => {
    const table = facing("knight barding", MAN, 30);
    refuses("move.rate", () => table.move("a", [[10, 18.02]]));
    table.move("a", [[10, 18]]);
    expect([2, 3].map((die) => crossing("knight barding", 1, die))).toEqual(["stops before", "goes on"]);
    expect(crossing("knight barding heavy-armour", 1, 3)).toBe("stops before");
  });
});

describe("mounts", () => {
  function dismounted() {
    const table = facing("knight", MAN, 30, { red: { c: at(MAN, 8, 10) } });
    table.move("a", [[10, 13]], { dismount: true });
    return table;
  }

  it("move.mount: dismounting is free, and he goes on at a walk while the horse stays", () => {
    const table = facing("knight", MAN, 30);
    refuses("move.rate", () => table.move("a", [[10, 16.02]], { dismount: true }));
    refuses("move.mount", () => table.move("a", [[10, 11]], { dismount: true }));
    refuses("move.mount", () => table.move("red1", [[33, 4]], { dismount: true }));
    table.move("a", [[10, 16]], { dismount: true });
    table.finishTurn();
    expect([table.rides("a"), table.spot("a's-horse")]).toEqual([false, [10, 10]]);
  });

  it("move.mount, move.through: a loose mount may be moved through, but not stood on", () => {
    const table = dismounted();
    refuses("move.through", () => table.move("c", [[10, 10]]));
    refuses("move.mount", () => table.move("c", [[8.75, 10]], { mount: true }));
    table.move("c", [[12, 10]]);
  });

  it.each([
    [2, true],
    [1, false],
  ])("move.mount: touching his horse, he mounts on 2+: a %d", (die, rides) => {
    const table = dismounted();
    table.nextTurn();
    refuses("move.mount", () => table.move("a", [[10, 12]], { mount: true }));
    table.move("a", [[10, 11.25]], { mount: true });
    table.roll("mount", "a", die);
    table.finishTurn();
    expect(table.rides("a")).toBe(rides);
  });
});

describe("on the ground", () => {
  /** In turn 2, Blue's `b` lies at (10, 15.01), where a knight rode him down and pushed him. */
  function floored(model: string) {
    const table = duel("knight sword", model, { blue: { c: at("bowman bow", 30, 10) } });
    table.land("a");
    table.push("b");
    table.nextTurn();
    return table;
  }

  it("move.prone: he cannot shoot until he stands, which costs half his move", () => {
    refuses("move.prone", () => floored("bowman bow").shoot("b", "a"));
    const table = floored(MAN);
    refuses("move.prone", () => table.move("b", [[10, 18.1]]));
    table.move("b", [[10, 18]]);
    expect(table.figure("b").stance).toBe("standing");
  });

  it("gear.move-or-shoot: standing up is not moving", () => {
    const table = floored("crossbowman crossbow");
    table.move("b", []);
    table.shoot("b", "a");
    expect(table.rolledFor("shoot")).toBe("b");
  });

  it("gear.reduced-movement: standing up uses the half move that a sling allows", () => {
    const [still, stepping] = [floored("bowman sling"), floored("bowman sling")];
    still.move("b", []);
    still.shoot("b", "a");
    stepping.move("b", [[10, 15.5]]);
    refuses("gear.reduced-movement", () => stepping.shoot("b", "a"));
  });

  it("move.prone: he engages only those who choose to fight him, and then cannot stand", () => {
    const passing = floored(MAN);
    passing.engage("a", "b");
    expect(passing.foes("b")).toBe("");
    const table = floored(MAN);
    refuses("move.engage", () => table.move("a", [[10, 11]], { engage: table.ids("b") }));
    table.engage("a", "b", 0.5, { engage: table.ids("b") });
    refuses("move.prone", () => table.move("b", []));
  });

  it("move.prone: if he wins a fight he stands, and wounds nobody", () => {
    const table = floored(`${MAN} sword`);
    table.engage("a", "b", 0.5, { engage: table.ids("b") });
    table.land("b");
    expect([table.rolledFor("wound"), table.figure("b").stance]).toEqual(["", "standing"]);
  });

  it("move.prone: if he loses he is blocked, so takes double Hits and is not pushed", () => {
    const table = floored(MAN);
    table.engage("a", "b", 0.5, { engage: table.ids("b") });
    table.land("a");
    expect([table.rolledFor("wound"), table.askedTo("push")]).toEqual(["a a", ""]);
  });
});

describe("the table's edge", () => {
  it("move.leave: a model leaves by its own edge only, and is no casualty", () => {
    const table = stage({ red: { a: at(MAN, 2, 2) }, blue: { b: at(MAN, 20, 2) } });
    refuses("move.leave", () => table.move("a", [[-1, 2]]));
    table.move("a", [[2, -0.1]]);
    refuses("move.leave", () => table.move("b", [[20, -1]]));
    const { aftermath, terms } = table.finishGame();
    expect([table.figure("a").presence, aftermath?.casualties, terms[RED].losses]).toEqual(["left", [], 0]);
  });

  it("table.edge: a base cannot hang over the edge", () => {
    const table = stage({ red: { a: at(MAN, 2, 2) } });
    refuses("table.edge", () => table.move("a", [[0.4, 2]]));
    table.move("a", [[0.5, 2]]);
  });
});
