import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Answer, Campaign, Report } from "../../src/campaign/campaign.ts";
import { makeCampaign, parseCampaign } from "../../src/campaign/file.ts";
import { nextFixture, reportOf, setupOf } from "../../src/campaign/fixtures.ts";
import { dealsFor } from "../../src/campaign/market.ts";
import { rosterOf } from "../../src/campaign/members.ts";
import { reckon, settled, startCampaign, withAnswer, withReport } from "../../src/campaign/progress.ts";
import { rosterPage } from "../../src/campaign/sheets.ts";
import { makeSetup, parseSetup } from "../../src/formats/setup.ts";
import { lineOf, STOCK_DATA } from "../../src/rules/feudal/data.ts";
import { muster } from "../../src/rules/feudal/muster.ts";
import { pick, type Random, seededRandom } from "../../src/state/random.ts";
import { forBoth } from "../../src/state/side.ts";
import { loadScenario, loadWarband } from "../../src/tournament/inputs.ts";
import { shippedIds } from "../../src/tournament/shipped.ts";
import { wonBy } from "../tournament/support.ts";

const WARBANDS = shippedIds("warband", "feudal").map((id) => loadWarband(id));
const SCENARIOS = ["the-crossroads", "plunder-the-priory"].map(loadScenario);
const CAMPAIGNS = Number(process.env.CAMPAIGNS ?? 3);

function founded(warbands: typeof WARBANDS, seed = 1, scenarios = SCENARIOS.slice(0, 1)): Campaign {
  const entrants = warbands.map(
    (warband, index) => ({ warband, player: index === 0 ? "person" : "computer" }) as const,
  );
  return startCampaign({ name: "War", seed, level: "easy", data: STOCK_DATA, scenarios, entrants });
}

/** Bloodier and richer than a real game, to reach the rare rules. */
function randomReport(campaign: Campaign, random: Random): Report {
  const fates = setupOf(campaign).warbands.map(({ figures }) =>
    figures.map(({ stats }) => {
      const isHero = lineOf(stats, STOCK_DATA).rank !== "henchman";
      return pick(random, ["unhurt", "out", isHero ? "prisoner" : "unhurt"] as const);
    }),
  );
  const sides = forBoth((side) => {
    const killers = fates[1 - side].flatMap((fate) => (fate === "out" ? random.below(fates[side].length) : []));
    const models = fates[side].map((fate, index) => ({
      fate,
      kills: killers.filter((killer) => killer === index).length,
    }));
    return { lootDice: random.below(8), bannerLeft: random.below(2) === 0, models };
  });
  return { winner: pick(random, [0, 1, null] as const), sides };
}

function randomAnswer(campaign: Campaign, random: Random): Answer {
  const { books, question } = reckon(campaign) ?? {};
  if (!books || !question) throw new Error("nothing is asked");
  if (question.step !== "market" || random.below(3) === 0) return random.below(question.options.length);
  const deals = dealsFor(books.companies[question.company], STOCK_DATA).map(({ deal }) => deal);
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
        const entries = campaign.history.flatMap((chapter) => chapter.entries);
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

describe("fixtures", () => {
  const played = (campaign: Campaign, games: number) =>
    Array.from({ length: games }, (_, game) => nextFixture({ ...campaign, history: Array(game) }));

  it.each([2, 3, 4, 5, 6])("%i warbands each meet every other once before any meet again", (count) => {
    const pairs = played(founded(WARBANDS.slice(0, count)), (count * (count - 1)) / 2).map(({ seated }) =>
      seated.toSorted().join(),
    );
    expect(new Set(pairs).size).toBe(pairs.length);
    expect(pairs.filter((pair) => pair[0] === pair[2])).toEqual([]);
  });

  it("two warbands play each scenario from both seats, unless a list is kept to one", () => {
    const seats = (...ids: string[]) =>
      played(
        founded(
          ids.map((id) => loadWarband(id)),
          1,
          SCENARIOS,
        ),
        4,
      ).map(({ seated }) => seated[0]);
    expect(seats("french-retinue", "routier-company")).toEqual([0, 1, 1, 0]);
    expect(seats("order-knights", "routier-company")).toEqual([0, 1, 1, 1]);
  });

  it("an outcome is read as fates and kills, and a friend's fall earns nothing", () => {
    const campaign = founded([WARBANDS[0], WARBANDS[0]]);
    const first = WARBANDS[0].figures.length;
    const casualties = [
      { figure: first + 2, by: 0 },
      { figure: 1, by: 0 },
      { figure: 2, by: null },
    ];
    const aftermath = {
      lootDice: [2, 0],
      casualties,
      prisoners: [{ figure: first, delivered: false }],
      bannerLeft: [false, true],
      healer: [false, false],
    } as const;
    const { sides } = reportOf(campaign, { ...wonBy(0).outcome, aftermath });
    expect(sides.map(({ models }) => models.slice(0, 3).map(({ fate, kills }) => `${fate} ${kills}`))).toEqual([
      ["unhurt 1", "out 0", "out 0"],
      ["prisoner 0", "unhurt 0", "out 0"],
    ]);
  });
});

describe("the file", () => {
  const start = founded(WARBANDS.slice(0, 2));
  const waiting = withReport(start, randomReport(start, seededRandom(1)));
  const text = makeCampaign(waiting);
  const edited = (change: (json: ReturnType<typeof JSON.parse>) => unknown) => {
    const json = JSON.parse(text);
    change(json);
    return JSON.stringify(json);
  };

  it.each([
    ["cut short", text.slice(0, 500)],
    ["not a campaign", "ruleset: feudal"],
    ["is version 2", edited((json) => json.version++)],
    ["companies.0.treasury", edited((json) => (json.companies[0].treasury = -1))],
    ["no leader", edited((json) => json.companies[0].members.shift())],
    ["does not have", edited((json) => (json.companies[0].members[1].heldBy = { company: 7, ransom: 1 }))],
    ["being settled", edited((json) => json.pending.answers.push(99))],
    ["being settled", edited((json) => json.pending.report.sides[0].models.pop())],
  ])("a damaged one is refused: %s", (cause, content) => {
    expect(() => parseCampaign({ name: "war.json", content })).toThrow(cause);
  });

  it("the computer can take over an aftermath that a person left unfinished", () => {
    expect([waiting.history.length, settled(waiting, true).history.length]).toEqual([0, 1]);
  });

  it("a name stays text on the roster", () => {
    const page = rosterPage(founded([{ ...WARBANDS[0], name: "<script>x</script>" }, WARBANDS[1]]));
    expect([page.includes("<script>"), page.includes("&lt;script&gt;x")]).toEqual([false, true]);
  });
});
