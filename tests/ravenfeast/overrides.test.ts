import { describe, expect, it } from "vitest";
import { at, refuses, stage } from "./stage.ts";

const red = { gro: at("seer", 10, 10) };

describe("a player's own rule data, in play", () => {
  it("figure.stats: a changed troop moves, hits and saves by its new line", () => {
    const table = stage({
      rules: { troops: { bondi: { move: 9, melee: 5, armour: 4 }, wolf: { melee: 3, armour: 1 } } },
      red: { ulf: at("bondi", 10, 10) },
      blue: { wolf: at("wolf", 10, 20) },
    });
    table.advance("ulf", 9);
    expect(table.needs("strike", "ulf")).toBe(5);
    table.roll("strike", "wolf", 3);
    expect(table.needs("save", "ulf")).toBe(4);
  });

  it("points.cost: a kill scores the new price", () => {
    const table = stage({
      rules: { prices: { melee: 10, shield: 7 } },
      red: { egil: at("archer", 10, 10) },
      blue: { orm: at("bondi", 10, 20) },
    });
    table.shootDown("egil", "orm");
    expect(table.scores).toEqual([20 + 4 + 7 + 1, 0]);
  });

  it("magic.cast and magic.fireball: range, roll and hits", () => {
    const table = stage({
      rules: { magic: { range: 20, roll: 5, "fireball-hits": 2 } },
      red,
      blue: { troll: at("troll", 10, 31) },
    });
    table.spell("gro", "fireball", "troll");
    table.roll("cast", "gro", 5);
    table.roll("save", "troll", 6, 6);
    expect(table.figure("troll").wounds).toBe(1);
  });

  it("magic.paranoia: reach", () => {
    const table = stage({
      rules: { magic: { "paranoia-reach": 4 } },
      red,
      blue: { orm: at("bondi", 10, 15), bo: at("bondi", 15, 15) },
    });
    table.spell("gro", "paranoia", "orm");
    table.roll("cast", "gro", 1);
    expect(table.rolledFor("strike")).toBe("orm");
  });

  it("magic.teleport: both distances", () => {
    const table = stage({
      rules: { magic: { "teleport-friend": 2, "teleport-enemy": 8 } },
      red,
      blue: { orm: at("bondi", 10, 15) },
    });
    refuses("magic.teleport", () => table.spell("gro", "teleport", "gro", [10, 7]));
    table.spell("gro", "teleport", "orm", [18, 15]);
  });
});
