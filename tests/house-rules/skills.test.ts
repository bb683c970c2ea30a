import { expect, it } from "vitest";
import { Position } from "../../src/agents/value/position.ts";
import { makeRuleData, parseRuleData } from "../../src/formats/rule-data.ts";
import { FEATURES } from "../../src/games/feudal/ai/assessor.ts";
import { feudalOdds } from "../../src/games/feudal/odds/calculator.ts";
import { resultOn } from "../../src/games/feudal/rules/campaign-tables.ts";
import { muster } from "../../src/games/feudal/rules/muster.ts";
import { at, file, refuses, stage } from "../feudal/stage.ts";

const rules = {
  skills: {
    duellist: { price: 8, effects: [{ with: "sword", fighting: "+1", "sixes-earn-dice": "yes" }] },
    wary: { price: 3, effects: [{ "saves-missile-on": "4+" }] },
    "war cry": { price: 6, effects: [{ attacks: 1, "friends-within": 4, when: "charging" }] },
    swift: { price: 2, effects: [{ move: 2 }] },
  },
  weapons: { "boar spear": { like: "axe", effects: [{ fighting: 1, against: "mounted" }] } },
  campaign: { "henchman-injuries": { 1: "dead", 6: "recovers" }, ransom: 10, hiremen: { healer: { retainer: 2 } } },
};
const { data } = parseRuleData(file(rules));
const MAN = "man-at-arms";

function fight(a: ReturnType<typeof at>, b: string, red = {}) {
  const table = stage({ red: { a, ...red }, blue: { b: at(b, 10, 14) }, rules });
  table.engage("a", "b");
  return table;
}

function exactOdds(models: ReturnType<typeof at>[], shooting = false) {
  const figures = models.map(({ troop, gear, skills }) => ({
    stats: { list: "french", troop, gear, skills },
    circumstances: [],
  }));
  const { chances } = feudalOdds.odds({ figures, data, options: [], shooting, cover: [] });
  return Object.fromEntries(Object.entries(chances).map(([name, chance]) => [name, chance.toFraction()]));
}

it("house skills, weapons and tables outlast being stored, and a skill has its price", () => {
  expect(parseRuleData(file(makeRuleData("feudal", data))).data).toEqual(data);
  expect(muster.cost({ list: "french", troop: "knight", gear: [], skills: ["duellist"] }, data)).toBe(24 + 8);
});

it("a skill is rolled by the rules, with its weapon only", () => {
  const table = fight(at(`${MAN} sword`, 10, 10, "duellist"), "serf");
  expect(table.needs("attack", "a")).toBe(4);
  table.roll("attack", "a", 6);
  table.roll("vicious", "a", 4);
  expect(table.fights()).toEqual(["a by 2"]);
  expect(fight(at(`${MAN} axe`, 10, 10, "duellist"), "serf").needs("attack", "a")).toBe(5);
});

// He has no success 1/2 of the time, and two 1/6 * 1/2. The serf has one 1/6 of the time.
// He wins 5/12 * 5/6 + 1/12 = 31/72, and loses 1/2 * 1/6 = 6/72.
it("it is in the exact odds and the forecast", () => {
  const duellist = at(`${MAN} sword`, 10, 10, "duellist");
  expect(exactOdds([duellist, at("serf", 0, 0)])).toMatchObject({ win: "31/72", loss: "1/12" });
  const { game, state } = fight(duellist, "serf");
  const position = new Position({ battle: game.battle, state }, FEATURES.newAssessor());
  position.follow({ ...state, phase: "fight" });
  const [{ wins, loses }] = position.assessor.forecaster.fortunes;
  expect(wins - loses).toBeCloseTo(25 / 72, 12);
  // To hit, to wound and to save are each 4+.
  expect(exactOdds([at("bowman bow", 0, 0), at("brigand", 0, 0, "wary")], true).kills).toBe("1/8");
});

it("a weapon's effect holds only against its kind of enemy", () => {
  const spearman = at(`${MAN} boar-spear`, 10, 10);
  expect(["knight", "knight afoot"].map((enemy) => fight(spearman, enemy).needs("attack", "a"))).toEqual([4, 5]);
});

it("an aura helps a friend in reach, in the turn that he charges", () => {
  const table = fight(at(MAN, 10, 10), "serf", { crier: at(MAN, 13, 10, "war-cry") });
  expect(table.attacks("a")).toBe(2);
  table.nextTurn();
  expect(table.attacks("a")).toBe(1);
});

it("a rider keeps what a skill adds to his move", () => {
  const table = stage({ red: { a: at("knight", 10, 5, "swift") }, rules });
  refuses("move.rate", () => table.move("a", [[10, 17.1]]));
  table.move("a", [[10, 17]]);
});

it("a campaign's tables can be changed, but not so that the rolling never ends", () => {
  const { henchmanInjuries, hiremen } = data.campaign;
  expect([1, 2].map((roll) => resultOn(henchmanInjuries, roll))).toEqual(["dead", "recovers"]);
  expect(hiremen.healer).toEqual({ retainer: 2, infamy: 5 });
  const read = (campaign: object) => () => parseRuleData(file({ campaign }));
  expect(read({ "hero-injuries": { 36: "several", 66: "recovers" } })).toThrow(/over one roll in six/);
  expect(read({ "hero-injuries": { 15: "dead" } })).toThrow(/no result for 66/);
  expect(read({ "hero-upgrades": { 12: "pluck" } })).toThrow(/needs a roll that gives any-skill/);
});
