import { describe, expect, it } from "vitest";
import { parseScenario } from "../../src/formats/scenario.ts";
import { checkSetup } from "../../src/formats/setup.ts";
import { AftermathDraft } from "../../src/games/feudal/campaign/aftermath-draft.ts";
import { computerManager } from "../../src/games/feudal/campaign/manager/manager.ts";
import { dealOutcome } from "../../src/games/feudal/campaign/market.ts";
import { rosterOf } from "../../src/games/feudal/campaign/members.ts";
import { STOCK_DATA } from "../../src/games/feudal/rules/data.ts";
import { seededRandom } from "../../src/state/random.ts";
import { companyOf } from "../feudal/aftermath-stage.ts";
import { founded, SCENARIOS, WARBANDS } from "./support.ts";

const [YES, NO] = [0, 1];
const lord = "lord lance sword shield heavy-armour";
const men = (count: number, model: string) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`${model} ${index}`, `${model} mace shield light-armour`]),
  );
const full = {
  lord,
  ...men(1, "knight"),
  ...men(2, "mounted-serjeant"),
  ...men(5, "serjeant"),
  ...men(6, "man-at-arms"),
};

/** The computer's answer after the first game of a campaign, which has `left` more. */
function answer(company, choice, { left = 10, rulesVersion = 4, ...changes } = {}) {
  const start = founded(WARBANDS.slice(0, 2));
  const companies = start.companies.with(0, company);
  const campaign = { ...start, companies, end: { rounds: left + 1 }, ...changes };
  const draft = new AftermathDraft(campaign.data, companies, seededRandom(1), rulesVersion);
  return computerManager({ company: 0, choice }, draft, campaign);
}

/** The warband when it has done at market. */
function shopped(company, options = {}) {
  const deal = answer(company, { kind: "market" }, options);
  if (deal === 0) return company;
  const { company: after, price } = dealOutcome(company, deal, options.data ?? STOCK_DATA);
  return shopped({ ...after, treasury: after.treasury - price }, options);
}

const troopsOf = ({ members }) => members.map(({ stats }) => stats.troop);

describe("the computer at market", () => {
  it("hands out what is in the stores to whoever it helps most", () => {
    const { members } = shopped(companyOf("Red", { lord: "lord sword", serf: "serf", knight: "knight" }, 0, ["sword"]));
    expect(members.map(({ stats }) => stats.gear.includes("sword"))).toEqual([true, false, true]);
  });

  it("passes a weapon from a man who can do little with it to one who can do more", () => {
    const { members, stores } = shopped(companyOf("Red", { lord: "lord sword", serf: "serf sword", knight: "knight" }));
    expect([members.map(({ stats }) => stats.gear.includes("sword")), stores]).toEqual([[true, false, true], []]);
  });

  it("leaves a weapon where it is between two men who are alike", () => {
    const company = companyOf("Red", { lord: "lord mace shield", one: "serf mace", other: "serf" });
    expect(shopped(company).members.map(({ stats }) => stats.gear.includes("mace"))).toEqual([true, true, false]);
  });

  it("keeps back a ransom that it owes", () => {
    const owing = companyOf("Red", { lord: [lord, { heldBy: { company: 1, ransom: 12 } }] }, 12);
    expect(shopped(owing).treasury).toBe(12);
  });

  it("takes on a healer with games to come, but not for the last", () => {
    const company = companyOf("Red", full, 24);
    expect(troopsOf(shopped(company))).toContain("healer");
    expect(troopsOf(shopped(company, { left: 1 }))).not.toContain("healer");
  });

  it("wants no healer under house rules in which nobody dies", () => {
    const campaign = { ...STOCK_DATA.campaign, henchmanInjuries: { 6: "recovers" }, heroInjuries: { 66: "recovers" } };
    expect(troopsOf(shopped(companyOf("Red", full, 60), { data: { ...STOCK_DATA, campaign } }))).not.toContain(
      "healer",
    );
  });

  it("hires no more than a small zone holds", () => {
    const content = "ruleset: feudal\nseats: [{ edge: south, zone: { rectangle: [20, 0, 5, 2] } }, { edge: north }]";
    const scenario = parseScenario({ name: "gate.yaml", content });
    const company = shopped(companyOf("Red", { lord }, 200), { scenarios: [scenario] });
    expect(company.members.length).toBeGreaterThan(2);
    checkSetup({ scenario, warbands: [rosterOf(company), rosterOf(company)], data: STOCK_DATA });
  });

  it("hires no more than every scenario allows", () => {
    const scenarios = [SCENARIOS[0], { ...SCENARIOS[1], maxFigures: 4 }];
    const troops = troopsOf(shopped(companyOf("Red", { lord }, 300), { scenarios }));
    // She lets a warband have one more.
    expect(troops.filter((troop) => troop !== "camp-follower")).toHaveLength(4);
  });
});

describe("the computer after a game", () => {
  const prisoner = companyOf("Red", { lord, k: ["knight sword shield", { heldBy: { company: 1, ransom: 9 } }] }, 20);

  it("ransoms a knight only if he has a game left to fight", () => {
    const choice = { kind: "ransom", member: prisoner.members[1], price: 9 };
    expect([3, 0].map((left) => answer(prisoner, choice, { left }))).toEqual([YES, NO]);
  });

  it("pays a healer who has many to tend, and lets go a minstrel who costs more than he brings", () => {
    const company = companyOf("Red", { healer: "healer", minstrel: "minstrel", ...full }, 20);
    const answers = [6, 8].map((price, index) =>
      answer(company, { kind: "retainer", member: company.members[index], price }),
    );
    expect(answers).toEqual([YES, NO]);
  });

  it("improves a bowman's Shooting, and a swordsman's Fighting", () => {
    const company = companyOf("Red", { lord, bowman: "bowman bow" });
    const stats = ["shooting", "fighting"];
    expect(company.members.map((member) => stats[answer(company, { kind: "stat", member, stats })])).toEqual([
      "fighting",
      "shooting",
    ]);
  });

  it("chooses as version 0.1.0 did in an aftermath that it saved", () => {
    const company = companyOf("Red", { lord: "lord axe" });
    const choice = { kind: "skill", member: company.members[0], skills: ["vicious", "sword-master"] };
    expect([1, 4].map((rulesVersion) => answer(company, choice, { rulesVersion }))).toEqual([1, 0]);
  });
});
