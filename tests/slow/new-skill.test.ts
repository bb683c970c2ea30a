// Two skills are added to the table of entries, and nothing else is changed.
import { afterAll, describe, expect, it, vi } from "vitest";
import type { Skill } from "../../src/games/feudal/rules/skills.ts";
import type { Stage } from "../feudal/stage.ts";

const ENTRIES = "../../src/games/feudal/rules/abilities/skills.ts";

vi.doMock(ENTRIES, async (original) => ({
  SKILL_ENTRIES: {
    ...(await original<{ SKILL_ENTRIES: object }>()).SKILL_ENTRIES,
    duellist: {
      name: "Duellist",
      description: "With a sword, his attack dice need 1 less, and his sixes earn more dice.",
      cost: 8,
      with: "sword",
      effects: { attackBonus: 1, sixesEarnDice: true },
    },
    wary: { name: "Wary", description: "He escapes a missile's wound on 4+.", effects: { savesMissileOn: 4 } },
  },
}));

// Test files share their modules, so these are loaded afresh and dropped afterward.
vi.resetModules();
afterAll(() => {
  vi.doUnmock(ENTRIES);
  vi.resetModules();
});
const { reportOdds } = await import("../../src/commands/odds.ts");
const { FEATURES } = await import("../../src/games/feudal/ai/assessor.ts");
const { Position } = await import("../../src/agents/value/position.ts");
const { STOCK_DATA } = await import("../../src/games/feudal/rules/data.ts");
const { muster } = await import("../../src/games/feudal/rules/muster.ts");
const { SKILL_LISTS } = await import("../../src/games/feudal/rules/skills.ts");
const { duel, facing } = await import("../feudal/stage.ts");

function forecast({ game, state }: Stage, phase: "shoot" | "fight") {
  const position = new Position({ battle: game.battle, state }, FEATURES.newAssessor());
  position.follow({ ...state, phase });
  const [{ wins, loses }] = position.assessor.forecaster.fortunes;
  return { sides: position.sides, wins: wins - loses };
}

describe("a new skill for a fight", () => {
  it("is rolled by the rules, with its weapon only", () => {
    const table = duel("man-at-arms sword duellist", "serf");
    expect(table.needs("attack", "a")).toBe(4);
    table.roll("attack", "a", 6);
    table.roll("vicious", "a", 4);
    expect(table.fights()).toEqual(["a by 2"]);
    expect(duel("man-at-arms axe duellist", "serf").needs("attack", "a")).toBe(5);
  });

  // He has no success 1/2 of the time, and two 1/6 * 1/2. The serf has one 1/6 of the time.
  // He wins 5/12 * 5/6 + 1/12 = 31/72, and loses 1/2 * 1/6 = 6/72.
  it("is in the exact odds", () => {
    const { exact } = reportOdds(["man-at-arms+sword+duellist", "serf"], { ruleset: "feudal" });
    expect(exact).toMatchObject({ win: "31/72", loss: "1/12" });
  });

  it("is in the forecast", () => {
    expect(forecast(duel("man-at-arms sword duellist", "serf"), "fight").wins).toBeCloseTo(25 / 72, 12);
  });
});

describe("a new skill against missiles", () => {
  it("is rolled by the rules, and the better of two saves counts", () => {
    const table = facing("bowman bow", "brigand wary dodge", 20);
    table.shoot("a", "b");
    table.roll("shoot", "a", 4);
    table.roll("wound", "a", 4);
    expect(table.needs("dodge", "b")).toBe(4);
  });

  // To hit, to wound and to save are each 4+.
  it("is in the exact odds and the forecast", () => {
    expect(reportOdds(["bowman+bow", "brigand+wary"], { ruleset: "feudal", shoot: true }).exact.kills).toBe("1/8");
    const [target] = forecast(facing("bowman bow", "brigand wary", 20), "shoot").sides[1];
    expect(target.survival).toBeCloseTo(7 / 8, 12);
  });
});

it("a new skill has its own price or the usual one, and leaves the campaign's lists at a die's six", () => {
  const cost = (skill: string) =>
    muster.cost({ list: "french", troop: "knight", gear: [], skills: [skill as Skill] }, STOCK_DATA);
  expect([cost("duellist"), cost("wary")]).toEqual([24 + 8, 24 + 5]);
  expect(Object.values(SKILL_LISTS).map(({ length }) => length)).toEqual([6, 6, 6, 6]);
});
