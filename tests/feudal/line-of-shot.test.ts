import { describe, expect, it } from "vitest";
import { captured, shootHorse, trip, upNext, wallBeside } from "./positions.ts";
import { across, at, BLUE, duel, facing, MAN, RED, refuses, type Stage } from "./stage.ts";

const BOWMAN = "bowman bow";

/** Shoots and hits, and gives what each thing in the way needs, in the order rolled. */
function inTheWay(table: Stage, shooter = "a", target = "b"): number[] {
  table.shoot(shooter, target);
  table.roll("shoot", shooter, 6);
  const needs: number[] = [];
  while (upNext(table) === "in-the-way") {
    needs.push(table.needs("in-the-way", shooter));
    table.roll("in-the-way", shooter, 6);
  }
  return needs;
}

describe("what is in the way", () => {
  it("shoot.in-the-way: models and cover are rolled for together, the nearest first", () => {
    const terrain = [across("wall", 17), across("fence", 12)];
    expect(inTheWay(facing(BOWMAN, MAN, 20, { terrain, blue: { c: at(MAN, 10, 14) } }))).toEqual([3, 4, 5]);
  });

  it("shoot.in-the-way: a monk is in the way", () => {
    const scenario = { monks: { role: "blue", at: [[10, 13]] } };
    expect(inTheWay(facing(BOWMAN, MAN, 20, { scenario }))).toEqual([4]);
  });

  it("shoot.in-the-way: a model on the ground is not", () => {
    const table = facing(BOWMAN, MAN, 20, { terrain: [wallBeside(10, 13)], blue: { c: at(MAN, 10, 13) } });
    trip(table, "c");
    expect(inTheWay(table)).toEqual([]);
  });

  it("shoot.in-the-way: nor is a loose mount", () => {
    const table = facing(BOWMAN, MAN, 20, { blue: { c: at("knight", 10, 13) } });
    table.move("c", [[14, 13]], { dismount: true });
    expect(inTheWay(table)).toEqual([]);
  });

  it("shoot.in-the-way: nor is a prisoner", () => {
    const table = captured({ red: { bow: at(BOWMAN, 7, 5) }, blue: { c: at(MAN, 20, 5) } });
    expect(inTheWay(table, "bow", "c")).toEqual([]);
  });

  it.each([
    ["wall", "fence"],
    ["fence", "wall"],
  ])("shoot.in-the-way: with a %s to the left and a %s to the right, he shoots over the fence", (left, right) => {
    const piece = (kind: string, ...xs: number[]) => ({ kind, line: xs.map((x) => [x, 18]) });
    const terrain = [piece(left, 8, 9.9), piece("hedge", 9.9, 10.1), piece(right, 10.1, 12)];
    expect(inTheWay(facing(BOWMAN, MAN, 20, { terrain }))).toEqual([3]);
  });

  it.each([
    ["french", ""],
    ["english", ""],
    ["order", ""],
    ["routiers", "a"],
  ])("shoot.friends: whether the %s may shoot past a friend", (redList, asked) => {
    const table = facing("crossbowman crossbow", MAN, 20, { alone: true, redList, red: { c: at(MAN, 10, 12) } });
    expect(table.askedTo("shoot")).toBe(asked);
  });

  it("shoot.friends: a friend who hides only part of the target does not forbid the shot", () => {
    expect(inTheWay(facing(BOWMAN, MAN, 20, { red: { c: at(MAN, 10.3, 17) } }))).toEqual([]);
  });
});

