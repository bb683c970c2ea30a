import { describe, expect, it } from "vitest";
import { at, type Band, BLUE, duel, MAN, stage } from "./stage.ts";

/** Red's leavers walk off their own edge in turn 1, and turn 2 is about to begin. */
function deserted(leavers: number, red: Band, blue: Band = { b: at(MAN, 10, 30) }) {
  const names = Array.from({ length: leavers }, (_, index) => `gone${index}`);
  const gone = Object.fromEntries(names.map((name, index) => [name, at(MAN, 20 + 2 * index, 1)]));
  const table = stage({ alone: true, red: { ...red, ...gone }, blue });
  for (const name of names) table.move(name, [[table.spot(name)[0], -1]]);
  table.nextTurn();
  return table;
}

describe("Pluck", () => {
  it.each([
    [[3, 4], "b"],
    [[3, 3], ""],
  ])("pluck.test: Pluck 3 and dice of %j against 10", (dice, foes) => {
    const table = duel(MAN, `${MAN} fearsome-reputation`);
    table.roll("fear", "a", ...dice);
    expect(table.foes("a")).toBe(foes);
  });

  it.each([
    ["lord", 17.25, 5],
    ["lord", 17.3, 7],
    ["knight", 13, 7],
  ])("pluck.test: only the leader lends his Pluck, within 6 inches: a %s at x = %d", (hero, x, total) => {
    const table = duel(MAN, `${MAN} fearsome-reputation`, { red: { hero: at(hero, x, 10) } });
    expect(table.nextRoll("fear", "a").total).toBe(total);
  });
});

describe("Head for the Hills", () => {
  const lord = at("lord", 10, 10);
  const man = at(MAN, 5, 10);

  it("pluck.hills: half the models out of action call for a test, and fewer do not; mounts are not counted", () => {
    expect(deserted(2, { lord, man }).rolledFor("hills")).toBe("lord");
    expect(deserted(2, { lord, man, other: at(MAN, 3, 10) }).rolledFor("hills")).toBe("");
    expect(deserted(1, { lord, man }).rolledFor("hills")).toBe("");
  });

  it("pluck.hills: the leader's Pluck is tested each turn, and a failure loses the game", () => {
    const table = deserted(1, { lord });
    table.roll("hills", "lord", 2, 3);
    table.nextTurn();
    table.roll("hills", "lord", 2, 2);
    expect(table.finishGame()).toMatchObject({ winner: BLUE, reason: "fled", turns: 3 });
  });

  it("pluck.hills: with no leader, the best Pluck is used", () => {
    const table = deserted(2, { man, knight: at("knight", 20, 10) });
    expect(table.nextRoll("hills", "knight").total).toBe(6);
  });

  it("pluck.hills: a warband may flee in place of testing", () => {
    const table = deserted(1, { lord });
    table.answer("lord", "flee", true);
    expect(table.finishGame()).toMatchObject({ winner: BLUE, reason: "fled", turns: 2 });
  });

  it("pluck.hills: the slain count, and the Drop's holder tests first", () => {
    const table = duel(MAN, MAN, { alone: true, red: { c: at(MAN, 20, 1) }, blue: { d: at(MAN, 20, 30) } });
    table.move("c", [[20, -1]]);
    table.wound("a");
    table.nextTurn();
    table.drop(1, 6);
    expect(table.rolledFor("hills")).toBe("d a");
  });
});
