// Positions with a plainly right answer, which `mcts` must find on its default budget and on any seed.
import { describe, expect, test } from "vitest";
import * as feudal from "../feudal/stage.ts";
import { at, BLUE, RED, rank, stage } from "../ravenfeast/stage.ts";
import { letDecide } from "./support.ts";

describe.each([1, 2, 3])("on seed %i", (seed) => {
  test("takes the rear of a shieldwall, where it has no bonus and cannot strike back", () => {
    const table = stage({
      red: { ...rank("a b c", "hirdman", 16, 18), chief: at("jarl", 3, 33) },
      blue: { one: at("huskarl", 20.5, 19), two: at("huskarl", 13.5, 19), chief2: at("jarl", 33, 3) },
    });
    table.formWall("a b c");
    letDecide(table, BLUE, "move", seed);
    for (const name of ["one", "two"]) {
      expect(table.figure(name).foes).not.toEqual([]);
      // The wall faces north, and its front edge is half an inch ahead of its centres.
      expect(table.pose(name).y).toBeLessThanOrEqual(18.5);
    }
  });

  test("does not charge the front of a shieldwall alone", () => {
    const table = stage({
      red: { ...rank("a b c d e", "huskarl", 16, 12), chief: at("jarl", 18, 4) },
      blue: { lone: at("hirdman", 18, 18.6), ...rank("f g h i", "huskarl", 16, 30), chief2: at("jarl", 21, 30) },
    });
    table.formWall("a b c d e");
    letDecide(table, BLUE, "move", seed);
    expect(table.figure("lone").foes).toEqual([]);
  });

  test("teleports the jarl off the edge", () => {
    const table = stage({
      red: { seer: at("seer", 6, 14), chief: at("jarl", 12, 6), guard: at("huskarl", 10, 6) },
      blue: { jarl: at("jarl", 1.5, 22), thrall: at("thrall", 9, 21), far: at("huskarl", 30, 30) },
    });
    const [{ action, why }] = letDecide(table, RED, "cast", seed);
    expect(action).toMatchObject({ spell: "teleport", target: table.id("jarl") });
    expect(why?.purpose).toBe("seer teleports the enemy's jarl off the table");
  });

  test("leaves the nearer thrall to stop the raider who is about to get away", () => {
    const table = stage({
      red: { raider: at("hirdman", 18, 3), thrall: at("thrall", 20, 10), chief: at("jarl", 33, 33) },
      blue: { guard: at("huskarl", 18, 8.5), chief2: at("jarl", 3, 33) },
      scenario: {
        seats: [
          { role: "red", edge: "south", zone: { rectangle: [0, 0, 36, 36] }, "wins-at": 1 },
          { role: "blue", edge: "north", zone: { rectangle: [0, 0, 36, 36] } },
        ],
        markers: [[18, 3]],
        scoring: [{ for: "loot", role: "red", points: 1 }],
      },
    });
    letDecide(table, BLUE, "move", seed);
    expect(table.figure("guard").foes).toContain(table.id("raider"));
  });

  test("meets a lance with a counter-charge", () => {
    const knight = "knight lance shield heavy-armour";
    // A charge of the whole move is at +2 Strength against none. Met halfway, it is +1 each.
    const table = feudal.facing(knight, knight, 21.5, { alone: true });
    table.charge("a", "b");
    const [{ action }] = letDecide(table, BLUE, "counter-charge", seed);
    expect(action).toEqual({ type: "answer", yes: true });
  });

  test("stands and shoots the crossbow", () => {
    // He cannot both move and shoot, his friends are beside him, and the enemy is two moves away.
    const [friend, foe] = [`${feudal.MAN} sword shield`, "serjeant sword"];
    const table = feudal.facing(foe, "crossbowman crossbow dagger", 28, {
      alone: true,
      red: { c: feudal.at(foe, 8, 10), d: feudal.at(foe, 12, 10) },
      blue: { e: feudal.at(friend, 8, 28), f: feudal.at(friend, 12, 28) },
    });
    letDecide(table, BLUE, "move", seed);
    expect(table.spot("b")).toEqual([10, 28]);
    const [{ action }] = letDecide(table, BLUE, "shoot", seed);
    expect(action).toMatchObject({ type: "shoot", weapon: "crossbow" });
  });
});
