import { describe, expect, it } from "vitest";
import { at, duel, facing, MAN, refuses } from "./stage.ts";

const FEARSOME = `${MAN} fearsome-reputation`;

describe("every way of coming to engage a fearsome enemy", () => {
  /** In turn 2, Blue's `b` lies at (10, 15.01), and Red's fearsome `f` has come to half an inch from him. */
  function lyingBeside() {
    const table = duel("knight sword", MAN, { red: { f: at(FEARSOME, 14, 15.01) } });
    table.land("a");
    table.push("b");
    table.nextTurn();
    table.move("f", [[11.5, 15.01]]);
    return table;
  }

  it.each([
    [6, "standing", "f"],
    [1, "prone", ""],
  ])("skill.fearsome-reputation: getting up beside him takes the test: two %ds", (die, stance, foes) => {
    const table = lyingBeside();
    table.move("b", []);
    table.roll("fear", "b", die, die);
    expect([table.figure("b").stance, table.foes("b")]).toEqual([stance, foes]);
  });

  /** In turn 2, Red's `a` is on foot at (10, 6), and his horse is at (10, 10), 0.75" from Blue's `b`. */
  function horseBeside(rider: string, enemy: string) {
    const table = facing(rider, enemy, 16);
    table.move("a", [[10, 6]], { dismount: true });
    table.move("b", [[10, 12]]);
    table.nextTurn();
    return table;
  }

  it("skill.fearsome-reputation: mounting beside him takes the test, and one who fails stays where he was", () => {
    const [brave, craven] = [horseBeside("knight", FEARSOME), horseBeside("knight", FEARSOME)];
    for (const table of [brave, craven]) table.move("a", [[10, 8.75]], { mount: true });
    brave.roll("fear", "a", 6, 6);
    brave.roll("mount", "a", 6);
    expect([brave.rides("a"), brave.foes("a")]).toEqual([true, "b"]);
    craven.roll("fear", "a", 1, 1);
    expect([craven.rolledFor("mount"), craven.spot("a"), craven.foes("a")]).toEqual(["", [10, 6], ""]);
  });

  it("skill.fearsome-reputation: mounting beside anyone else takes none", () => {
    const table = horseBeside("knight", MAN);
    table.move("a", [[10, 8.75]], { mount: true });
    expect([table.rolledFor("fear"), table.rolledFor("mount")]).toEqual(["", "a"]);
  });

  it("skill.fast: a dash may not end by mounting into a fight", () => {
    const table = horseBeside("knight fast", MAN);
    table.order(0, "shoot", { type: "dash", figure: table.id("a") });
    table.roll("dash", "a", 6);
    refuses("skill.fast", () => table.order(0, "dash", table.walk("a", [[10, 8.75]], { mount: true })));
    table.order(0, "dash", table.walk("a", [[10, 8.75]]));
  });

  it("skill.fearsome-reputation: a counter-charge that ends beside him takes the test", () => {
    // The riders would meet at y = 13.25 and 14.75.
    const table = facing("knight lance", "knight lance", 18, { red: { f: at(FEARSOME, 12.2, 14.75) } });
    table.charge("a", "b");
    table.answer("b", "counter-charge", true);
    table.roll("fear", "b", 1, 1);
    table.nextRoll("attack");
    expect([table.spot("a"), table.spot("b")]).toEqual([
      [10, 16.5],
      [10, 18],
    ]);
  });
});

describe("following a heroic move", () => {
  /** The hero rides from (16, 13) to (16, `y`). `a` may then charge to (10, 18.5), or be met at (10, 14.25). */
  function following(y: number, enemy: string) {
    const table = facing("knight lance", enemy, 20, { red: { hero: at("lord", 16, 13) } });
    table.call("move", "hero");
    table.move("hero", [[16, y]]);
    return table;
  }

  it("hero.action: a follower may not charge where a counter-charge would leave him over 6 inches off", () => {
    refuses("hero.action", () => following(21, "knight lance").charge("a", "b"));
    const unanswered = following(21, "knight sword");
    unanswered.charge("a", "b");
    expect(unanswered.spot("a")).toEqual([10, 18.5]);
    const near = following(17, "knight lance");
    near.charge("a", "b");
    near.answer("b", "counter-charge", true);
    expect(near.spot("a")[1]).toBeCloseTo(14.25, 1);
  });

  it("hero.action: nor may he mount a horse that stands over 6 inches off", () => {
    const table = facing("knight", MAN, 30, { red: { hero: at("lord", 10, 18) } });
    table.move("a", [[10, 13]], { dismount: true });
    table.nextTurn();
    table.call("move", "hero");
    table.move("hero", [[10, 18.2]]);
    refuses("hero.action", () => table.move("a", [[10, 11.25]], { mount: true }));
    table.move("a", [[10, 11.25]]);
  });
});
