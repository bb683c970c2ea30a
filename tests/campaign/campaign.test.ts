import { describe, expect, it } from "vitest";
import { loadWarband } from "../../src/files/input/inputs.ts";
import type { Campaign } from "../../src/games/feudal/campaign/campaign.ts";
import { makeCampaign, parseCampaign } from "../../src/games/feudal/campaign/file.ts";
import { nextFixture, reportOf } from "../../src/games/feudal/campaign/fixtures.ts";
import { settled, withReport } from "../../src/games/feudal/campaign/progress.ts";
import { rosterLines, rosterPage } from "../../src/games/feudal/campaign/sheets.ts";
import { seededRandom } from "../../src/state/random.ts";
import { wonBy } from "../tournament/support.ts";
import { founded, randomReport, SCENARIOS, WARBANDS } from "./support.ts";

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
    ["is version 3", edited((json) => json.version++)],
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

  it("the roster lists a horse that comes with a model's rank", () => {
    const campaign = founded([WARBANDS[0], WARBANDS[1]]);
    const [leader] = rosterLines(campaign.companies[0], campaign);
    expect([leader.rank, leader.gear[0]]).toEqual(["leader", "horse"]);
  });

  it("a name stays text on the roster", () => {
    const page = rosterPage(founded([{ ...WARBANDS[0], name: "<script>x</script>" }, WARBANDS[1]]));
    expect([page.includes("<script>"), page.includes("&lt;script&gt;x")]).toEqual([false, true]);
  });
});
