import { describe, expect, it } from "vitest";
import { across, belt, HALL } from "../support/pieces.ts";
import { at, refuses, stage } from "./stage.ts";

const far = { far: at("bondi", 33, 33) };

describe("bases", () => {
  it("figure.base: cavalry is 1 wide and 2 deep, so it needs more room lengthways", () => {
    const table = stage({ red: { rider: at("rider", 10, 10), ulf: at("bondi", 15, 10) }, blue: far });
    refuses("move.through", () => table.move("rider", [[14, 10]], 90));
    table.move("rider", [[14, 10]], 0);
  });

  it("figure.base: a monster is 2 by 2", () => {
    const table = stage({ red: { troll: at("troll", 10, 10), ulf: at("bondi", 15, 10) }, blue: far });
    refuses("move.through", () => table.move("troll", [[13.51, 10]]));
    table.move("troll", [[13.5, 10]]);
  });

  it("figure.base: a base turns to any angle, and its corners turn with it", () => {
    const table = stage({ red: { ulf: at("bondi", 10, 10), bo: at("bondi", 11.1, 10) }, blue: far });
    refuses("move.through", () => table.move("ulf", [], 45));
    table.move("ulf", [[9, 10]], 37.5);
    expect(table.pose("ulf")).toEqual({ x: 9, y: 10, facing: 37.5 });
  });
});

describe("stats", () => {
  it("figure.stats: only a figure with a Shooting value shoots", () => {
    const table = stage({
      red: { ulf: at("bondi", 8, 10), egil: at("archer", 12, 10) },
      blue: { orm: at("bondi", 10, 14) },
    });
    expect(table.askedTo("shoot")).toBe("egil");
  });

  it("figure.stats: a figure stands until its last Wound is gone", () => {
    const table = stage({ red: { egil: at("archer", 10, 10) }, blue: { orm: at("huskarl", 10, 14), ...far } });
    table.shootDown("egil", "orm");
    expect(table.figure("orm")).toMatchObject({ presence: "table", wounds: 1 });
    table.nextTurn();
    table.shootDown("egil", "orm");
    expect(table.figure("orm").presence).toBe("dead");
  });
});

describe("arcs and ranges", () => {
  // The rear edge of a figure at y = 10 lies along y = 9.5.
  const blue = { behind: at("bondi", 5, 9), flank: at("bondi", 15, 9.1) };

  it("figure.arc: a shooter may aim at anything with a part ahead of its rear edge", () => {
    const table = stage({ red: { egil: at("archer", 10, 10) }, blue });
    refuses("figure.arc", () => table.shoot("egil", "behind"));
    table.shoot("egil", "flank");
  });

  it("figure.arc: so may a Wizard", () => {
    const table = stage({ red: { gro: at("seer", 10, 10) }, blue });
    refuses("figure.arc", () => table.spell("gro", "fireball", "behind"));
    table.spell("gro", "fireball", "flank");
  });

  it("figure.arc: a figure in melee strikes to its side, but not to its rear", () => {
    const table = stage({
      red: { ulf: at("jarl", 10, 10) },
      blue: {
        ahead: at("bondi", 10, 12),
        side: at("bondi", 12, 10, { facing: 270 }),
        behind: at("bondi", 10, 8, { facing: 0 }),
      },
    });
    table.advance("ahead side behind", 1);
    refuses("figure.arc", () => table.strike("ulf", "ahead behind"));
    table.strike("ulf", "ahead side");
  });

  it("figure.range: range runs from base edge to base edge", () => {
    const table = stage({
      red: { egil: at("archer", 10, 10) },
      blue: { troll: at("troll", 10, 29.5), beyond: at("bondi", 29.01, 10) },
    });
    refuses("figure.range", () => table.shoot("egil", "beyond"));
    table.shoot("egil", "troll");
  });
});

describe("Flyers", () => {
  it("figure.flyer: crosses woods, water, a high wall and an enemy at no cost", () => {
    const table = stage({
      terrain: [belt("woods", 7, 9), belt("water", 9, 11), across("wall", 12, 4)],
      red: { hild: at("valkyrie", 10, 5) },
      blue: { orm: at("bondi", 10, 14) },
    });
    refuses("move.distance", () => table.advance("hild", 12.1));
    table.advance("hild", 12);
    expect(table.pose("hild").y).toBe(17);
  });

  it("figure.flyer: must land where it could stand", () => {
    const table = stage({
      terrain: [belt("water", 7, 11)],
      red: { hild: at("valkyrie", 10, 5) },
      blue: { orm: at("bondi", 10, 14) },
    });
    refuses("move.terrain", () => table.advance("hild", 4));
    refuses("move.through", () => table.advance("hild", 9));
  });

  it("figure.flyer: on the ground it is charged and struck like any other figure", () => {
    const table = stage({ red: { hild: at("valkyrie", 10, 10) }, blue: { orm: at("bondi", 10, 12.5) } });
    table.advance("orm", 1);
    expect(table.rolledFor("strike")).toBe("hild orm");
  });

  it("figure.flyer: walks when it ends or starts indoors", () => {
    const table = stage({ terrain: [HALL], red: { raven: at("bondi", 10, 10, { traits: ["flyer"] }) }, blue: far });
    refuses("move.terrain", () => table.move("raven", [[7, 13]]));
    table.advance("raven", 4);
    table.nextTurn();
    refuses("move.terrain", () => table.advance("raven", 5));
  });
});

describe("the Mighty", () => {
  it.each([
    ["hirdman", 2],
    ["thrall", 0],
  ])("figure.mighty: a %s saves its blows on %i", (troop, save) => {
    const table = stage({ red: { troll: at("troll", 10, 10) }, blue: { orm: at(troop, 10, 12.5) } });
    table.advance("troll", 1);
    table.roll("strike", "troll", 2, 6);
    expect(table.needs("save", "orm")).toBe(save);
  });

  it("figure.mighty: the point comes off after a shieldwall's cap of 5", () => {
    const table = stage({
      red: { a: at("huskarl", 9, 10), b: at("huskarl", 10, 10), c: at("huskarl", 11, 10) },
      blue: { orm: at("champion", 10, 12) },
    });
    table.formWall("a b c");
    table.advance("orm", 1);
    table.roll("strike", "orm", 2, 6);
    expect(table.needs("save", "b")).toBe(4);
  });

  it("figure.mighty: its missiles are saved as usual", () => {
    const table = stage({
      red: { egil: at("archer", 10, 10, { traits: ["mighty"] }) },
      blue: { orm: at("hirdman", 10, 14) },
    });
    table.shoot("egil", "orm");
    table.roll("shoot", "egil", 2);
    expect(table.needs("save", "orm")).toBe(3);
  });
});
