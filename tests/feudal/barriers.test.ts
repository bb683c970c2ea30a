import { describe, expect, it } from "vitest";
import type { Spot } from "../support/staging.ts";
import { across, belt, facing, MAN, refuses, type Stage } from "./stage.ts";

/** Red's `a` is at (10, 10), with no enemy near. */
function alone(model: string, ...terrain: unknown[]) {
  return facing(model, MAN, 30, { terrain });
}

/** The place is found to a tenth of an inch. */
function expectHaltAt(table: Stage, [x, y]: Spot) {
  table.finishTurn();
  const [east, north] = table.spot("a");
  expect(Math.hypot(east - x, north - y)).toBeLessThan(0.11);
}

describe("where a jump ends", () => {
  it.each([
    [[1], 11.5],
    [[5], 12.5],
    [[6, 1], 13.5],
    [[6, 2], 14.5],
    [[6, 6], 16],
  ])("move.jump: fences are met in turn, and he halts at the nearest place with room: %j", (dice, y) => {
    const table = alone(MAN, across("fence", 14), across("fence", 12));
    table.move("a", [[10, 16]]);
    for (const die of dice) table.roll("jump", "a", die);
    expectHaltAt(table, [10, y]);
  });

  it.each([
    [1, 11.5],
    [3, 12.5],
  ])("move.jump: he halts on his path, however it bends: a %d", (die, y) => {
    const table = alone(MAN, across("fence", 12));
    table.move("a", [
      [11, 10],
      [11, 13],
      [12, 13],
    ]);
    table.roll("jump", "a", die);
    expectHaltAt(table, [11, y]);
  });

  it("move.jump: with no room between two fences, he halts before the first", () => {
    const table = alone(MAN, across("fence", 12), across("fence", 12.8));
    table.move("a", [[10, 15]]);
    table.roll("jump", "a", 3);
    expectHaltAt(table, [10, 11.5]);
  });

  it("move.jump, gear.reduced-movement: one who is halted has used only the way that he went", () => {
    const table = facing("bowman sling", MAN, 20, { terrain: [across("fence", 12)] });
    table.move("a", [[10, 16]]);
    table.roll("jump", "a", 3);
    expect(table.askedTo("shoot")).toBe("a");
  });

  it("move.jump: a 1 is no fall, even at a wall 2 inches high", () => {
    const table = alone(MAN, across("wall", 12, 2));
    table.move("a", [[10, 15]]);
    table.roll("jump", "a", 1);
    expect([table.rolledFor("fall"), table.figure("a").stance]).toEqual(["", "standing"]);
  });

  it("move.climb: one who falls on the way down lands at the bottom", () => {
    const table = alone(MAN, belt("platform", 6, 12, 4));
    table.move("a", [[10, 15]]);
    table.roll("climb", "a", 1);
    expect(table.rolledFor("fall")).toBe("a a");
    expectHaltAt(table, [10, 12.5]);
  });

  it("move.climb, gear.concussion: a fall knocks nobody out", () => {
    const table = alone(MAN, across("wall", 12, 4));
    table.move("a", [[10, 15]]);
    expect([table.rolledFor("fall"), table.rolledFor("concussion")]).toEqual(["a a", ""]);
  });
});

describe("riders", () => {
  it("move.jump: a horse halts as far from the fence as its wider base needs", () => {
    const table = alone("mounted-serjeant", across("fence", 12));
    table.move("a", [[10, 16]]);
    table.roll("jump", "a", 1);
    expectHaltAt(table, [10, 11.25]);
  });

  it("move.mount, move.jump: one who has no room to walk clear of his horse stays on it", () => {
    const table = alone("mounted-serjeant", across("fence", 11.2));
    table.move("a", [[10, 14]], { dismount: true });
    table.roll("jump", "a", 1);
    table.finishTurn();
    expect([table.rides("a"), table.spot("a")]).toEqual([true, [10, 10]]);
  });

  /** In turn 2, `a` walks back from (10, 14) to mount the horse that he left at (10, 10). */
  function returning(rider: string, ...terrain: unknown[]) {
    const table = alone(rider, ...terrain);
    table.move("a", [[10, 14]], { dismount: true });
    if (terrain.length > 0) table.roll("jump", "a", 6);
    table.nextTurn();
    table.move("a", [[10, 11.25]], { mount: true });
    return table;
  }

  it("move.mount, move.jump: one who is halted short of his horse does not mount", () => {
    const table = returning("knight", across("fence", 13));
    table.roll("jump", "a", 3);
    expect([table.rolledFor("mount"), table.rides("a")]).toEqual(["", false]);
  });

  it.each([
    ["knight", 2],
    ["knight heavy-armour", 3],
  ])("gear.heavy-armour: a %s mounts on %d+", (rider, need) => {
    expect(returning(rider).needs("mount", "a")).toBe(need);
  });

  it("move.terrain: a horse does not fit through a gap that a man on foot does", () => {
    const banks = [0, 10.6].map((x) => ({ kind: "water", rectangle: [x, 12, 9.4, 1] }));
    const table = alone("knight", ...banks);
    refuses("move.terrain", () => table.move("a", [[10, 15]]));
    table.move("a", [[10, 15]], { dismount: true });
  });

  it("move.terrain: a door is closed to a rider, though his base would fit", () => {
    // He could not stop indoors anyway, so the path goes right through.
    const doors = [12, 14].map((y) => [10, y]);
    const table = alone("knight", { kind: "building", rectangle: [6, 12, 8, 2], doors });
    refuses("move.terrain", () => table.move("a", [[10, 15.5]]));
    table.move("a", [[10, 15.5]], { dismount: true });
  });
});
