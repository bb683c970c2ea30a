import { describe, expect, it } from "vitest";
import { captured } from "./positions.ts";
import { at, BLUE, MAN, RED, refuses, type Staging, stage } from "./stage.ts";

/** In turn 2 the lord walks off, and leaves his prisoner between `c` and `d`. */
function handedOver(c: string, d: string, blue: Staging["blue"] = {}) {
  const table = captured({ red: { c: at(c, 7, 5), d: at(d, 13, 5) }, blue });
  table.move("a", [[10, 1]]);
  for (const guard of ["c", "d"]) table.engage(guard, "b", 0.01);
  return table;
}

describe("guarding a prisoner", () => {
  it("ransom.escort: a hero who is no knight does not count as one of two henchmen", () => {
    const table = handedOver(MAN, "mounted-serjeant afoot");
    expect(table.fights()).toEqual(["draw"]);
  });

  it("ransom.escort: he goes as fast as his slowest guard", () => {
    const table = handedOver(MAN, "serjeant heavy-armour");
    table.nextTurn();
    const [x, y] = table.spot("b");
    refuses("move.rate", () => table.lead(RED, "b", [[x, y + 5.1]]));
    table.lead(RED, "b", [[x, y + 5]]);
  });

  it("ransom.escort: he keeps up with a captor who rides", () => {
    const table = stage({ red: { a: at("lord", 10, 2) }, blue: { b: at("knight afoot", 10, 6) } });
    table.engage("a", "b");
    table.answer("b", "yield", true);
    table.nextTurn();
    const [x, y] = table.spot("b");
    refuses("move.rate", () => table.lead(RED, "b", [[x, y + 10.1]]));
    table.lead(RED, "b", [[x, y + 10]]);
  });

  it("ransom.escort: nobody may choose to fight him", () => {
    const table = captured({ red: { c: at(MAN, 14, 5) } });
    refuses("move.engage", () => table.engage("c", "b", 0.5, { engage: [table.id("b")] }));
  });

  it("ransom.escape: he rolls as Move ends if either guard is engaged, and not again after Fight", () => {
    const table = handedOver(MAN, MAN, { e: at(MAN, 16, 5) });
    table.engage("e", "d");
    table.nextRoll("escape", "b");
    expect([table.state.phase, table.rolledFor("escape")]).toEqual(["move", "b"]);
  });
});

describe("a prisoner and the result", () => {
  it("score.result: a side whose last model is a prisoner is wiped out", () => {
    expect(captured({ alone: true }).state.pending).toMatchObject({ winner: RED, reason: "wiped-out" });
  });

  it("score.share: a prisoner near the centre counts for nothing", () => {
    const scoring = [{ for: "share", place: { around: [10, 5], within: 12 } }];
    const { terms } = captured({ scenario: { turns: 2, scoring } }).finishGame();
    expect(terms[BLUE].score).toBe(0);
  });
});
