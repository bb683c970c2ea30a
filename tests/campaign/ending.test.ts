import { describe, expect, it } from "vitest";
import type { Campaign } from "../../src/games/feudal/campaign/campaign.ts";
import { chroniclePage, eventsOf } from "../../src/games/feudal/campaign/chronicle.ts";
import { describeEnd, gamesLeftFor, resultOf, withEnd } from "../../src/games/feudal/campaign/ending.ts";
import { makeCampaign, parseCampaign } from "../../src/games/feudal/campaign/file.ts";
import { nextFixture, setupOf } from "../../src/games/feudal/campaign/fixtures.ts";
import { withReport } from "../../src/games/feudal/campaign/progress.ts";
import { historyFor } from "../../src/games/feudal/campaign/view.ts";
import { seededRandom } from "../../src/state/random.ts";
import { founded, randomReport, WARBANDS } from "./support.ts";

const lone = (name: string) => ({ ...WARBANDS[0], name, points: undefined, figures: WARBANDS[0].figures.slice(0, 1) });
const among = (...names: string[]) => founded(names.map(lone));

/** Games in which nobody is hurt and nothing is bought, each won by the warband named. */
function after(start: Campaign, ...winners: (string | null)[]): Campaign {
  return winners.reduce((campaign, name) => {
    const seat = nextFixture(campaign).seated.findIndex((index) => campaign.companies[index].name === name);
    const sides = setupOf(campaign).warbands.map(({ figures }) => ({
      lootDice: 0,
      bannerLeft: false,
      models: figures.map(() => ({ fate: "unhurt", kills: 0 })),
    }));
    return withReport(campaign, { winner: name === null ? null : seat, sides }, true, () => 0);
  }, start);
}

describe("a campaign's end", () => {
  it("comes after its last round, and the most wins take it", () => {
    const nearly = after(withEnd(among("Red", "Blue"), { rounds: 3 }), "Red", "Blue");
    expect(resultOf(nearly)).toBeUndefined();
    const over = after(nearly, "Blue");
    expect(resultOf(over)).toEqual({ by: "rounds", rounds: 3, winners: ["Blue"] });
    // 5 for the model, 1 for each game, and 1 for each that he led the winners.
    expect(describeEnd(over)).toBe("Blue won the campaign after 3 rounds, with 2 wins in 3 games and Infamy 10.");
  });

  it("is shared by warbands that are level in wins and Infamy", () => {
    const over = after(withEnd(among("Red", "Blue"), { rounds: 2 }), "Red", "Blue");
    expect(resultOf(over)?.winners).toEqual(["Red", "Blue"]);
  });

  it("does not punish a warband for sitting out", () => {
    // B meets C, A meets C, A meets B, and B meets C again: A wins one of two, and B one of three.
    const over = after(withEnd(among("A", "B", "C"), { rounds: 4 }), null, "A", null, "B");
    expect(resultOf(over)?.winners).toEqual(["A"]);
  });

  it("by Infamy waits for the end of the round", () => {
    const reached = after(withEnd(among("A", "B", "C", "D"), { infamy: 7, rounds: 9 }), "A");
    expect(resultOf(reached)).toBeUndefined();
    expect(resultOf(after(reached, null))).toEqual({ by: "infamy", rounds: 1, winners: ["A"] });
  });

  it("stops play until it is put off, and is kept in the file", () => {
    const over = after(withEnd(among("Red", "Blue"), { rounds: 1 }), "Red");
    const reloaded = parseCampaign({ name: "war.json", content: makeCampaign(over) });
    expect(() => after(reloaded, "Red")).toThrow("ended after round 1");
    expect(() => historyFor(reloaded)).toThrow("ended after round 1");
    expect(resultOf(after(withEnd(reloaded, { rounds: 2 }), "Red"))?.rounds).toBe(2);
  });

  it.each([
    [{ rounds: 1 }, "from 2 to 200"],
    [{ rounds: 2.5 }, "whole number"],
    [{ infamy: 9 }, "from 10 to"],
  ])("cannot be %o after two games", (end, fix) => {
    expect(() => withEnd(after(among("Red", "Blue"), "Red", "Red"), end)).toThrow(fix);
  });

  it("leaves no market after a warband's last game", () => {
    const rich = (rounds: number) => {
      const start = withEnd(founded(WARBANDS.slice(0, 2)), { rounds });
      const campaign = { ...start, companies: start.companies.map((company) => ({ ...company, treasury: 50 })) };
      const [{ entries }] = withReport(campaign, randomReport(campaign, seededRandom(1)), true).history;
      return entries.some(({ step }) => step === "market");
    };
    expect([1, 2].map(rich)).toEqual([false, true]);
  });

  it("cannot come before everyone has played", () => {
    expect(() => withEnd(among("A", "B", "C"), { rounds: 1 })).toThrow("from 2");
  });

  it("tells a warband how many games it has after the next", () => {
    const campaign = withEnd(among("A", "B", "C"), { rounds: 4 });
    expect([0, 1, 2].map((company) => gamesLeftFor(campaign, company))).toEqual([2, 2, 2]);
    expect(gamesLeftFor(among("A", "B"), 0)).toBe(Infinity);
  });
});

describe("the chronicle", () => {
  it("tells of each death and each recruit, and of no death that a healer took back", () => {
    const random = seededRandom(5);
    const healer = {
      name: "Healer",
      troop: "healer",
      stats: { ...WARBANDS[0].figures[0].stats, troop: "healer", gear: [], skills: [] },
    };
    const tended = { ...WARBANDS[0], points: undefined, figures: [...WARBANDS[0].figures, healer] };
    let campaign = founded([tended, WARBANDS[1]]);
    for (let game = 0; game < 6; game++) campaign = withReport(campaign, randomReport(campaign, random), true);
    expect(JSON.stringify(campaign.history)).toContain("does not count");
    for (const [index, { members, departed }] of campaign.companies.entries()) {
      const told = campaign.history.flatMap((game) => eventsOf(game, index)).map(({ text }) => text);
      const gone = told.flatMap((text) => /^(.*) is (dead|not paid, and leaves)\.$/.exec(text)?.[1] ?? []);
      expect(gone).toEqual(departed);
      const recruits = told.filter((text) => text.includes(" joins")).length;
      expect([tended, WARBANDS[1]][index].figures.length + recruits - gone.length).toBe(members.length);
    }
  });

  it("names the winner, and a name stays text", () => {
    const page = chroniclePage(after(withEnd(among("<b>Red", "Blue"), { rounds: 1 }), "<b>Red"));
    expect(page).toContain("&lt;b&gt;Red won the campaign after 1 round");
    expect(page).not.toContain("<b>Red");
  });
});
