import { describe, expect, it } from "vitest";
import { belt } from "../support/pieces.ts";
import { at, type Band, refuses, type Stage, stage } from "./stage.ts";

/** Red's `threat` is at (10, 18). Blue's Leader is far to the east, where Red's archer can shoot him. */
function threatened(blue: Band, red: Band = {}, terrain: unknown[] = []): Stage {
  return stage({
    terrain,
    red: { bow: at("archer", 33, 5), threat: at("bondi", 10, 18), ...red },
    blue: { boss: at("thrall", 33, 10, { traits: ["leader"] }), steady: at("huskarl", 33, 33), ...blue },
  });
}

/** The Leader falls, and those named fail their checks. */
function scare(table: Stage, ...names: string[]): void {
  table.shootDown("bow", "boss");
  for (const name of names) table.roll("morale", name, 6);
  table.finishTurn();
}

describe("running away", () => {
  const behind = { other: at("bondi", 10, 24) };

  it("morale.flee: a runner pulls up before an enemy behind him", () => {
    const table = threatened({ runner: at("bondi", 10, 20) }, behind);
    scare(table, "runner");
    expect(table.pose("runner").y).toBeGreaterThan(22.5);
    expect(table.pose("runner").y).toBeLessThan(22.95);
  });

  it("morale.flee, figure.flyer: a Flyer passes over him", () => {
    const table = threatened({ runner: at("bondi", 10, 20, { traits: ["flyer"] }) }, behind);
    scare(table, "runner");
    expect(table.pose("runner").y).toBe(26);
  });

  it("morale.flee, figure.flyer: a Flyer does not come down inside a building", () => {
    const hall = { kind: "building", rectangle: [6, 24, 8, 6] };
    const table = threatened({ runner: at("bondi", 10, 20, { traits: ["flyer"] }) }, {}, [hall]);
    scare(table, "runner");
    expect(table.pose("runner").y).toBeCloseTo(23.5, 0);
  });

  it("morale.flee: one who runs to where another runner stood has his whole Move", () => {
    const table = threatened({ near: at("bondi", 10, 20), far: at("bondi", 10, 26) });
    scare(table, "near", "far");
    expect([table.pose("near").y, table.pose("far").y]).toEqual([26, 32]);
  });

  it("morale.flee: one who is in melee with nowhere to run still turns his back", () => {
    const table = threatened({ runner: at("bondi", 10, 20) }, {}, [belt("water", 20.5, 24)]);
    table.advance("threat", 1);
    scare(table, "runner");
    expect(table.pose("runner")).toEqual({ x: 10, y: 20, facing: 0 });
  });

  it("morale.roll: one who is fleeing neither checks nor runs again", () => {
    const hero = at("thrall", 8, 20, { traits: ["hero"], melee: 3, armour: 3 });
    const table = threatened({ runner: at("bondi", 10, 20), hero }, { seer: at("seer", 6, 12) });
    table.spell("seer", "fireball", "hero");
    table.roll("cast", "seer", 1);
    table.roll("save", "hero", 6);
    table.roll("morale", "runner", 6);
    table.shootDown("bow", "boss");
    expect([table.rolledFor("morale"), table.pose("runner").y]).toEqual(["runner steady", 26]);
  });
});

describe("those who wait a turn to rally", () => {
  /** In turn 2 a Hero has failed to rally, and `a`, `b` and `c` have run north from him, still in line. */
  function shaken() {
    const xs = [13, 14.05, 15.1];
    const table = threatened(
      {
        hero: at("champion", 10, 20),
        a: at("hirdman", xs[0], 25),
        b: at("bondi", xs[1], 25),
        c: at("bondi", xs[2], 25),
      },
      { seer: at("seer", xs[0], 19), d: at("bondi", xs[1], 19), e: at("bondi", xs[2], 19) },
    );
    scare(table, "hero");
    table.nextTurn();
    table.roll("rally", "hero", 6);
    table.roll("morale", "a", 6);
    expect([table.fleeing, ...["a", "b", "c"].map((name) => table.pose(name).y)]).toEqual(["a b c", 31, 31, 31]);
    return table;
  }

  it("morale.flee, wall.form, morale.group: they form no wall or group, and are not asked to move", () => {
    const table = shaken();
    refuses("wall.form", () => table.formWall("a b c"));
    refuses("morale.group", () => table.group({ b: "a" }));
    expect(table.askedTo("move").split(" ")).not.toContain("a");
  });

  it("magic.paranoia: one that is fleeing strikes nobody", () => {
    const table = shaken();
    table.spell("seer", "paranoia", "a");
    table.roll("cast", "seer", 1);
    expect(table.rolledFor("strike")).toBe("");
  });
});
