import { describe, expect, it } from "vitest";
import { across, belt, HALL } from "../support/pieces.ts";
import { at, refuses, stage } from "./stage.ts";

/** Ulf stands at (10, 10), facing north. */
function walk(terrain: unknown[], troop = "bondi") {
  return stage({ terrain, red: { ulf: at(troop, 10, 10) }, blue: { far: at("bondi", 33, 33) } });
}

function expectReach(terrain: unknown[], inches: number, troop?: string) {
  const table = walk(terrain, troop);
  refuses("move.terrain", () => table.advance("ulf", inches + 0.1));
  table.advance("ulf", inches);
  expect(table.pose("ulf").y).toBeCloseTo(10 + inches);
}

describe("the going", () => {
  it.each(["rough", "field", "woods", "ford"])(
    "move.terrain: %s costs double for as far as the centre is in it",
    (kind) => {
      expectReach([belt(kind, 12, 20)], 4);
    },
  );

  it("move.terrain: two slow pieces in one place cost no more than one", () => {
    expectReach([belt("rough", 12, 20), belt("woods", 12, 20)], 4);
  });

  it("move.terrain: a road is open ground whatever lies under it, and so is a hill of any height", () => {
    const table = walk([belt("woods", 11, 20), { kind: "road", rectangle: [9, 0, 2, 36] }, belt("hill", 13, 20, 4)]);
    table.advance("ulf", 6);
    expect(table.pose("ulf").y).toBe(16);
  });

  it("move.terrain: water is impassable, and a base stops at its edge", () => {
    expectReach([belt("water", 12, 13)], 1.5);
    refuses("move.terrain", () => walk([belt("water", 12, 13)]).advance("ulf", 5));
  });

  it("move.terrain: a bridge crosses water as open ground, for a base that fits on it", () => {
    const terrain = [belt("water", 12, 14), { kind: "bridge", rectangle: [9.25, 11.5, 1.5, 3] }];
    walk(terrain).advance("ulf", 6);
    refuses("move.terrain", () => walk(terrain, "troll").advance("ulf", 6));
  });

  it("move.terrain: a ford crosses water as rough ground", () => {
    expectReach([belt("water", 12, 13), { kind: "ford", rectangle: [8, 12, 4, 1] }], 5);
  });
});

describe("obstacles", () => {
  it.each(["fence", "hedge", "wall"])("move.terrain: a %s up to 2 inches high costs 2 inches", (kind) => {
    expectReach([across(kind, 12, 2)], 4);
  });

  it("move.terrain: a higher one is impassable", () => {
    refuses("move.terrain", () => walk([across("wall", 12, 2.1)]).advance("ulf", 3));
  });

  it("move.terrain: no base may end astride an obstacle", () => {
    expectReach([across("fence", 12)], 1.5);
  });

  it("move.terrain: a waypoint on the obstacle neither saves nor doubles the cost", () => {
    const table = walk([across("fence", 12)]);
    refuses("move.terrain", () =>
      table.move("ulf", [
        [10, 12],
        [10, 14.1],
      ]),
    );
    table.move("ulf", [
      [10, 12],
      [10, 14],
    ]);
  });

  it("move.terrain: a base that only clips an obstacle's end pays nothing", () => {
    const table = walk([
      {
        kind: "fence",
        line: [
          [10.2, 12],
          [20, 12],
        ],
      },
    ]);
    table.advance("ulf", 6);
    expect(table.pose("ulf").y).toBe(16);
  });

  it.each([
    [2, "ulf orm"],
    [2.1, ""],
  ])("move.contact: across a wall %f inches high, those who fight are '%s'", (height, fighters) => {
    const table = stage({
      terrain: [across("wall", 12, height)],
      red: { ulf: at("bondi", 10, 10) },
      blue: { orm: at("bondi", 10, 12.5) },
    });
    table.advance("ulf", 1.5);
    expect(table.rolledFor("strike")).toBe(fighters);
  });
});

describe("buildings", () => {
  it("move.terrain: a door costs 2 inches", () => {
    expectReach([HALL], 4);
  });

  it("move.terrain: a door is 2 inches wide, and the walls are impassable", () => {
    const table = walk([HALL]);
    refuses("move.terrain", () =>
      table.move("ulf", [
        [10.6, 10],
        [10.6, 13],
      ]),
    );
    table.move("ulf", [
      [10.5, 10],
      [10.5, 13],
    ]);
  });

  it.each(["rider", "troll"])("move.terrain: a %s cannot enter", (troop) => {
    refuses("move.terrain", () => walk([HALL], troop).advance("ulf", 3.5));
  });

  it("move.terrain: nor can a rider pass in at one door and out at another", () => {
    const gatehouse = {
      ...HALL,
      rectangle: [6, 12, 8, 2],
      doors: [
        [10, 12],
        [10, 14],
      ],
    };
    refuses("move.terrain", () => walk([gatehouse], "rider").advance("ulf", 6));
  });

  it.each([
    ["door", 10, "ulf orm"],
    ["wall", 7, ""],
  ])("move.contact: at a building's %s (x = %i), those who fight are '%s'", (_, x, fighters) => {
    const table = stage({ terrain: [HALL], red: { ulf: at("bondi", x, 10) }, blue: { orm: at("bondi", x, 12.5) } });
    table.advance("ulf", 1.5);
    expect(table.rolledFor("strike")).toBe(fighters);
  });
});

describe("heights", () => {
  const stairs = { kind: "stairs", rectangle: [9, 11, 2, 2] };

  it("move.terrain: a platform's edge is sheer, however low", () => {
    refuses("move.terrain", () => walk([belt("platform", 13, 20, 1)]).advance("ulf", 5));
    refuses("move.terrain", () => walk([belt("platform", 5, 13, 1)]).advance("ulf", 5));
  });

  it("move.terrain: stairs lead up to a platform at no extra cost", () => {
    const table = walk([belt("platform", 13, 20, 3), stairs]);
    table.advance("ulf", 6);
    expect(table.pose("ulf").y).toBe(16);
  });

  it.each([
    [2, "ulf orm"],
    [2.1, ""],
  ])("move.contact: below a platform %f inches high, those who fight are '%s'", (height, fighters) => {
    const table = stage({
      terrain: [belt("platform", 13, 20, height)],
      red: { ulf: at("bondi", 10, 10) },
      blue: { orm: at("bondi", 10, 13.5) },
    });
    table.advance("ulf", 2.5);
    expect(table.rolledFor("strike")).toBe(fighters);
  });

  it.each([
    [4, "ulf orm"],
    [4.2, ""],
  ])("move.contact: from stairs, half way up a platform of %f inches, those who fight are '%s'", (height, fighters) => {
    const table = stage({
      terrain: [belt("platform", 13, 20, height), stairs],
      red: { ulf: at("bondi", 10, 10) },
      blue: { orm: at("bondi", 10, 13.5) },
    });
    table.advance("ulf", 2.5);
    expect(table.rolledFor("strike")).toBe(fighters);
  });
});
