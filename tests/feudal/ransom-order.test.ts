import { describe, expect, it } from "vitest";
import { aftermath } from "../../src/games/feudal/campaign/aftermath.ts";
import { AftermathDraft, type Question } from "../../src/games/feudal/campaign/aftermath-draft.ts";
import type { Company, Report } from "../../src/games/feudal/campaign/campaign.ts";
import { fieldedOf } from "../../src/games/feudal/campaign/members.ts";
import { STOCK_DATA } from "../../src/games/feudal/rules/data.ts";
import { type Both, forBoth } from "../../src/state/side.ts";
import { companyOf, type Model } from "./aftermath-stage.ts";

function held(company: number, ransom: number, troop = "knight"): Model {
  return [troop, { heldBy: { company, ransom } }];
}

/** Every die is a 4 and every answer the first. The leaders fall and recover, so the only loot is `lootDice`. */
function settle(companies: Company[], seated: Both<number>, lootDice: number[], rulesVersion?: number) {
  const draft = new AftermathDraft(STOCK_DATA, companies, { below: () => 3 }, rulesVersion);
  const sides = forBoth((side) => ({
    lootDice: lootDice[seated[side]],
    bannerLeft: false,
    models: fieldedOf(companies[seated[side]], STOCK_DATA).map(() => ({ fate: "out" as const, kills: 0 })),
  }));
  const report: Report = { winner: null, sides };
  const procedure = aftermath(draft, seated, report);
  const asked: Question[] = [];
  for (let step = procedure.next(); !step.done; step = procedure.next(0)) asked.push(step.value);
  return {
    purses: draft.companies.map(({ treasury }) => treasury),
    stillHeld: draft.companies.flatMap(({ members }) => members.filter(({ heldBy }) => heldBy).map(({ name }) => name)),
    asked: asked.map(({ company, text }) => `${company} ${/for (\w+)\?/.exec(text)?.[1] ?? "market"}`),
  };
}

const PENNILESS = companyOf("Red", { lord: "lord", k: held(1, 9) });
const DEBTOR = companyOf("Blue", { foe: "lord", b: held(0, 16) });

describe("ransom.pay: a ransom that is received may be paid on", () => {
  it.each([
    [0, 1],
    [1, 0],
  ])("before buying, with the seats %d and %d", (first, second) => {
    const { purses, stillHeld, asked } = settle([PENNILESS, DEBTOR], [first, second], [0, 4]);
    expect([purses, stillHeld, asked.slice(0, 2)]).toEqual([[7, 9], [], ["1 b", "0 k"]]);
  });

  it("to and fro, for as long as anyone pays", () => {
    const red = companyOf("Red", { lord: "lord", k: held(1, 9), s: held(1, 15, "mounted-serjeant") });
    const blue = companyOf("Blue", { foe: "lord", b: held(0, 16), c: held(0, 8, "mounted-serjeant") });
    const { purses, asked } = settle([red, blue], [0, 1], [0, 4]);
    expect([purses, asked]).toEqual([
      [0, 16],
      ["1 b", "0 k", "1 c", "0 s", "0 market", "1 market"],
    ]);
  });

  it("by a captor who did not play", () => {
    const { purses, stillHeld } = settle([PENNILESS, DEBTOR, companyOf("Green", { g: "lord" })], [1, 2], [0, 4, 0]);
    expect([purses, stillHeld]).toEqual([[7, 9, 0], []]);
  });

  it("after all of version 1's questions, in an aftermath that was begun under it", () => {
    expect(settle([PENNILESS, DEBTOR], [0, 1], [0, 4], 1).asked).toEqual(["1 b", "0 market", "1 market", "0 k"]);
  });
});
