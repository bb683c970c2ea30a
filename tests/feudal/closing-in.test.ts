import { describe, expect, it } from "vitest";
import { trip, upNext, wallBeside } from "./positions.ts";
import { at, belt, facing, MAN, refuses, type Staging } from "./stage.ts";

describe("the last inch", () => {
  it("move.engage: it is counted over all the legs of a path", () => {
    // He comes within 1" at y = 12.
    const table = facing(MAN, MAN, 14);
    const sidestep = (inches: number) =>
      table.move("a", [
        [10, 12.4],
        [10.4, 12.4],
        [10.4 + inches, 12.4],
      ]);
    refuses("move.engage", () => sidestep(0.5));
    sidestep(0.1);
  });

  it("move.engage: a path may pass an enemy at exactly an inch", () => {
    const table = facing(MAN, MAN, 30, { blue: { c: at(MAN, 12, 13) } });
    table.move("a", [[10, 16]]);
    expect(table.fights()).toEqual([]);
  });

  it("charge.declare: a charge must end engaged with the enemy that it names", () => {
    const table = facing("knight lance", MAN, 18, { blue: { c: at(MAN, 20, 18) } });
    for (const charge of [table.id("c"), table.id("red1")])
      refuses("charge.declare", () => table.engage("a", "b", 0, { charge }));
  });

  it("charge.declare, move.prone: a rider may charge a fallen enemy whom he chooses to fight", () => {
    const table = facing("knight lance", MAN, 18, { terrain: [wallBeside(10, 18)] });
    trip(table, "b");
    table.nextTurn();
    refuses("charge.declare", () => table.charge("a", "b"));
    table.engage("a", "b", 0.5, { charge: table.id("b"), engage: [table.id("b")] });
    table.land("a");
    expect(table.needs("wound", "a")).toBe(4);
  });
});

describe("the way to the midpoint", () => {
  /** `a` charges a little east of north, clear of what lies just west of the straight way from (10, 10) to (10, 13.25). */
  function slanting(more: Staging = {}) {
    const table = facing("knight lance", "knight lance", 18, more);
    table.move("a", [[11.6, 16.6]], { charge: table.id("b") });
    return table;
  }

  it.each([
    ["nothing", {}, "b"],
    ["a friend's base", { red: { c: at(MAN, 8.9, 12) } }, ""],
    ["an enemy who would be engaged", { blue: { c: at(MAN, 7.85, 11.3) } }, ""],
  ])("charge.counter: with %s in the way", (_what, more, asked) => {
    expect(slanting(more).askedTo("counter-charge")).toBe(asked);
  });

  it("charge.counter, move.rate: the target must have the move to get there", () => {
    // His 3.25" are all rough, and use 13".
    const table = facing("knight lance ranger", "knight lance", 18, { terrain: [belt("rough", 14, 20)] });
    table.charge("a", "b");
    expect(table.askedTo("counter-charge")).toBe("");
  });

  it("skill.fearsome-reputation: a charger who would be met beside him takes the test", () => {
    const table = slanting({ blue: { f: at(`${MAN} fearsome-reputation`, 7.9, 13.25) } });
    table.answer("b", "counter-charge", true);
    table.roll("fear", "a", 1, 1);
    expect([table.fights(), table.spot("a")]).toEqual([[], [10, 10]]);
  });
});

describe("coming into a fight other than by walking", () => {
  /** In turn 2, the knight `a` is on foot, and his horse stands within an inch of `b`. */
  function horseBeside(enemy: string) {
    const table = facing("knight", enemy, 16, { red: { c: at(MAN, 14, 12) } });
    table.move("a", [[10, 6]], { dismount: true });
    table.move("b", [[10, 12]]);
    table.nextTurn();
    return table;
  }

  /** In turn 2, `a` is on the ground within an inch of `b`. */
  function fallenBeside(enemy: string) {
    const table = facing(MAN, enemy, 14, { terrain: [wallBeside(10, 10)], red: { c: at(MAN, 6, 11.5) } });
    trip(table, "a");
    table.move("b", [[10, 11.5]]);
    table.nextTurn();
    return table;
  }

  it.each([
    [true, 4],
    [false, 3],
  ])("fight.join: a knight mounts beside an enemy (engaged already: %s), and has %i Attacks", (engaged, attacks) => {
    const table = horseBeside(MAN);
    if (engaged) table.engage("c", "b");
    table.move("a", [[10, 8.75]], { mount: true });
    table.roll("mount", "a", 6);
    expect(table.attacks("a")).toBe(attacks);
  });

  it.each([
    [true, 2],
    [false, 1],
  ])("fight.join: a man gets up beside an enemy (engaged already: %s), and has %i Attacks", (engaged, attacks) => {
    const table = fallenBeside(MAN);
    if (engaged) table.engage("c", "b");
    table.move("a", []);
    expect(table.attacks("a")).toBe(attacks);
  });

  it("skill.fast-shooter: he shoots at one who mounts beside him", () => {
    const table = horseBeside("bowman bow fast-shooter");
    table.move("a", [[10, 8.75]], { mount: true });
    table.roll("mount", "a", 6);
    expect([table.foes("b"), upNext(table)]).toEqual(["a", "shoot"]);
    expect(table.rolledFor("shoot")).toBe("b");
  });

  it("skill.fast-shooter: but not at one who gets up beside him", () => {
    const table = fallenBeside("bowman bow fast-shooter");
    table.move("a", []);
    expect([table.foes("b"), table.rolledFor("shoot")]).toEqual(["a", ""]);
  });

  function meeting() {
    const rider = "mounted-serjeant lance stone fast-shooter";
    const table = facing(rider, rider, 18);
    table.charge("a", "b");
    table.answer("b", "counter-charge", true);
    return table;
  }

  it("skill.fast-shooter, charge.counter: both riders shoot as they meet, the one who was charged first", () => {
    const table = meeting();
    expect(table.state.pending).toMatchObject({ purpose: "shoot", figure: table.id("b") });
    table.roll("shoot", "b", 1);
    expect(table.nextRoll("shoot").figure).toBe(table.id("a"));
  });

  it("skill.fast-shooter, charge.counter: a charger who is shot down does not shoot back", () => {
    const table = meeting();
    table.roll("shoot", "b", 6);
    table.roll("rider", "b", 6);
    table.roll("wound", "b", 6);
    table.finishTurn();
    const shots = table.events.filter((event) => event.type === "declared" && event.act === "shoot");
    expect([table.figure("a").presence, shots.length]).toEqual(["dead", 1]);
  });
});
