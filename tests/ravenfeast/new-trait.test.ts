// Adds traits to the table in traits.ts and to nothing else, then loads the rest of the game afresh.
import { afterAll, expect, it, vi } from "vitest";

vi.resetModules();
afterAll(() => void vi.resetModules());

const { TRAIT_RULES } = await import("../../src/games/ravenfeast/rules/traits.ts");
Object.assign(TRAIT_RULES, {
  frenzied: {
    name: "Frenzied",
    description: "Strikes with one more die, hits 1 more easily and saves 1 worse in melee.",
    price: 7,
    modifiers: [
      { moment: "dice", by: 1, attacks: ["strike"] },
      { moment: "hit", by: 1, attacks: ["strike"] },
      { moment: "ownSave", by: -1, attacks: ["strike"] },
    ],
  },
  bodkins: {
    name: "Bodkins",
    description: "Shoots twice, and saves against its shots are 2 worse.",
    price: 4,
    modifiers: [
      { moment: "dice", by: 1, attacks: ["shoot"] },
      { moment: "targetSave", by: -2, attacks: ["shoot"] },
    ],
  },
  winged: { name: "Winged", description: "Flies.", price: 9, grants: ["flies"] },
});

const { at, dataWith, file, refuses, stage } = await import("./stage.ts");
const { parseWarband } = await import("../../src/formats/warband.ts");
const { combatStatsOf } = await import("../../src/games/ravenfeast/ai/combat-stats.ts");
const { FEATURES } = await import("../../src/games/ravenfeast/ai/assessor.ts");
const { Position } = await import("../../src/agents/value/position.ts");
const { ravenfeastOdds } = await import("../../src/games/ravenfeast/odds.ts");
const { muster } = await import("../../src/games/ravenfeast/rules/muster.ts");

const data = dataWith();
const troop = (name, ...traits) => ({ ...data.troops[name], traits });

function exactOdds(a, b, asked = {}) {
  const figures = [a, b].map((stats) => ({ stats, circumstances: [] }));
  const { chances } = ravenfeastOdds.odds({ figures, data, options: [], shooting: false, cover: [], ...asked });
  return [chances.kills.toFraction(), chances.dies.toFraction()];
}

function melee() {
  const red = { a: at("hirdman", 18, 17, { traits: ["frenzied"] }) };
  const table = stage({ red, blue: { b: at("hirdman", 18, 20) }, options: { song: false, morale: false } });
  table.advance("a", 2);
  return table;
}

it("a new trait can be written in a warband, and has a price that rule data can change", () => {
  const { stats } = parseWarband(
    file({ name: "New", figures: [{ troop: "jarl" }, { troop: "hirdman", traits: ["frenzied"] }] }),
  ).figures[1];
  expect(muster.cost(stats, data)).toBe(17 + 7);
  expect(muster.cost(stats, dataWith({ prices: { frenzied: 2 } }))).toBe(17 + 2);
});

it("its modifiers are played", () => {
  const table = melee();
  expect(table.nextRoll("strike", "a")).toMatchObject({ dice: 2, high: 4 });
  table.roll("strike", "b", 3);
  expect(table.needs("save", "a")).toBe(2);
});

it("its abilities are played", () => {
  const terrain = [{ kind: "water", rectangle: [0, 12, 36, 2] }];
  const red = { winged: at("bondi", 10, 10, { traits: ["winged"] }), plain: at("bondi", 20, 10) };
  const table = stage({ red, blue: { b: at("bondi", 18, 30) }, terrain });
  refuses("move.terrain", () => table.advance("plain", 6));
  table.advance("winged", 6);
  expect(table.pose("winged").y).toBe(16);
});

it("it is in the exact odds", () => {
  // Each of two dice wounds 4/6 * 3/6 of the time; the one die in reply, 3/6 * 4/6.
  expect(exactOdds(troop("hirdman", "frenzied"), troop("hirdman"))).toEqual(["5/9", "1/3"]);
  // Each of two arrows wounds 3/6 * 5/6 of the time, so one does 95/144; one roll for the hedge stops both.
  const shot = { shooting: true, cover: ["hedge"] };
  expect(exactOdds(troop("archer", "bodkins"), troop("hirdman"), shot)).toEqual(["95/288", "0"]);
});

it("it is in the bots' forecast", () => {
  const { game, state } = melee();
  const scene = { battle: game.battle, state };
  const position = new Position(scene, FEATURES.newAssessor());
  position.follow(scene.state);
  const [[a], [b]] = position.sides;
  expect(1 - b.survival).toBeCloseTo(5 / 9, 12);
  expect(1 - a.survival).toBeCloseTo(1 / 3, 12);
  expect(combatStatsOf(scene, a.figure)).toMatchObject({ meleeHits: (2 * 4) / 6, hitsPerWound: 6 / 4 });
});
