import { describe, expect, it } from "vitest";
import { across, belt, HALL } from "../support/pieces.ts";
import { at, type Band, rank, refuses, type Staging, stage } from "./stage.ts";

/** Egil the archer stands at (10, 10), facing north. A bondi far to his east gives him something else to aim at. */
function archerAgainst(blue: Band, { red, ...more }: Partial<Staging> = {}) {
  return stage({ red: { egil: at("archer", 10, 10), ...red }, blue: { ...blue, decoy: at("bondi", 28, 10) }, ...more });
}

const orm = at("hirdman", 10, 20);

/** Egil hits Orm, if he may shoot at him. Gives the pieces of cover that the hit must pass. */
function coverOnShot(terrain: unknown[], red: Band = {}) {
  const table = archerAgainst({ orm }, { terrain, red });
  table.shoot("egil", "orm");
  table.roll("shoot", "egil", 2);
  const next = table.state.pending;
  return next.kind === "roll" && next.purpose === "cover" ? next.dice : 0;
}

describe("the shot", () => {
  it.each([
    [3, 4, "dead"],
    [3, 3, "table"],
  ])("shoot.roll: Shooting 3 hits on %i, and Armour 3 rolls %i: %s", (hit, save, presence) => {
    const table = archerAgainst({ orm });
    table.shoot("egil", "orm");
    table.roll("shoot", "egil", hit);
    table.roll("save", "orm", save);
    expect(table.figure("orm").presence).toBe(presence);
  });

  it("shoot.roll: one die whatever its Attacks, and over its Shooting is a miss", () => {
    const table = archerAgainst({ orm }, { red: { egil: at("archer", 10, 10, { attacks: 3 }) } });
    table.shoot("egil", "orm");
    table.roll("shoot", "egil", 4);
    expect(table.rolledFor("save")).toBe("");
  });

  it.each([
    [3, [], "egil"],
    [3.1, [], ""],
    [1.6, [belt("rough", 5, 15)], ""],
  ])("shoot.roll: only after spending at most half a Move (case %#)", (inches, terrain, shooters) => {
    const table = archerAgainst({ orm }, { terrain });
    table.advance("egil", inches);
    expect(table.askedTo("shoot")).toBe(shooters);
  });

  it("shoot.roll: never at a friend", () => {
    const table = archerAgainst({ orm }, { red: { ulf: at("bondi", 6, 14) } });
    refuses("shoot.roll", () => table.shoot("egil", "ulf"));
  });

  it("shoot.melee: a figure in melee cannot be shot at", () => {
    const table = archerAgainst({ orm }, { red: { ulf: at("bondi", 12, 20, { facing: 270 }) } });
    table.advance("ulf", 1);
    refuses("shoot.melee", () => table.shoot("egil", "orm"));
  });

  it("shoot.melee: nor can it shoot, though the fight began in an earlier turn", () => {
    const table = archerAgainst({ orm: at("bondi", 10, 12) });
    table.advance("orm", 1);
    table.nextTurn();
    expect(table.askedTo("shoot")).toBe("");
  });
});

describe("sight", () => {
  it("shoot.sight: a friend or an enemy blocks it", () => {
    refuses("shoot.sight", () => archerAgainst({ orm }, { red: { ulf: at("bondi", 10, 15) } }).shoot("egil", "orm"));
    refuses("shoot.sight", () => archerAgainst({ orm, bo: at("bondi", 10, 15) }).shoot("egil", "orm"));
  });

  it("shoot.sight: a line to either edge of the target is enough", () => {
    expect(coverOnShot([], { ulf: at("bondi", 10.4, 15) })).toBe(0);
    expect(coverOnShot([], { ulf: at("bondi", 9.6, 15) })).toBe(0);
  });

  it("shoot.sight: a shooter sees over a figure on lower ground, but not one on its own level", () => {
    const red = { ulf: at("bondi", 10, 15) };
    expect(coverOnShot([belt("hill", 5, 12, 1)], red)).toBe(0);
    refuses("shoot.sight", () => coverOnShot([belt("hill", 5, 17, 1)], red));
  });

  it("shoot.sight: more than 2 inches of woods block it", () => {
    expect(coverOnShot([belt("woods", 14, 16)])).toBe(1);
    refuses("shoot.sight", () => coverOnShot([belt("woods", 14, 16.1)]));
    refuses("shoot.sight", () => coverOnShot([belt("woods", 12, 13.1), belt("woods", 15, 16)]));
  });

  it("shoot.sight: woods block it outward as well as inward", () => {
    const table = stage({ terrain: [belt("woods", 5, 12.1)], red: { egil: at("archer", 10, 10) }, blue: { orm } });
    expect(table.askedTo("shoot")).toBe("");
  });

  it.each(["hill", "platform"])("shoot.sight: a %s blocks it between figures on lower ground only", (kind) => {
    refuses("shoot.sight", () => coverOnShot([belt(kind, 14, 16, 1)]));
    expect(coverOnShot([belt(kind, 14, 22, 1)])).toBe(0);
    expect(coverOnShot([belt(kind, 14, 16, 1), belt("hill", 8, 12, 1)])).toBe(0);
  });

  it("shoot.sight: an obstacle over 2 inches high blocks it, unless one of the two stands as high", () => {
    expect(coverOnShot([across("wall", 15, 2)])).toBe(1);
    refuses("shoot.sight", () => coverOnShot([across("wall", 15, 2.1)]));
    expect(coverOnShot([across("wall", 15, 3), belt("platform", 8, 12, 3)])).toBe(1);
  });

  it("shoot.sight: a building blocks it, but a shooter inside sees out through the door", () => {
    refuses("shoot.sight", () => coverOnShot([HALL]));
    const table = stage({
      terrain: [HALL],
      red: { egil: at("archer", 10, 14, { facing: 180 }) },
      blue: { orm: at("bondi", 10, 5), aside: at("bondi", 2, 10) },
    });
    refuses("shoot.sight", () => table.shoot("egil", "aside"));
    table.shoot("egil", "orm");
  });
});

