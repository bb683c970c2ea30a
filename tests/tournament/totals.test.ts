import { describe, expect, it } from "vitest";
import type { Side } from "../../src/state/side.ts";
import type { Ending } from "../../src/tournament/job.ts";
import { Scoresheet } from "../../src/tournament/scoresheet.ts";
import { entrantTally, firstSeatScore, matchElo, observationsOf, standingsOf } from "../../src/tournament/totals.ts";
import { mirrorPlan, wonBy } from "./support.ts";

function sheetOf(endings: readonly Ending[], order = endings.map((_, game) => game)): Scoresheet {
  const sheet = new Scoresheet(endings.length);
  for (const game of order) sheet.add(game, endings[game]);
  return sheet;
}

const observed = (endings: readonly Ending[], plan = mirrorPlan()) => observationsOf(plan, sheetOf(endings));

describe("totals", () => {
  const endings = [wonBy(0), wonBy(1), wonBy(0), wonBy(0), wonBy(null), { fault: "broken" }];

  it("follow an entrant from seat to seat, and leave out faults", () => {
    expect(entrantTally(observed(endings), 0)).toEqual({ games: 5, wins: 3, draws: 1, losses: 1, score: 0.7 });
    expect(firstSeatScore(observed(endings), 0)).toBe(0.7);
    expect(matchElo(observed(endings)).value).toBeCloseTo(400 * Math.log10(7 / 3), 6);
  });

  it("follow an entrant that keeps the second seat", () => {
    expect(entrantTally(observed(endings, mirrorPlan({ seat: 1 })), 0)).toMatchObject({ wins: 1, losses: 3 });
  });

  it("rate a match by its pairs, as fastchess does", () => {
    const winners: (Side | null)[][] = [
      [1, 0],
      [1, null],
      [0, 0],
      [0, null],
      [0, 1],
    ];
    const pairs = [34, 54, 63, 64, 75].flatMap((count, index) => Array(count).fill(winners[index]).flat());
    const { value, low, high } = matchElo(observed(pairs.map((winner) => wonBy(winner))));
    expect([value, (high - low) / 2]).toEqual([expect.closeTo(55.58, 2), expect.closeTo(27.65, 2)]);
  });

  it("rank the best first", () => {
    const standings = standingsOf(mirrorPlan(), observed([wonBy(1), wonBy(0)]));
    expect(standings.map(({ name, wins }) => [name[0], wins])).toEqual([
      ["B", 2],
      ["A", 0],
    ]);
  });
});

describe("the signature", () => {
  const endings = [wonBy(0), wonBy(1), wonBy(null)];
  const signature = sheetOf(endings).signature();

  it("does not depend on the order in which games came in", () => {
    expect(sheetOf(endings, [2, 0, 1, 0]).signature()).toBe(signature);
  });

  it("depends on which game had which result, and on final positions", () => {
    expect(sheetOf(endings.toReversed()).signature()).not.toBe(signature);
    expect(sheetOf(endings.with(1, wonBy(1, 77))).signature()).not.toBe(signature);
  });
});
