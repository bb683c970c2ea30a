import { describe, expect, it } from "vitest";
import { Position } from "../../src/agents/value/position.ts";
import { makeRuleData, parseRuleData } from "../../src/formats/rule-data.ts";
import { parseScenario } from "../../src/formats/scenario.ts";
import { parseWarband } from "../../src/formats/warband.ts";
import { FEATURES } from "../../src/games/ravenfeast/ai/assessor.ts";
import { ravenfeastOdds } from "../../src/games/ravenfeast/odds.ts";
import { muster } from "../../src/games/ravenfeast/rules/muster.ts";
import { at, dataWith, file, rank, refuses, stage } from "../ravenfeast/stage.ts";

const rules = {
  traits: {
    fury: { price: 4, effects: [{ attacks: "+1", melee: "+1", when: "charging" }] },
    "troll slayer": { price: 2, effects: [{ "enemy-armour": -2, against: "large" }] },
    banner: { price: 9, effects: [{ armour: 1, "friends-within": 3 }] },
    dread: { price: 9, effects: [{ melee: -1, "enemies-within": 2, when: "not hero" }] },
    skilled: { price: 3, effects: [{ rerolls: "hits", in: "melee" }] },
    lucky: { price: 3, effects: [{ rerolls: "saves" }] },
    bodkins: { price: 4, effects: [{ shots: 1, "enemy-armour": -2, in: "shooting" }] },
    fleet: { price: 2, effects: [{ move: 2, grants: "ignores-rough" }] },
  },
};
const data = dataWith(rules);
const options = { song: false, morale: false };
const hirdman = (x: number, y: number, ...traits: string[]) => at("hirdman", x, y, { traits });

function exactOdds(a: string, b: string, asked = {}, circumstances: string[] = []) {
  const figures = [a, b].map((typed, side) => {
    const [troop, ...traits] = typed.split(" ");
    return { troop, stats: { ...data.troops[troop], traits }, circumstances: side === 0 ? circumstances : [] };
  });
  const { chances } = ravenfeastOdds.odds({ figures, data, options: [], shooting: false, cover: [], ...asked });
  return [chances.kills.toFraction(), chances.dies.toFraction()];
}

function charge(a: string[], b: string[] = [], friends = {}) {
  const table = stage({
    red: { a: hirdman(18, 17, ...a) },
    blue: { b: hirdman(18, 20, ...b), ...friends },
    options,
    rules,
  });
  table.advance("a", 2);
  return table;
}

