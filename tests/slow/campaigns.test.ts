import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { makeSetup, parseSetup } from "../../src/formats/setup.ts";
import type { Answer, Campaign } from "../../src/games/feudal/campaign/campaign.ts";
import { makeCampaign, parseCampaign } from "../../src/games/feudal/campaign/file.ts";
import { setupOf } from "../../src/games/feudal/campaign/fixtures.ts";
import { dealsFor } from "../../src/games/feudal/campaign/market.ts";
import { rosterOf } from "../../src/games/feudal/campaign/members.ts";
import { runAftermath, withAnswer, withReport } from "../../src/games/feudal/campaign/progress.ts";
import { STOCK_DATA } from "../../src/games/feudal/rules/data.ts";
import { muster } from "../../src/games/feudal/rules/muster.ts";
import { pick, type Random, seededRandom } from "../../src/state/random.ts";
import { founded, randomReport, WARBANDS } from "../campaign/support.ts";

const CAMPAIGNS = Number(process.env.CAMPAIGNS ?? 3);

function randomAnswer(campaign: Campaign, random: Random): Answer {
  const { draft, question } = runAftermath(campaign) ?? {};
  if (!draft || !question) throw new Error("nothing is asked");
  if (question.step !== "market" || random.below(3) === 0) return random.below(question.options.length);
  const deals = dealsFor(draft.companies[question.company], STOCK_DATA).map(({ deal }) => deal);
  const hires = deals.filter(({ type }) => type === "hire");
  return pick<Answer>(random, [...deals, ...Array(10).fill(hires).flat(), 0]);
}

const reloaded = (campaign: Campaign) => parseCampaign({ name: "war.json", content: makeCampaign(campaign) });
const money = ({ companies }: Campaign) => companies.map(({ treasury }) => treasury);

describe("over ten games", () => {
  it("money is accounted for, rosters stay legal, and saving and loading at any step changes nothing", () => {
    const warbands = fc.array(fc.constantFrom(...WARBANDS), { minLength: 2, maxLength: 3 });
    fc.assert(
      fc.property(warbands, fc.nat(), (entrants, seed) => {
        const random = seededRandom(seed);
        const start = founded(entrants, seed);
        // `twin` is saved and loaded before every step, and `campaign` never.
        let [campaign, twin] = [start, start];
        while (campaign.history.length < 10) {
          const before = campaign;
          const move = campaign.pending ? randomAnswer(campaign, random) : undefined;
          const report = campaign.pending?.report ?? randomReport(campaign, random);
          const step = (from: Campaign) => (move === undefined ? withReport(from, report) : withAnswer(from, move));
          [campaign, twin] = [step(campaign), step(reloaded(twin))];
          expect([twin.companies, twin.pending]).toEqual([campaign.companies, campaign.pending]);
          if (campaign.pending) expect(campaign.companies).toBe(before.companies);
          for (const company of campaign.companies) expect(muster.breaches(rosterOf(company), STOCK_DATA)).toEqual([]);
          expect(Math.min(...money(campaign))).toBeGreaterThanOrEqual(0);
        }
        expect(twin).toEqual(campaign);
        expect(makeCampaign(twin)).toBe(makeCampaign(campaign));
        const entries = campaign.history.flatMap((settledGame) => settledGame.entries);
        const sum = (some: typeof entries) => some.reduce((total, { pounds = 0 }) => total + pounds, 0);
        expect(money(campaign)).toEqual(
          money(start).map((pounds, index) => pounds + sum(entries.filter(({ company }) => company === index))),
        );
        // Money comes only from dice and from ransoms, which one warband pays to another.
        const ransoms = entries.filter(({ text, pounds }) => pounds !== undefined && /ransom/.test(text));
        expect(sum(ransoms)).toBe(0);
        for (const { pounds = 0, dice = [] } of entries.filter(
          (entry) => (entry.pounds ?? 0) > 0 && !ransoms.includes(entry),
        )) {
          expect(pounds).toBe(dice.reduce((total, die) => total + die, 0));
        }
        // The veterans can be played, and put in a record.
        const setup = setupOf(campaign);
        expect(parseSetup(makeSetup(setup), "record").warbands).toEqual(setup.warbands);
      }),
      { numRuns: CAMPAIGNS, seed: 9, endOnFailure: true },
    );
  }, 600_000);
});