describe("the closest target", () => {
  const jarl = at("jarl", 10, 20);

  it.each(["jarl", "champion", "seer"])("shoot.closest: a %s is safe while another target is nearer", (troop) => {
    const chief = at(troop, 10, 20);
    refuses("shoot.closest", () => archerAgainst({ chief, bo: at("bondi", 19.9, 11) }).shoot("egil", "chief"));
    archerAgainst({ chief, bo: at("bondi", 20, 11) }).shoot("egil", "chief");
  });

  it("shoot.closest: other figures may be picked out at any distance", () => {
    const table = archerAgainst({ orm, bo: at("bondi", 6, 12) });
    table.shoot("egil", "orm");
    expect(table.nextRoll("shoot", "egil").against).toBe(table.id("orm"));
  });

  it("shoot.closest: turning one's back on the nearer enemy, or screening it with a friend, does not help", () => {
    refuses("shoot.closest", () => archerAgainst({ jarl, bo: at("bondi", 10, 5) }).shoot("egil", "jarl"));
    const screened = archerAgainst({ jarl, bo: at("bondi", 5, 10) }, { red: { ulf: at("bondi", 8, 10) } });
    refuses("shoot.closest", () => screened.shoot("egil", "jarl"));
  });

  it("shoot.closest: a nearer enemy in melee or out of sight does not count", () => {
    const table = archerAgainst(
      { jarl, fighting: at("bondi", 5, 14), unseen: at("bondi", 10, 5) },
      { red: { ulf: at("bondi", 3, 14, { facing: 90 }) }, terrain: [across("wall", 7, 3)] },
    );
    table.advance("ulf", 1);
    table.shoot("egil", "jarl");
    expect(table.nextRoll("shoot", "egil").against).toBe(table.id("jarl"));
  });

  it("shoot.closest: nor does one that can be seen indoors", () => {
    const table = archerAgainst({ jarl: at("jarl", 20, 5), bo: at("bondi", 10, 13) }, { terrain: [HALL] });
    table.move("egil", [], 90);
    table.shoot("egil", "jarl");
    expect(table.nextRoll("shoot", "egil").against).toBe(table.id("jarl"));
  });

  it("shoot.closest: nor a spear that is fighting from a second rank", () => {
    const wall = { ...rank("a b c", "bondi", 16, 9), spear: at("bondi", 16, 10) };
    const table = archerAgainst({ jarl, ...wall }, { red: { ulf: at("bondi", 16.5, 7) } });
    table.formWall("a b c spear");
    table.nextTurn();
    table.advance("ulf", 1);
    table.shoot("egil", "jarl");
    expect(table.nextRoll("shoot", "egil").against).toBe(table.id("jarl"));
  });
});

describe("cover", () => {
  it.each(["fence", "hedge", "wall"])("shoot.cover: a %s is cover, unless the shooter touches it", (kind) => {
    expect(coverOnShot([across(kind, 10.6)])).toBe(1);
    expect(coverOnShot([across(kind, 10.5)])).toBe(0);
  });

  it.each([
    [3, 3, "orm"],
    [3, 4, ""],
    [4, 1, ""],
  ])("shoot.cover: each piece stops the shot on 4 or more: after %i and %i, '%s' must save", (first, second, saver) => {
    const table = archerAgainst({ orm }, { terrain: [across("fence", 13), belt("woods", 15, 16)] });
    table.shoot("egil", "orm");
    table.roll("shoot", "egil", 2);
    table.roll("cover", "orm", first, second);
    expect(table.rolledFor("save")).toBe(saver);
  });

  it("shoot.cover: rough ground and fields give none, nor do woods that only the shooter's base stands in", () => {
    expect(coverOnShot([belt("rough", 12, 14), belt("field", 16, 22), belt("woods", 5, 10.4)])).toBe(0);
  });

  it("shoot.cover: the shooter takes its best line", () => {
    expect(
      coverOnShot([
        {
          kind: "fence",
          line: [
            [0, 19],
            [10.1, 19],
          ],
        },
      ]),
    ).toBe(0);
  });

  it("shoot.cover: a figure over 2 inches into woods, or in a building, is no target", () => {
    expect(coverOnShot([belt("woods", 18, 30)])).toBe(1);
    refuses("shoot.cover", () => coverOnShot([belt("woods", 17.9, 30)]));
    refuses("shoot.cover", () => archerAgainst({ orm: at("bondi", 10, 13) }, { terrain: [HALL] }).shoot("egil", "orm"));
  });
});

describe("ranges", () => {
  function thrower(range: number, reach: number, ranges: boolean) {
    return stage({
      options: { ranges },
      red: { egil: at("archer", 10, 10, { range }) },
      blue: { near: at("bondi", 10, 11 + reach), beyond: at("bondi", 11.1 + reach, 10) },
    });
  }

  it.each([6, 12, 18])("shoot.ranges: a missile of %i inches reaches that far, and no further", (range) => {
    const table = thrower(range, range, true);
    refuses("figure.range", () => table.shoot("egil", "beyond"));
    table.shoot("egil", "near");
  });

  it("shoot.ranges: with the option off, every missile reaches 18 inches and is priced so", () => {
    const table = thrower(6, 18, false);
    refuses("figure.range", () => table.shoot("egil", "beyond"));
    table.shoot("egil", "near");
    expect(table.game.roster[table.id("egil")].cost).toBe(17);
  });
});
