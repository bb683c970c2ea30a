import { describe, expect, it } from "vitest";
import { at, duel, MAN, RED, refuses, type Stage, type Staging, stage } from "./stage.ts";

/** Blue's knight `b` has yielded to Red's lord `a`, who is on foot at (10, 4), and turn 2 is about to begin. */
function captured(more: Staging = {}) {
  const table = stage({
    ...more,
    red: { a: at("lord afoot", 10, 2), ...more.red },
    blue: { b: at("knight", 10, 5.75), ...more.blue },
  });
  table.engage("a", "b");
  table.answer("b", "yield", true);
  table.answer("a", "ransom", true);
  table.nextTurn();
  return table;
}

function isHeld(table: Stage) {
  return table.figure("b").guards.length > 0;
}

describe("yielding", () => {
  it("ransom.ask: an accepted offer ends the fight, and the prisoner is on foot beside his captor", () => {
    const table = captured();
    expect([table.fights(), table.rides("b"), table.foes("a"), isHeld(table)]).toEqual([[], false, "", true]);
    expect(table.spot("b")[1]).toBeCloseTo(5, 1);
  });

  it("ransom.ask: if it is refused they fight", () => {
    const table = duel("lord", "knight");
    table.answer("b", "yield", true);
    table.answer("a", "ransom", false);
    expect([table.fights(), isHeld(table)]).toEqual([["draw"], false]);
  });

  it.each([
    ["lord", "knight", "a b"],
    ["baron", "brother-knight", "a b"],
    ["captain", "brother-commander", "a b"],
    ["lord", "mounted-serjeant", ""],
    ["escorcheur", "knight", ""],
  ])("ransom.ask: it takes a lord or knight on each side: a %s and a %s", (a, b, asked) => {
    expect(duel(a, b).askedTo("yield")).toBe(asked);
  });
});

describe("escort", () => {
  it("ransom.escort: his captors move him at their pace, and deliver him over their own edge", () => {
    const table = captured();
    table.move("a", [[10, -1]]);
    refuses("move.rate", () => table.lead(RED, "b", [[10, -1.1]]));
    table.lead(RED, "b", [[10, -0.5]]);
    expect(table.finishGame().aftermath?.prisoners).toEqual([{ figure: table.id("b"), delivered: true }]);
  });

  it("ransom.escort: he does not leave without his guard, move for his own side, or get shot at", () => {
    const table = captured({ red: { bow: at("bowman bow", 20, 5) }, blue: { c: at(MAN, 20, 20) } });
    refuses("ransom.escort", () =>
      table.lead(RED, "b", [
        [11.1, 4.5],
        [11.1, -0.1],
      ]),
    );
    refuses("move.rate", () => table.move("b", [[10, 8]]));
    refuses("ransom.escort", () => table.shoot("bow", "b"));
    expect(table.finishGame().aftermath?.prisoners).toEqual([{ figure: table.id("b"), delivered: false }]);
  });

  it.each([
    [["c", "d"], true],
    [["c"], false],
    [[], false],
  ])("ransom.escort, ransom.escape: when the lord leaves him to the henchmen %j, he is held: %s", (guards, held) => {
    const table = captured({ red: { c: at(MAN, 7, 5), d: at(MAN, 13, 5) } });
    table.move("a", [[10, 1]]);
    for (const guard of guards) table.engage(guard, "b", 0.01);
    table.finishTurn();
    expect(isHeld(table)).toBe(held);
  });

  it("ransom.escort: he counts as out of action", () => {
    expect(captured({ alone: true, blue: { c: at(MAN, 20, 20) } }).rolledFor("hills")).toBe("c");
  });
});

describe("escape", () => {
  const rescuers = { blue: { bow: at("bowman bow", 20, 4), c: at(MAN, 5, 4) } };

  it.each([
    [4, false],
    [3, true],
  ])("ransom.escape: when his guard is shot at he gets away on 4+: a %d", (die, held) => {
    const table = captured(rescuers);
    table.shoot("bow", "a");
    table.answer("b", "escape", true);
    table.roll("escape", "b", die);
    expect(isHeld(table)).toBe(held);
  });

  it("ransom.escape: he may try when his guard is engaged, and not when left in peace", () => {
    const table = captured(rescuers);
    expect(table.askedTo("escape")).toBe("");
    table.nextTurn();
    table.engage("c", "a");
    expect(table.askedTo("escape")).toBe("b");
  });

  it("ransom.escape: he may try when one guard is shot down and another still holds him", () => {
    const table = captured({ red: { guard: at(MAN, 13, 5) }, ...rescuers });
    table.engage("guard", "b", 0.01);
    table.shoot("bow", "guard");
    table.roll("shoot", "bow", 6);
    table.roll("wound", "bow", 6);
    expect(table.askedTo("escape")).toBe("b");
  });

  it("ransom.escape: once he has tried he cannot yield again", () => {
    const table = captured(rescuers);
    table.shoot("bow", "a");
    table.roll("escape", "b", 6);
    expect([table.askedTo("yield"), table.foes("b")]).toEqual(["a", "a"]);
  });
});