describe("a trait from a rules file", () => {
  it("has its price, and outlasts being stored", () => {
    const figures = [{ troop: "jarl" }, { troop: "hirdman", traits: "Troll Slayer, fury" }];
    expect(muster.cost(parseWarband(file({ figures }), { data }).figures[1].stats, data)).toBe(17 + 2 + 4);
    expect(parseRuleData(file(makeRuleData("ravenfeast", data))).data).toEqual(data);
  });

  it("holds only while its condition does", () => {
    const table = charge(["fury"], ["fury"]);
    expect(table.nextRoll("strike", "a")).toMatchObject({ dice: 2, high: 4 });
    expect(table.nextRoll("strike", "b")).toMatchObject({ dice: 1, high: 3 });
    table.nextTurn();
    expect(table.nextRoll("strike", "a")).toMatchObject({ dice: 1, high: 3 });
  });

  it("reaches friends within an aura, once however many bear it, and not its bearer", () => {
    const saveWith = (own: string[], friends: object) => {
      const table = charge([], own, friends);
      table.roll("strike", "a", 2);
      return table.needs("save", "b");
    };
    expect(saveWith([], { c: hirdman(22, 20, "banner"), d: hirdman(14, 20, "banner") })).toBe(4);
    expect(saveWith([], { c: hirdman(22.1, 20, "banner") })).toBe(3);
    expect(saveWith(["banner"], {})).toBe(3);
  });

  it("re-rolls each die once", () => {
    const table = charge(["skilled"], ["lucky"]);
    table.roll("strike", "a", 5);
    expect(table.state.pending).toMatchObject({ isReroll: true });
    table.roll("strike", "a", 3);
    table.roll("save", "b", 4);
    table.roll("save", "b", 4);
    expect(table.figure("b").wounds).toBe(0);
  });

  it("changes a move, and what terrain costs", () => {
    const terrain = [{ kind: "marsh", rectangle: [0, 10, 36, 12] }];
    const table = stage({
      red: { a: hirdman(10, 11, "fleet"), c: hirdman(20, 11) },
      blue: { b: hirdman(18, 30) },
      terrain,
      rules,
    });
    refuses("move.terrain", () => table.advance("c", 3.1));
    refuses("move.distance", () => table.advance("a", 8.1));
    table.advance("a", 8);
  });

  // A hirdman hits on 3 and saves on 3, so each of his dice wounds another 1/4 of the time.
  it.each([
    ["hirdman fury", "hirdman", [], "1/4", "1/4"],
    // Two dice at 4/6 * 3/6: 1 - (2/3)^2.
    ["hirdman fury", "hirdman", ["charge"], "5/9", "1/4"],
    // 3/4 to hit, and 1/2 unsaved.
    ["hirdman skilled", "hirdman", [], "3/8", "1/4"],
    ["hirdman", "hirdman lucky", [], "1/8", "1/4"],
    ["hirdman troll-slayer", "hirdman", [], "1/4", "1/4"],
    // A rider saves on 1 in place of 3: 1/2 * 5/6.
    ["hirdman troll-slayer", "rider", [], "5/12", "1/4"],
    ["hirdman dread", "hirdman", [], "1/4", "1/6"],
    ["hirdman dread", "hirdman hero", [], "1/4", "1/4"],
  ])("gives the odds worked out on paper: %s against %s %s", (a, b, circumstances, kills, dies) => {
    expect(exactOdds(a, b, {}, circumstances)).toEqual([kills, dies]);
  });

  it("gives a shot's odds too", () => {
    // Each of two arrows wounds 3/6 * 5/6 of the time, so one does 95/144; one roll for the hedge stops both.
    expect(exactOdds("archer bodkins", "hirdman", { shooting: true, cover: ["hedge"] })).toEqual(["95/288", "0"]);
  });

  it("is in the bots' forecast", () => {
    const { game, state } = charge(["fury"], ["skilled"]);
    const position = new Position({ battle: game.battle, state }, FEATURES.newAssessor());
    position.follow(state);
    const [[a], [b]] = position.sides;
    expect([1 - b.survival, 1 - a.survival]).toEqual([expect.closeTo(5 / 9, 9), expect.closeTo(3 / 8, 9)]);
  });

  it.each([
    [{ effects: [{ move: 1 }] }, /price is missing/],
    [{ price: 1, effects: [{ when: "charging" }] }, /changes nothing/],
    [{ price: 1, effects: [{ melee: 1, when: "chargeing" }] }, /did you mean "charging"/],
    [{ price: 1, effects: [{ grants: "flies", when: "wounded" }] }, /grants cannot have a condition/],
  ])("is refused with the cause: %j", (odd, message) => {
    expect(() => dataWith({ traits: { odd } })).toThrow(message);
  });
});

it("a troop has a cost of its own, and a changed figure pays the difference", () => {
  const own = dataWith({ troops: { bondi: { cost: 7 } } });
  const { figures } = parseWarband(
    file({ figures: [{ troop: "jarl" }, { troop: "bondi" }, { troop: "bondi", melee: 3 }] }),
    { data: own },
  );
  expect(figures.map(({ stats }) => muster.cost(stats, own))).toEqual([92, 7, 7 + 3]);
  expect(parseRuleData(file(makeRuleData("ravenfeast", own))).data).toEqual(own);
});

it("the shieldwall's bonus and size can be changed", () => {
  const values = { "wall-bonus": 1, "smallest-wall": 2 };
  const table = stage({ red: rank("a c", "bondi", 18, 10), blue: { b: at("archer", 18, 20) }, rules: { values } });
  table.formWall("a c");
  table.shoot("b", "a");
  table.roll("shoot", "b", 2);
  expect(table.needs("save", "a")).toBe(2 + 1);
});

it("a rules file switches optional rules in any scenario", () => {
  const switches = parseRuleData(file({ options: { flanks: "yes", song: "off" } }));
  expect(parseScenario(file({ options: { song: true, hills: false } }), switches).options).toEqual({
    flanks: true,
    song: false,
    hills: false,
  });
});
