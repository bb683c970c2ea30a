import { describe, expect, it } from "vitest";
import { at, type Band, refuses, type Stage, stage } from "./stage.ts";

/** Blue's Leader stands well in front of the rest, where Red's archer can shoot him. */
function led(blue: Band): Stage {
  return stage({
    red: { bow: at("archer", 28, 5) },
    blue: { boss: at("thrall", 28, 10, { traits: ["leader"] }), ...blue },
  });
}

/** The Leader falls, and the figure named fails its check. Gives all who flee with it. */
function fleeingWith(table: Stage, name: string): string {
  table.shootDown("bow", "boss");
  table.roll("morale", name, 6);
  table.finishTurn();
  return table.fleeing;
}

function checking(table: Stage): string[] {
  table.shootDown("bow", "boss");
  return table.rolledFor("morale").split(" ").sort();
}

describe("whom a figure follows", () => {
  const [west, east] = [10, 16];
  const thrall = at("thrall", 13, 20);

  it("morale.group: the chief with the best Morale, though another is dearer", () => {
    const table = led({ best: at("hirdman", west, 20), thrall, dear: at("archer", east, 20, { wounds: 3 }) });
    expect(fleeingWith(table, "best")).toBe("best thrall");
  });

  it.each([
    [west, east],
    [east, west],
  ])("morale.group: the dearer of two equals, at x = %d", (x, other) => {
    const table = led({ cheap: at("hirdman", other, 20), thrall, dear: at("berserker", x, 20) });
    expect(fleeingWith(table, "dear")).toBe("thrall dear");
  });

  it("morale.group: nobody who is himself a follower", () => {
    const table = led({ chief: at("hirdman", 10, 20), bondi: at("bondi", 13.5, 20), thrall: at("thrall", 16, 20) });
    expect(checking(table)).toEqual(["chief", "thrall"]);
  });

  it("morale.group: nobody who is kept apart", () => {
    const table = led({ chief: at("hirdman", 10, 20), thrall });
    table.group({ chief: "chief" });
    expect(checking(table)).toEqual(["chief", "thrall"]);
  });

  it("morale.group: a chief that its player names, who then follows nobody better", () => {
    const table = led({ best: at("hirdman", 10, 20), named: at("bondi", 12, 20), thrall });
    table.group({ thrall: "named" });
    expect(fleeingWith(table, "named")).toBe("named thrall");
  });

  it("morale.group: never one of worse Morale, or of the other side", () => {
    const table = stage({
      red: { a: at("hirdman", 10, 10), b: at("bondi", 11, 10) },
      blue: { foe: at("hirdman", 10, 12) },
    });
    refuses("morale.group", () => table.group({ a: "b" }));
    refuses("morale.group", () => table.group({ b: "foe" }));
    refuses("morale.group", () => table.group({ b: "a", foe: "a" }));
    table.group({ b: "a" });
  });
});

describe("who checks", () => {
  it("morale.roll: with their chief gone, a member beyond the reach of the best rolls for himself", () => {
    const boss = at("jarl", 28, 10, { wounds: 1 });
    const table = led({ boss, best: at("hirdman", 24, 10), beyond: at("bondi", 32, 10) });
    expect(fleeingWith(table, "beyond")).toBe("beyond");
  });

  it("morale.roll: Morale 5 passes on a 5", () => {
    const table = led({ best: at("hirdman", 10, 20, { melee: 5, armour: 5 }) });
    table.shootDown("bow", "boss");
    expect(table.needs("morale", "best")).toBe(5);
  });

  const far = { x: at("bondi", 2, 25), y: at("bondi", 2, 20), z: at("bondi", 2, 15) };

  it("morale.trigger: nobody, for the loss of a plain figure", () => {
    const table = led({ boss: at("hirdman", 28, 10), friend: at("bondi", 29, 10), ...far });
    table.shootDown("bow", "boss");
    expect(table.rolledFor("morale")).toBe("");
  });

  function sing(table: Stage, victim: string) {
    table.shoot("bow", victim);
    table.roll("shoot", "bow", 1);
    table.roll("save", victim, 6);
  }

  it.each([
    ["the Leader", 2, { traits: ["leader"] }, far],
    ["a Hero", 2, { traits: ["hero"], melee: 5, armour: 5, move: 2 }, far],
    ["half the side", 1, {}, {}],
  ] as const)("morale.roll: when a check loses %s, one who passed it rolls %d in all", (_who, rolls, changes, rest) => {
    const table = stage({
      red: { bow: at("archer", 18, 25) },
      blue: {
        victim: at("thrall", 16, 35),
        friend: at("hirdman", 14, 35),
        runner: at("thrall", 18, 35, changes),
        ...rest,
      },
    });
    table.group({ friend: "friend", runner: "runner" });
    sing(table, "victim");
    table.roll("morale", "runner", 6);
    const checks = table.rolledFor("morale").split(" ");
    expect(checks.filter((name) => name === "friend")).toHaveLength(rolls);
  });

  it("song.kill, morale.roll: one who has checked for a song checks again for the next turn's", () => {
    const blue = { first: at("thrall", 26, 12), friend: at("hirdman", 28, 12), second: at("thrall", 30, 12), ...far };
    const table = stage({ red: { bow: at("archer", 28, 5) }, blue });
    for (const victim of ["first", "second"]) {
      sing(table, victim);
      expect(table.rolledFor("morale")).toBe("friend");
      table.nextTurn();
    }
  });
});
