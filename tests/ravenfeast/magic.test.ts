import { describe, expect, it } from "vitest";
import { across, belt, HALL } from "../support/pieces.ts";
import { at, type Band, rank, refuses, type Staging, stage } from "./stage.ts";

const far = { far: at("bondi", 33, 33), farther: at("bondi", 30, 33) };

/** Gro the seer stands at (10, 10), facing north. */
function seerAgainst(blue: Band, { red, ...more }: Partial<Staging> = {}) {
  return stage({ red: { gro: at("seer", 10, 10), ...red }, blue: { ...blue, ...far }, ...more });
}

const orm = at("hirdman", 10, 15);

describe("casting", () => {
  it.each([
    [3, "gro"],
    [3.1, ""],
  ])("magic.cast: after a move of %f inches, those who may cast are '%s'", (inches, casters) => {
    const table = seerAgainst({ orm });
    table.advance("gro", inches);
    expect(table.askedTo("cast")).toBe(casters);
  });

  it.each([
    [3, "orm"],
    [4, ""],
  ])("magic.cast: a turn's one spell, on a roll of %i, hits '%s'", (die, victims) => {
    const table = seerAgainst({ orm });
    table.spell("gro", "fireball", "orm");
    table.roll("cast", "gro", die);
    expect([table.rolledFor("save"), table.askedTo("cast")]).toEqual([victims, "gro"]);
  });

  it("magic.cast: reaches 12 inches", () => {
    const table = seerAgainst({ near: at("bondi", 10, 23), beyond: at("bondi", 23.01, 10) });
    refuses("magic.cast", () => table.spell("gro", "fireball", "beyond"));
    table.spell("gro", "fireball", "near");
  });

  it("magic.cast: needs sight", () => {
    const table = seerAgainst({ orm, hidden: at("bondi", 10, 17) });
    refuses("shoot.sight", () => table.spell("gro", "fireball", "hidden"));
  });

  it("magic.cast: only a spell that the Wizard has bought", () => {
    const table = seerAgainst({ orm }, { red: { gro: at("seer", 10, 10, { spells: ["paranoia"] }) } });
    refuses("magic.cast", () => table.spell("gro", "fireball", "orm"));
    table.spell("gro", "paranoia", "orm");
  });

  it("magic.cast: may pick a Leader who is not the closest, in melee, behind cover", () => {
    const table = seerAgainst(
      { near: at("bondi", 6, 11), jarl: at("jarl", 10, 18) },
      { red: { ulf: at("bondi", 12, 18, { facing: 270 }) }, terrain: [across("hedge", 14)] },
    );
    table.advance("ulf", 1);
    table.spell("gro", "fireball", "jarl");
    table.roll("cast", "gro", 1);
    expect([table.rolledFor("cover"), table.rolledFor("save")]).toEqual(["", "jarl ulf"]);
  });

  it("magic.cast: reaches into a building through its door", () => {
    const table = seerAgainst({ orm, aside: at("bondi", 7, 13) }, { terrain: [HALL] });
    refuses("shoot.sight", () => table.spell("gro", "fireball", "aside"));
    table.spell("gro", "fireball", "orm");
  });

  it("magic.cast: takes effect at once, so a Wizard slain by the first spell casts none", () => {
    const table = seerAgainst({ heid: at("seer", 10, 15) });
    table.spell("gro", "fireball", "heid");
    table.roll("cast", "gro", 1);
    table.roll("save", "heid", 2);
    expect(table.figure("heid").presence).toBe("dead");
    expect(table.askedTo("cast")).toBe("gro");
  });
});

describe("fireball", () => {
  it("magic.fireball: hits the target and all who touch it, friend or foe, once each", () => {
    const table = seerAgainst(
      { orm, touching: at("bondi", 11, 15), near: at("bondi", 10, 16.1) },
      { red: { ulf: at("bondi", 8, 15, { facing: 90 }) } },
    );
    table.advance("ulf", 1);
    table.spell("gro", "fireball", "orm");
    table.roll("cast", "gro", 1);
    table.roll("save", "orm", 3);
    table.roll("save", "ulf", 3);
    expect(table.rolledFor("save")).toBe("orm ulf touching");
    expect([table.figure("orm").presence, table.figure("ulf").presence]).toEqual(["table", "dead"]);
  });

  it("magic.fireball: a shieldwall gives no bonus", () => {
    const table = seerAgainst(rank("a b c", "bondi", 9, 15));
    table.formWall("a b c");
    table.spell("gro", "fireball", "b");
    table.roll("cast", "gro", 1);
    expect(table.needs("save", "b")).toBe(2);
  });
});

