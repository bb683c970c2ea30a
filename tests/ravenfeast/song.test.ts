import { describe, expect, it } from "vitest";
import { at, stage } from "./stage.ts";

// The troll's base ends at x = 9 and x = 11. The rest keep Blue over half strength.
const blue = {
  troll: at("troll", 10, 15),
  near: at("bondi", 14.5, 15),
  beyond: at("bondi", 5.4, 15),
  far: at("bondi", 33, 33),
};

function shotAtTroll(hit: number, save: number, options = {}) {
  const table = stage({ red: { egil: at("archer", 10, 10) }, blue, options });
  table.shoot("egil", "troll");
  table.roll("shoot", "egil", hit);
  table.roll("save", "troll", save);
  return table;
}

describe("a death worthy of a song", () => {
  it.each([
    [1, 6, 0],
    [2, 6, 2],
    [1, 5, 2],
  ])("song.kill: a shot of %i and a save of %i leave a troll %i of its 3 Wounds", (hit, save, wounds) => {
    expect(shotAtTroll(hit, save).figure("troll").wounds).toBe(wounds);
  });

  it.each([
    [[6, 1], 0],
    [[1, 6], 2],
  ])("song.kill: in melee the 6 must answer the 1: hits of 1 and 2 saved by %j leave %i Wounds", (saves, wounds) => {
    const table = stage({ red: { ulf: at("berserker", 10, 12.5) }, blue });
    table.advance("ulf", 1);
    table.roll("strike", "ulf", 1, 2);
    table.roll("save", "troll", ...saves);
    expect(table.figure("troll").wounds).toBe(wounds);
  });

  it("song.kill: friends within 3 inches check morale, even with morale off", () => {
    const table = shotAtTroll(1, 6, { morale: false });
    table.roll("morale", "near", 3);
    expect([table.rolledFor("morale"), table.fleeing]).toEqual(["near", "near"]);
  });

  it("song.kill: a friend at exactly 3 inches checks, wherever the two stand", () => {
    const table = stage({
      options: { morale: false },
      red: { egil: at("archer", 4.3, 10) },
      blue: { orm: at("bondi", 4.3, 15), near: at("bondi", 8.3, 15) },
    });
    table.shoot("egil", "orm");
    table.roll("shoot", "egil", 1);
    table.roll("save", "orm", 6);
    expect(table.rolledFor("morale")).toBe("near");
  });

  it("song.kill: with the option off, a 1 and a 6 take one Wound and shake nobody", () => {
    const table = shotAtTroll(1, 6, { song: false });
    expect([table.figure("troll").wounds, table.rolledFor("morale")]).toEqual([2, ""]);
  });

  it("song.kill: a blow struck in paranoia makes no song", () => {
    const table = stage({ red: { gro: at("seer", 12, 10) }, blue: { ...blue, orm: at("bondi", 11.5, 15) } });
    table.spell("gro", "paranoia", "orm");
    table.roll("cast", "gro", 1);
    table.roll("strike", "orm", 1);
    table.roll("save", "troll", 6);
    expect(table.figure("troll").wounds).toBe(2);
  });
});
