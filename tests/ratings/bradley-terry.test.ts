import { describe, expect, it } from "vitest";
import { type Observation, rate } from "../../src/ratings/bradley-terry.ts";
import { ratingsOf } from "../../src/results/results.ts";
import { Totals } from "../../src/results/totals.ts";
import { type Random, seededRandom } from "../../src/state/random.ts";
import { SEASON } from "./season.ts";

const ELO = 173.718;

// The expected figures are those of R's BradleyTerry2, measured from Baltimore, the last team.
const BALTIMORE = 6;

function season(scenario?: number): Observation[] {
  return SEASON.map(({ times, ...game }) => ({ games: [{ ...game, scenario }], times }));
}

/** Entrant 0's results in the first seat and then in the second. */
function pair(asFirst: number, asSecond: number, times: number, one = 0, other = 1): Observation {
  return {
    games: [
      { first: one, second: other, result: asFirst, scenario: 0 },
      { first: other, second: one, result: 1 - asSecond, scenario: 0 },
    ],
    times,
  };
}

const DUEL = { entrants: 2, scenarios: 1, prior: true };
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 3));

describe("Bradley-Terry ratings", () => {
  it("match the baseball season's abilities and standard errors", () => {
    const { entrants, errorOfGap } = rate(season(), { entrants: 7, scenarios: 0, prior: false });
    expect(entrants.map(({ value }) => (value - entrants[BALTIMORE].value) / ELO)).toEqual(
      near([1.5814, 1.4364, 1.2945, 1.2476, 1.1077, 0.6839, 0]),
    );
    expect(entrants.map((_, team) => errorOfGap(team, BALTIMORE) / ELO)).toEqual(
      near([0.3433, 0.3396, 0.3367, 0.3359, 0.3339, 0.3319, 0]),
    );
  });

  it("match the season's home advantage", () => {
    const { entrants, seatAdvantages } = rate(season(0), { entrants: 7, scenarios: 1, prior: false });
    expect(entrants.map(({ value }) => (value - entrants[BALTIMORE].value) / ELO)).toEqual(
      near([1.6196, 1.4754, 1.3271, 1.2813, 1.1438, 0.7047, 0]),
    );
    expect(seatAdvantages[0].value / ELO).toBeCloseTo(0.3023, 3);
  });

  it.each([true, false])("average zero with prior %s", (prior) => {
    const { entrants } = rate(season(0), { entrants: 7, scenarios: 1, prior });
    expect(entrants.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(0, 6);
  });

  it("count a draw as half a win, so 75% is 191 Elo", () => {
    const { entrants } = rate([pair(1, 1, 50), pair(0.5, 0.5, 50)], { ...DUEL, prior: false });
    expect(entrants[0].value - entrants[1].value).toBeCloseTo(400 * Math.log10(3), 4);
  });

  it.each([
    ["no games", []],
    ["all wins", [pair(1, 1, 5000)]],
    ["all draws", [pair(0.5, 0.5, 5000)]],
    ["a seat that always wins", [pair(1, 0, 5000)]],
  ])("are finite, with room for doubt, after %s", (_, observations) => {
    for (const { value, low, high } of rate(observations, DUEL).entrants) {
      expect([value, low, high].every(Number.isFinite)).toBe(true);
      expect(high - low).toBeGreaterThan(0.01);
    }
  });

  it("learn no more from a pair whose games always agree than from one game", () => {
    const { errorOfGap } = rate([pair(1, 1, 5000), pair(0, 0, 5000)], DUEL);
    expect(errorOfGap(0, 1) / ELO).toBeCloseTo(2 / Math.sqrt(10_000), 4);
  });

  it.each([
    ["favours one entrant in both games", false],
    ["favours one seat in both games", true],
  ])("hold the truth about 19 times in 20 when luck %s", (_, luckFollowsSeat) => {
    const random = seededRandom(7);
    const truth = [120, 20, -40, -100];
    const runs = 1000;
    const field = { entrants: truth.map(() => ({ name: "" })), scenarios: [{ name: "", firstSeat: "" }] };
    let held = 0;
    for (let run = 0; run < runs; run++) {
      const totals = new Totals(field);
      for (const [pair, { games }] of simulate(truth, luckFollowsSeat, random).entries()) {
        for (const game of games) totals.add({ ...game, pair });
      }
      const { entrants } = ratingsOf(field, totals.observations());
      held += entrants.filter(({ low, high }, entrant) => low <= truth[entrant] && truth[entrant] <= high).length;
    }
    expect(held / runs / truth.length).toBeGreaterThan(0.93);
    expect(held / runs / truth.length).toBeLessThan(0.97);
  });
});

/** A round robin with a seat worth 50 Elo and 10% draws, in which half of the pairs share their luck. */
function simulate(truth: number[], luckFollowsSeat: boolean, random: Random): Observation[] {
  const uniform = () => random.below(1_000_000) / 1_000_000;
  const result = (lead: number, luck: number) => {
    const expected = 1 / (1 + 10 ** (-lead / 400));
    return Math.abs(luck - expected) < 0.05 ? 0.5 : Number(luck < expected);
  };
  return truth.flatMap((ours, one) =>
    truth.slice(0, one).flatMap((theirs, other) =>
      Array.from({ length: 25 }, () => {
        const luck = uniform();
        const shared = luckFollowsSeat ? 1 - luck : luck;
        const again = uniform() < 0.5 ? shared : uniform();
        return pair(result(ours - theirs + 50, luck), result(ours - theirs - 50, again), 1, one, other);
      }),
    ),
  );
}
