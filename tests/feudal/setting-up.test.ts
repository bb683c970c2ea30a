import { describe, expect, it } from "vitest";
import { upNext } from "./positions.ts";
import { at, BLUE, belt, MAN, RED, refuses, SEATS, Stage, type Staging, stage } from "./stage.ts";

describe("deploying", () => {
  it("deploy.zone: the side that the scenario names goes first, with no roll", () => {
    const table = new Stage({ scenario: { "deploys-first": "blue" } });
    expect(table.state.pending).toMatchObject({ kind: "decision", topic: "deploy", side: BLUE });
  });

  it("deploy.zone, move.terrain: nobody is set down in water", () => {
    refuses("move.terrain", () => stage({ terrain: [belt("water", 9, 11)], red: { a: at(MAN, 10, 10) } }));
  });
});

describe("latecomers", () => {
  /** Blue's `b` and `c` start on the table, and `d` and `e` are due in turn 2. */
  function divided(more: Staging = {}) {
    const blue = { b: at(MAN, 10, 14), c: at(MAN, 20, 14), d: at(MAN, 0, 0), e: at(MAN, 0, 0) };
    const seats = [SEATS[RED], { ...SEATS[BLUE], "rest-arrive": 2 }];
    return stage({ alone: true, red: { a: at(MAN, 10, 10), f: at(MAN, 20, 10) }, blue, scenario: { seats }, ...more });
  }

  const onTable = (table: Stage) => ["d", "e"].filter((name) => table.figure(name).presence === "table").length;

  it("deploy.late, pluck.hills: those yet to come are not out of action", () => {
    const table = divided();
    table.nextTurn();
    expect(table.rolledFor("hills")).toBe("");
  });

  it("deploy.late, score.result: they save a side from being wiped out", () => {
    const table = divided();
    table.engage("a", "b");
    table.engage("f", "c");
    table.split("a b", "f c");
    table.wound("a");
    table.wound("f");
    table.nextTurn();
    expect(upNext(table)).toBe("drop");
    table.finishTurn();
    expect(onTable(table)).toBe(2);
  });

  it("deploy.late: one without room waits a turn", () => {
    // Water leaves room for one base along Blue's edge, on a ford 1.5" square.
    const table = divided({ terrain: [belt("water", 33, 36), { kind: "ford", rectangle: [9.25, 34.5, 1.5, 1.5] }] });
    table.nextTurn();
    table.order(BLUE, "arrive", { type: "deploy", placements: [{ figure: table.id("d"), x: 10, y: 35.25 }] });
    table.move("d", [[10, 36.1]]);
    expect(table.figure("e").presence).toBe("reserve");
    table.nextTurn();
    table.finishTurn();
    expect(table.figure("e").presence).toBe("table");
  });
});

describe("leaving the table", () => {
  it("move.leave, monk.move: a monk does not go off by his side's edge", () => {
    const table = stage({ scenario: { monks: { role: "red", at: [[10, 2]] } } });
    refuses("move.leave", () => table.lead(RED, "Monk-1", [[10, -0.5]]));
  });

  it("score.result: a side is wiped out as the phase ends in which its last model goes", () => {
    const table = stage({ alone: true, red: { a: at(MAN, 10, 2) }, blue: { b: at(MAN, 10, 20) } });
    table.move("a", [[10, -0.5]]);
    expect(table.askedTo("move")).toBe("a b");
    expect(table.state).toMatchObject({ phase: "move", pending: { winner: BLUE, reason: "wiped-out" } });
  });
});
