import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { eloFromCounts } from "../../src/ratings/elo.ts";
import type { GameResult, Participants } from "../../src/results/game-result.ts";
import { reportPage } from "../../src/results/report/page.ts";
import { resultsOf } from "../../src/results/results.ts";
import { asEntrant, samplesOf } from "../../src/results/tally.ts";
import { Totals } from "../../src/results/totals.ts";

const FIGURES = [
  { troop: "jarl", cost: 90 },
  { troop: "bondi", cost: 10 },
  { troop: "bondi", cost: 14 },
];

function totalsOf(games: readonly GameResult[], names = ["a", "b"]): Totals {
  const participants: Participants = {
    entrants: names.map((name) => ({ name, figures: FIGURES })),
    scenarios: [{ name: names[0], firstSeat: names[0] }],
  };
  const totals = new Totals(participants);
  for (const game of games) totals.add(game);
  return totals;
}

const game = (first: number, second: number, result: number, more = {}) => ({
  first,
  second,
  result,
  scenario: 0,
  ...more,
});
const repeat = <T>(times: number, ...items: T[]): T[] => Array(times).fill(items).flat();

describe("results", () => {
  it("follow an entrant from seat to seat, and rank the best first", () => {
    const { standings, scenarios, matchups } = resultsOf(
      totalsOf([
        game(0, 1, 0, { turns: 4 }),
        game(1, 0, 1, { turns: 6 }),
        game(1, 0, 0.5, { turns: 11 }),
        game(0, 1, 1),
      ]),
    );
    expect(standings).toMatchObject([
      { name: "b", games: 4, wins: 2, draws: 1, losses: 1, score: 0.625 },
      { name: "a", score: 0.375, aheadOfNext: undefined },
    ]);
    expect(scenarios).toMatchObject([{ games: 4, draws: 1, firstSeatScore: 0.625, turns: 7 }]);
    expect(matchups).toMatchObject([{ name: "b", opponent: "a", wins: 2, losses: 1 }]);
  });

  it("rate a match by its pairs, as fastchess does", () => {
    const scores = [
      [0, 0],
      [0, 0.5],
      [1, 0],
      [1, 0.5],
      [1, 1],
    ];
    const games = [34, 54, 63, 64, 75]
      .flatMap((count, index) => Array(count).fill(scores[index]))
      .flatMap(([one, other], pair) => [game(0, 1, one, { pair }), game(1, 0, 1 - other, { pair })]);
    const { value, low, high } = eloFromCounts(samplesOf(totalsOf(games).observations(), asEntrant(0)));
    expect([value, (high - low) / 2]).toEqual([expect.closeTo(55.58, 2), expect.closeTo(27.65, 2)]);
  });

  it("give the chance of being ahead from the normal curve", () => {
    // 60 wins in 100 is a log-odds of 0.4055, with a standard error of 1 / sqrt(24): z is 1.986.
    const games = [...repeat(30, game(0, 1, 1), game(1, 0, 0)), ...repeat(20, game(0, 1, 0), game(1, 0, 1))];
    expect(resultsOf(totalsOf(games), false).standings[0].aheadOfNext).toBeCloseTo(0.9765, 4);
  });

  it("credit each kill to its troop, but not a fall or a friend's blow", () => {
    const fallen = [
      [4, 0],
      [5, 0],
      [0, 4],
      [1, null],
      [2, 0],
    ];
    expect(resultsOf(totalsOf([game(0, 1, 1, { fallen })])).troops).toEqual([
      { troop: "bondi", fielded: 4, cost: 12, kills: 1 / 4, costKilled: 90 / 4, survival: 0 },
      { troop: "jarl", fielded: 2, cost: 90, kills: 1, costKilled: 12, survival: 0.5 },
    ]);
  });

  it("warn of groups that never met, and keep their ratings finite", () => {
    const { warnings, standings } = resultsOf(
      totalsOf([game(0, 1, 1), game(1, 0, 0), game(2, 3, 1)], ["a", "b", "c", "d"]),
    );
    expect(warnings).toEqual([expect.stringMatching(/2 disconnected groups.*a and b; c and d/)]);
    for (const { low, high } of standings) expect(high - low).toSatisfy((width) => width > 100 && width < 2000);
    expect(resultsOf(totalsOf([game(0, 1, 1), game(1, 0, 0), game(2, 1, 1)], ["a", "b", "c"])).warnings).toEqual([]);
  });

  it("are the same to the last digit whatever order the games came in", () => {
    const pairs = fc.array(fc.tuple(fc.nat(2), fc.nat(2), fc.nat(2)), { minLength: 1, maxLength: 30 });
    const shuffled = pairs.chain((drawn) => {
      const games = drawn.flatMap(([one, result, again], pair) => [
        game(one, (one + 1) % 3, result / 2, { pair }),
        game((one + 1) % 3, one, again / 2, { pair }),
      ]);
      return fc.tuple(fc.constant(games), fc.shuffledSubarray(games, { minLength: games.length }));
    });
    const results = (games: readonly GameResult[]) => resultsOf(totalsOf(games, ["a", "b", "c"]));
    fc.assert(
      fc.property(shuffled, ([games, others]) => void expect(results(others)).toEqual(results(games))),
      { seed: 1, numRuns: 30 },
    );
  });
});

describe("the report", () => {
  function pageOf(games: readonly GameResult[], names: string[]): string {
    const totals = totalsOf(games, names);
    const about = { title: names[0], games: games.length };
    return reportPage({ about, results: resultsOf(totals), lengths: totals.lengths, samples: [] });
  }

  it("marks the upset in rock, paper, scissors", () => {
    const beats = (pairs: number, one: number, other: number) =>
      repeat(pairs, game(one, other, 1), game(other, one, 0));
    const circle = [...beats(20, 0, 1), ...beats(20, 1, 2), ...beats(10, 2, 0)];
    const upsets = [...pageOf(circle, ["rock", "scissors", "paper"]).matchAll(/upset"[^>]*title="(.*?):/g)];
    expect(upsets.map(([, title]) => title)).toEqual(["rock against paper", "paper against rock"]);
  });

  it("keeps users' text as text, and has only finite numbers", () => {
    const page = pageOf([game(0, 1, 1)], ['<script>"Ulf"&', "b", "unplayed"]);
    expect(page).toContain("&lt;script&gt;&quot;Ulf&quot;&amp;");
    expect(page).not.toMatch(/<script|"Ulf|NaN|Infinity|undefined/);
  });
});
