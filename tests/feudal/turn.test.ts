import { describe, expect, it } from "vitest";
import { at, BLUE, facing, MAN, RED, refuses } from "./stage.ts";

describe("models", () => {
  it("model.profile: bases are 1 inch on foot and 1.5 mounted, and a hero may deploy on foot", () => {
    const table = facing("knight", "knight afoot", 20);
    expect(["a", "b", "red1"].map((name) => table.figure(name).base.outer * 2)).toEqual([1.5, 1, 1]);
    expect([table.rides("a"), table.rides("b")]).toEqual([true, false]);
  });
});

describe("the turn", () => {
  it("turn.drop: a turn is the Drop, Move, Shoot and Fight", () => {
    const table = facing(MAN, MAN, 20);
    table.finishTurn();
    const phases = table.events.flatMap((event) => (event.type === "phase" ? event.phase : []));
    expect(phases).toEqual(["drop", "move", "shoot", "fight", "drop"]);
  });

  it("turn.drop: the higher die moves first, shoots first and orders the fights", () => {
    const table = facing("bowman bow", "bowman bow", 20, {
      red: { c: at(MAN, 20, 10), e: at(MAN, 25, 10) },
      blue: { d: at(MAN, 20, 14), f: at(MAN, 25, 14) },
    });
    table.drop(3, 4);
    expect(table.nextDecision("move").side).toBe(BLUE);
    table.engage("c", "d");
    table.engage("e", "f");
    expect(table.nextDecision("shoot").side).toBe(BLUE);
    expect(table.nextDecision("fights").side).toBe(BLUE);
  });

  it("turn.drop: a tie is rolled again on turn 1, and later passes the Drop across", () => {
    const table = facing(MAN, MAN, 20);
    table.drop(2, 2);
    table.drop(5, 4);
    const holders = [table.state.first];
    for (const die of [3, 6]) {
      table.nextTurn();
      table.drop(die, die);
      holders.push(table.state.first);
    }
    expect(holders).toEqual([RED, BLUE, RED]);
  });

  it("turn.sequence: an action is refused outside its own moment", () => {
    const table = facing("bowman bow", MAN, 20);
    refuses("turn.sequence", () => table.apply(table.walk("a", [[10, 11]])));
    table.nextDecision("move");
    refuses("turn.sequence", () => table.apply({ type: "shoot", figure: 0, target: table.id("b"), weapon: "bow" }));
    table.finishGame();
    refuses("turn.sequence", () => table.apply({ type: "done" }));
  });
});
