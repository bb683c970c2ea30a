import { describe, expect, it } from "vitest";
import { across } from "../support/pieces.ts";
import { ANYWHERE, at, type Band, BLUE, RED, stage } from "./stage.ts";

describe("blows", () => {
  it("melee.roll: two Attacks on one enemy are two dice in all", () => {
    const table = stage({ red: { a: at("jarl", 10, 10) }, blue: { b: at("bondi", 10, 12) } });
    table.advance("a", 1);
    expect([table.nextRoll("strike", "a").dice, table.rolledFor("strike")]).toEqual([2, "a b"]);
  });

  it("melee.roll, shoot.cover: a fence is no cover against a blow, even a paranoid one from an inch away", () => {
    const table = stage({
      terrain: [across("fence", 15)],
      red: { seer: at("seer", 10, 5) },
      blue: { mad: at("bondi", 10, 14), friend: at("bondi", 10, 15.5) },
    });
    table.spell("seer", "paranoia", "mad");
    table.roll("cast", "seer", 1);
    table.roll("strike", "mad", 2);
    expect([table.rolledFor("cover"), table.rolledFor("save")]).toEqual(["", "friend"]);
  });

  it("figure.mighty, magic.paranoia: a Mighty figure's blows on a friend are Mighty too", () => {
    const blue = { mad: at("champion", 10, 14), friend: at("hirdman", 11, 14) };
    const table = stage({ red: { seer: at("seer", 10, 5) }, blue });
    table.spell("seer", "paranoia", "mad");
    table.roll("cast", "seer", 1);
    table.roll("strike", "mad", 2, 6);
    expect(table.needs("save", "friend")).toBe(2);
  });

  it("melee.face, flanks.melee: a figure with one enemy on it faces him, so no blow of his is from behind", () => {
    const blue = { b: at("hirdman", 10, 12, { facing: 0 }) };
    const table = stage({ options: { flanks: true }, red: { a: at("bondi", 10, 10) }, blue });
    table.advance("a", 1);
    table.roll("strike", "a", 2);
    expect(table.needs("save", "b")).toBe(3);
  });

  it("melee.face, melee.roll: left to the game, a figure strikes the enemy ahead and not the one behind", () => {
    const red = { ahead: at("bondi", 10, 10), behind: at("bondi", 10, 14, { facing: 180 }) };
    const table = stage({ red, blue: { b: at("bondi", 10, 12) } });
    table.advance("ahead behind", 1);
    expect(table.nextRoll("strike", "b").against).toBe(table.id("ahead"));
  });

  it("melee.roll: an enemy behind is not directly ahead, so every Attack may go to one on the flank", () => {
    const red = { flank: at("bondi", 8, 12, { facing: 90 }), behind: at("bondi", 10, 14, { facing: 180 }) };
    const table = stage({ red, blue: { b: at("bondi", 10, 12) } });
    table.advance("flank behind", 1);
    table.strike("b", "flank");
    expect(table.nextRoll("strike", "b").against).toBe(table.id("flank"));
  });

  it("melee.face: left to the game, it turns when both its enemies are behind it", () => {
    const red = { a: at("bondi", 9.5, 10), c: at("bondi", 10.5, 10) };
    const table = stage({ red, blue: { b: at("bondi", 10, 12, { facing: 0 }) } });
    table.advance("a c", 1);
    expect(table.rolledFor("strike").split(" ")).toContain("b");
  });
});

describe("the best line for a shot", () => {
  const fence = (...xs: number[]) => ({ kind: "fence", line: xs.map((x) => [x, 18]) });

  /** One fence crosses every line from (10, 10) to (10, 20), and another all but the one to the target's east edge. */
  it.each<[string, number, Band]>([
    ["clear", 1, {}],
    ["blocked by a friend", 2, { friend: at("bondi", 10.75, 16) }],
  ])("shoot.cover: when the line with least cover is %s, a hit passes %d", (_how, pieces, red) => {
    const table = stage({
      terrain: [across("fence", 13), fence(8, 10.1)],
      red: { bow: at("archer", 10, 10), ...red },
      blue: { b: at("bondi", 10, 20) },
    });
    table.shoot("bow", "b");
    table.roll("shoot", "bow", 2);
    expect(table.nextRoll("cover")).toMatchObject({ dice: pieces, low: 4, high: 6 });
  });
});

