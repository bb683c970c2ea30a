import { describe, expect, it } from "vitest";
import { fixturesOf, gameCount, gamesOf, type Plan, scheduledGame, seedOf } from "../../src/play/schedule.ts";
import { league, mirrorPlan } from "./support.ts";

const everyGame = (plan: Plan) => Array.from({ length: gameCount(plan) }, (_, game) => game);
const seeds = (plan: Plan) => everyGame(plan).map((game) => seedOf(plan, game));

describe("the schedule", () => {
  it("has every pairing meet in every scenario, with seats swapped", () => {
    const plan = league(1);
    const games = everyGame(plan).map((game) => scheduledGame(plan, game));
    expect(games.map(({ scenario, seated }) => `${scenario}:${seated.join("")}`).join(" ")).toBe(
      "0:01 0:10 0:02 0:20 0:12 0:21 1:01 1:10 1:02 1:20 1:12 1:21",
    );
  });

  it("has only the challengers' games in a gauntlet", () => {
    expect(
      fixturesOf(1, [false, true, false, true])
        .map(({ entrants }) => entrants.join(""))
        .join(" "),
    ).toBe("01 03 12 13 23");
  });

  it("keeps a fixed seat in both games of a pair", () => {
    const plan = mirrorPlan({ seat: 1 });
    expect([0, 1].map((game) => scheduledGame(plan, game).seated.join(""))).toEqual(["10", "10"]);
  });

  it("only grows at its end when there are more games", () => {
    expect(seeds(league(5)).slice(0, 24)).toEqual(seeds(league(2)));
  });

  it("gives a pairing the same games whoever else has entered", () => {
    expect(seeds(league(3))).toEqual(expect.arrayContaining(seeds(league(3, ["a", "c"]))));
  });

  it("never repeats a seed: not in a mirror match, a fixed seat, a league or another run", () => {
    for (const plan of [mirrorPlan({ pairs: 5000 }), mirrorPlan({ seat: 0 }), league(20)]) {
      expect(new Set([...seeds(plan), ...seeds({ ...plan, seed: 2 })]).size).toBe(2 * gameCount(plan));
    }
  });

  it("hands out each game once, beginning with a pair of every fixture", () => {
    const plan = league(100);
    const ids = [...gamesOf(plan, Array(6).fill(100))];
    expect(ids.slice(0, 12)).toEqual(everyGame(league(1)));
    expect(ids.toSorted((one, other) => one - other)).toEqual(everyGame(plan));
  });
});
