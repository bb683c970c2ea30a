import { describe, expect, it } from "vitest";
import { at, RED, refuses, stage } from "./stage.ts";

describe("enemies near a path", () => {
  it("move.through, move.contact: every leg keeps clear of them, not only the first", () => {
    const table = stage({ red: { a: at("bondi", 9, 10) }, blue: { b: at("bondi", 10, 12) } });
    const northAlong = (x: number) =>
      table.move("a", [
        [x, 10],
        [x, 14],
      ]);
    refuses("move.through", () => northAlong(10));
    refuses("move.contact", () => northAlong(8.97));
    northAlong(8.9);
  });

  it("move.contact: a figure that was touched is not asked to move", () => {
    const table = stage({ red: { a: at("bondi", 10, 10) }, blue: { b: at("bondi", 10, 12) } });
    table.advance("a", 1);
    expect(table.askedTo("move")).toBe("a");
  });

  it("move.surrounded: four enemies on three sides leave the way out open", () => {
    const red = {
      a: at("bondi", 9.5, 8),
      c: at("bondi", 10.5, 8),
      west: at("bondi", 8, 10, { facing: 90 }),
      east: at("bondi", 12, 10, { facing: 270 }),
    };
    const table = stage({ red, blue: { b: at("bondi", 10, 10) } });
    table.advance("a c west east", 1);
    table.nextTurn();
    table.advance("b", -3);
    expect([table.rolledFor("free-attack"), table.pose("b").y]).toEqual(["a c west east", 13]);
  });
});

describe("carrying loot", () => {
  /** Red's `a` has stepped onto a marker at (10, 2). */
  function onMarker(...scoring: object[]) {
    const table = stage({
      scenario: { turns: 2, markers: [[10, 2]], scoring },
      red: { a: at("bondi", 10, 1), c: at("bondi", 13, 2) },
      blue: { b: at("bondi", 30, 30) },
    });
    table.advance("a", 1);
    return table;
  }

  it("loot.carry: a friend who touches the carrier takes nothing, and keeps his whole Move", () => {
    const table = onMarker({ for: "kills" }, { for: "loot", role: "red" });
    table.move("c", [[11, 2]]);
    table.nextTurn();
    refuses("loot.carry", () => table.advance("a", 6));
    table.advance("c", 6);
  });

  it("loot.carry: a side that scores only for kills picks nothing up", () => {
    const table = onMarker({ for: "kills" }, { for: "loot", role: "blue" });
    expect(table.state.markers[0].status).toBe("lying");
  });

  it("table.edge: only the last leg of a carrier's path may leave the table", () => {
    const table = onMarker({ for: "loot" });
    table.nextTurn();
    refuses("table.edge", () =>
      table.move("a", [
        [10, -0.1],
        [10, 0.6],
        [10, -0.1],
      ]),
    );
  });

  it("loot.carry: a carrier who has gone home counts toward his side's share", () => {
    const table = onMarker({ for: "loot", points: 1 }, { for: "share", place: { around: [30, 10], within: 3 } });
    table.nextTurn();
    table.advance("a", -2.1);
    expect(table.finishGame().terms[RED].score).toBe(1 + 50);
  });
});

describe("large bases", () => {
  it("move.terrain: an inch of rough ground uses 2 of a rider's Move", () => {
    const terrain = [{ kind: "rough", rectangle: [0, 5, 36, 20] }];
    const table = stage({ terrain, red: { a: at("rider", 10, 10) }, blue: { b: at("bondi", 30, 30) } });
    refuses("move.terrain", () => table.advance("a", 6.1));
    table.advance("a", 6);
  });

  it("move.terrain: a rider passes through a gap as wide as his front", () => {
    const terrain = [0, 10.55].map((x) => ({ kind: "water", rectangle: [x, 12, 9.45, 1] }));
    const table = stage({ terrain, red: { a: at("rider", 10, 10) }, blue: { b: at("bondi", 30, 30) } });
    table.advance("a", 6);
    expect(table.pose("a").y).toBe(16);
  });

  it.each([
    [11, "move.surrounded"],
    [11.2, "move.through"],
  ])("move.surrounded: two enemies may cover half a side between them: one at x = %d", (x, rule) => {
    const red = {
      first: at("bondi", x, 7.5),
      second: at("bondi", 9, 7.5),
      west: at("bondi", 7.5, 10, { facing: 90 }),
      east: at("bondi", 12.5, 10, { facing: 270 }),
      north: at("bondi", 10, 12.5, { facing: 180 }),
    };
    const table = stage({ red, blue: { troll: at("troll", 10, 10, { move: 12 }), other: at("bondi", 30, 30) } });
    table.advance("first second west east north", 1);
    table.nextTurn();
    refuses(rule, () => table.advance("troll", 6));
  });
});