describe("the slain", () => {
  /** In turn 2, Blue's `b` has been shot down at (10, 14), beside `c`. */
  function afterAKill() {
    const table = stage({
      red: { bow: at("archer", 10, 10), seer: at("seer", 12, 8) },
      blue: { b: at("bondi", 10, 14), c: at("bondi", 11, 14), d: at("bondi", 30, 30) },
    });
    table.shootDown("bow", "b");
    table.nextTurn();
    return table;
  }

  it("move.through, move.contact: they are not in the way, and nobody is in melee with them", () => {
    const table = afterAKill();
    table.move("bow", [[9.5, 14.9]]);
    expect(table.rolledFor("strike")).toBe("");
  });

  it("magic.fireball: they are not hit", () => {
    const table = afterAKill();
    table.spell("seer", "fireball", "c");
    table.roll("cast", "seer", 1);
    expect(table.rolledFor("save")).toBe("c");
  });

  it("score.kills, turn.simultaneous: one who is hit twice is scored once, to the first who slew him", () => {
    const table = stage({
      scenario: { turns: 2, scoring: [{ for: "kills" }] },
      red: { first: at("archer", 10, 10), second: at("archer", 14, 8) },
      blue: { b: at("bondi", 10, 14), c: at("bondi", 14, 18), d: at("bondi", 30, 30) },
    });
    for (const bow of ["first", "second"]) table.shoot(bow, "b");
    for (const bow of ["first", "second"]) {
      table.roll("shoot", bow, 2);
      table.roll("save", "b", 6);
    }
    table.nextTurn();
    table.shoot("first", "c");
    table.finishGame();
    expect([table.scores[RED], table.figure("b").felledBy]).toEqual([12, table.id("first")]);
  });

  it("score.result: a side that is wiped out loses as that phase ends", () => {
    const table = stage({ red: { bow: at("archer", 10, 10) }, blue: { b: at("bondi", 10, 14) } });
    table.shootDown("bow", "b");
    expect(table.state).toMatchObject({ phase: "shooting", pending: { winner: RED, reason: "wiped-out" } });
  });
});

describe("scoring a kill", () => {
  function kill(scenario: Record<string, unknown>) {
    const blue = { b: at("bondi", 10, 14), c: at("bondi", 20, 30), d: at("bondi", 30, 30) };
    const table = stage({ scenario: { turns: 1, ...scenario }, red: { bow: at("archer", 10, 10) }, blue });
    table.shootDown("bow", "b");
    return table.finishGame();
  }

  it("score.kills: a scenario may multiply the cost, and none of it counts as an objective", () => {
    expect(kill({ scoring: [{ for: "kills", "times-cost": 2 }] }).terms[RED]).toMatchObject({
      score: 24,
      objectives: 0,
    });
  });

  it.each([
    [12, "objective"],
    [13, "turn-limit"],
  ])("score.result: 12 points of kills, with a winning score of %d, end the game by %s", (score, reason) => {
    const seats = [
      { role: "red", edge: "south", zone: ANYWHERE, "wins-at": score },
      { role: "blue", edge: "north", zone: ANYWHERE },
    ];
    expect(kill({ seats, scoring: [{ for: "kills" }] })).toMatchObject({ winner: RED, reason });
  });

  it("score.result: the slain do not count toward a share", () => {
    const { terms } = kill({ scoring: [{ for: "share", place: { around: [10, 14], within: 2 } }] });
    expect(terms[BLUE].score).toBe(0);
  });
});

describe("range", () => {
  it.each([
    [17, "a"],
    [17.1, ""],
  ])("shoot.ranges: the option is on unless a scenario says otherwise: a thrall and an enemy at y = %d", (y, asked) => {
    const table = stage({ red: { a: at("thrall", 10, 10) }, blue: { b: at("bondi", 10, y) } });
    expect(table.askedTo("shoot")).toBe(asked);
  });
});