describe("paranoia", () => {
  function maddened(blue: Band) {
    const table = seerAgainst({ orm: at("berserker", 10, 15), ...blue });
    table.spell("gro", "paranoia", "orm");
    table.roll("cast", "gro", 1);
    return table;
  }

  it("magic.paranoia: the target makes all its attacks on its nearest friend, even one behind it", () => {
    const table = maddened({ beside: at("bondi", 11.8, 15), behind: at("bondi", 10, 16.5) });
    expect(table.state.pending).toMatchObject({
      figure: table.id("orm"),
      against: table.id("behind"),
      dice: 2,
      high: 4,
    });
    table.roll("strike", "orm", 4, 5);
    table.roll("save", "behind", 3);
    expect(table.figure("behind").presence).toBe("dead");
  });

  it("magic.paranoia: reaches a friend within 1 inch", () => {
    expect(maddened({ bo: at("bondi", 12, 15) }).rolledFor("strike")).toBe("orm");
    expect(maddened({ bo: at("bondi", 12.1, 15) }).rolledFor("strike")).toBe("");
  });

  it("magic.paranoia: the target drops out of its shieldwall", () => {
    const table = seerAgainst(rank("a b c d", "bondi", 10, 15));
    table.formWall("a b c d");
    table.spell("gro", "paranoia", "a");
    table.roll("cast", "gro", 1);
    expect(table.walled).toBe("b c d");
  });

  it("magic.paranoia: a shieldwall gives no bonus, even against a blow from the front", () => {
    const table = seerAgainst({ orm: at("hirdman", 10, 13.5), ...rank("a b c", "bondi", 9, 15) });
    table.formWall("a b c");
    table.move("orm", [[10, 13.9]]);
    table.spell("gro", "paranoia", "orm");
    table.roll("cast", "gro", 1);
    table.roll("strike", "orm", 2);
    expect(table.needs("save", "b")).toBe(2);
  });

  it("magic.paranoia: does not use the target's act", () => {
    const table = maddened({ orm: at("archer", 10, 15), bo: at("bondi", 11, 15) });
    expect([table.rolledFor("strike"), table.askedTo("shoot")]).toEqual(["orm", "orm"]);
  });
});

describe("teleport", () => {
  it.each(["gro", "ulf"])(
    "magic.teleport: sends %s, of the caster's side, 6 inches over anything, facing as before",
    (name) => {
      const red = { ulf: at("bondi", 14, 10) };
      const table = seerAgainst({}, { red, terrain: [belt("water", 12, 14)] });
      const { x } = table.pose(name);
      refuses("magic.teleport", () => table.spell("gro", "teleport", name, [x, 16.1]));
      table.spell("gro", "teleport", name, [x, 16]);
      table.roll("cast", "gro", 3);
      expect(table.pose(name)).toEqual({ x, y: 16, facing: 0 });
    },
  );

  it.each([
    [3, 10],
    [4, 13],
  ])("magic.teleport: sends an enemy 3 inches unless it resists: Morale 3 rolls %i and ends at x = %i", (die, x) => {
    const table = seerAgainst({ orm, jarl: at("jarl", 7, 15) });
    refuses("magic.teleport", () => table.spell("gro", "teleport", "orm", [13.1, 15]));
    table.spell("gro", "teleport", "orm", [13, 15]);
    table.roll("cast", "gro", 1);
    table.roll("resist", "orm", die);
    expect(table.pose("orm")).toEqual({ x, y: 15, facing: 180 });
  });

  it("magic.teleport: needs a free place to stand, touching no enemy of the target", () => {
    const table = seerAgainst({ orm }, { red: { ulf: at("bondi", 13, 10) }, terrain: [belt("water", 5, 7)] });
    refuses("magic.teleport", () => table.spell("gro", "teleport", "gro"));
    refuses("magic.teleport", () => table.spell("gro", "teleport", "gro", [12.5, 10]));
    refuses("magic.teleport", () => table.spell("gro", "teleport", "gro", [10, 6]));
    refuses("magic.teleport", () => table.spell("gro", "teleport", "gro", [10, 14]));
    table.spell("gro", "teleport", "gro", [12, 10]);
  });

  it("magic.teleport: takes a figure out of melee with no free attack", () => {
    const table = seerAgainst({ orm }, { red: { ulf: at("bondi", 10, 13) } });
    table.advance("ulf", 1);
    table.spell("gro", "teleport", "ulf", [13, 10]);
    table.roll("cast", "gro", 1);
    expect([table.rolledFor("free-attack"), table.rolledFor("strike")]).toEqual(["", ""]);
  });

  it("magic.teleport: kills an enemy that it puts off the table, and cannot put a friend there", () => {
    const table = seerAgainst({ troll: at("troll", 2, 15) }, { red: { ulf: at("bondi", 2, 10) } });
    refuses("magic.teleport", () => table.spell("gro", "teleport", "ulf", [-1, 10]));
    refuses("magic.teleport", () => table.spell("gro", "teleport", "troll", [0.1, 15]));
    table.spell("gro", "teleport", "troll", [-0.1, 15]);
    table.roll("cast", "gro", 1);
    table.roll("resist", "troll", 5);
    expect(table.figure("troll").presence).toBe("dead");
    expect(table.scores).toEqual([66, 0]);
  });

  it("magic.teleport: takes a figure out of its shieldwall", () => {
    const table = seerAgainst({}, { red: rank("a b c d", "bondi", 10, 15) });
    table.formWall("a b c d");
    table.spell("gro", "teleport", "a", [5, 15]);
    table.roll("cast", "gro", 1);
    expect(table.walled).toBe("b c d");
  });
});