describe("taking a shot", () => {
  it("shoot.roll: a model with two missile weapons shoots the one named, if that one is in range", () => {
    const table = facing("crossbowman stone crossbow sword", "serjeant light-armour", 25);
    refuses("shoot.roll", () => table.shoot("a", "b", "stone"));
    refuses("shoot.roll", () => table.shoot("a", "b", "sword"));
    table.shoot("a", "b", "crossbow");
    table.roll("shoot", "a", 6);
    expect(table.needs("wound", "a")).toBe(4);
  });

  it("shoot.roll: a model that holds its fire rolls nothing", () => {
    const table = facing(BOWMAN, MAN, 20);
    table.order(RED, "shoot", { type: "hold", figure: table.id("a") });
    expect(table.rolledFor("shoot")).toBe("");
  });

  it("skill.expert-bowman: his second shot is lost if the first kills", () => {
    const table = facing(`${BOWMAN} expert-bowman`, MAN, 20);
    table.shoot("a", "b");
    table.roll("shoot", "a", 6);
    table.roll("wound", "a", 6);
    expect(table.rolledFor("shoot")).toBe("a");
  });

  it("fight.thrown: a rider who is unhorsed does not shoot that turn, and does in the next", () => {
    const table = facing(BOWMAN, "knight stone", 15);
    table.shoot("a", "b");
    shootHorse(table, "a");
    table.roll("thrown", "b", 3);
    expect(table.askedTo("shoot")).toBe("a");
    table.nextTurn();
    expect(table.askedTo("shoot")).toBe("a b");
  });

  it("score.spoils: a dead horse is no casualty", () => {
    const table = facing(BOWMAN, "knight", 15, { scenario: { turns: 1 } });
    table.shoot("a", "b");
    shootHorse(table, "a");
    table.roll("thrown", "b", 6);
    expect(table.finishGame().aftermath?.casualties).toEqual([]);
  });
});

describe("a free shot", () => {
  const shooter = `${BOWMAN} fast-shooter`;

  it("skill.fast-shooter: he has none at a second enemy", () => {
    const table = duel(MAN, shooter, { red: { c: at(MAN, 14, 14) } });
    table.engage("c", "b");
    expect(table.rolledFor("shoot")).toBe("b");
  });

  it("skill.fast-shooter: nor when he was engaged already, though life is cheap", () => {
    const table = duel(shooter, MAN, { redList: "routiers", blue: { c: at(MAN, 14, 12.5) } });
    table.engage("c", "a");
    expect(table.rolledFor("shoot")).toBe("");
  });

  it("skill.fast-shooter: nor without a missile weapon", () => {
    const table = facing(MAN, `${MAN} sword fast-shooter`, 14);
    table.engage("a", "b", 0);
    expect(table.rolledFor("shoot")).toBe("");
  });

  it("skill.fast-shooter, move.prone: nor from the ground", () => {
    const table = facing(shooter, MAN, 14, { terrain: [wallBeside(10, 10)] });
    trip(table, "a");
    table.engage("b", "a", 0.5, { engage: [table.id("a")] });
    expect([table.foes("a"), table.rolledFor("shoot")]).toEqual(["b", ""]);
  });
});

describe("a dash", () => {
  /** Blue's `b`, at (10, 14), has rolled 6" to dash, and Red's `a` lies at (10, 10). */
  function dashing() {
    const table = facing(MAN, `${MAN} fast`, 14, { terrain: [wallBeside(10, 10)] });
    trip(table, "a");
    table.order(BLUE, "shoot", { type: "dash", figure: table.id("b") });
    table.roll("dash", "b", 6);
    return table;
  }

  it("skill.fast: it may end beside a fallen enemy, but not fight him", () => {
    const table = dashing();
    refuses("skill.fast", () => table.apply(table.walk("b", [[10, 11.5]], { engage: [table.id("a")] })));
    table.apply(table.walk("b", [[10, 11.5]]));
    expect(table.fights()).toEqual([]);
  });

  it("skill.fast: it is his alone, and he need not use it", () => {
    const table = dashing();
    refuses("skill.fast", () => table.apply(table.walk("blue1", [[10, 15]])));
    table.finishTurn();
    expect(table.spot("b")).toEqual([10, 14]);
  });
});

it("shoot.in-the-way, hire.camp-follower: while she is safe she is not in the way, as another model would be", () => {
  const past = (model: string) => inTheWay(facing(BOWMAN, MAN, 20, { blue: { c: at(model, 10, 13) } }));
  expect([past("camp-follower"), past("healer")]).toEqual([[], [4]]);
});
