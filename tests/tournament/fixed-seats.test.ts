import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { PlayGames } from "../../src/play/job.ts";
import { fixturesOf, gameCount, type Plan, setupOf } from "../../src/play/schedule.ts";
import { resultsOf } from "../../src/results/results.ts";
import { readLog } from "../../src/tournament/log/reader.ts";
import { planMatch } from "../../src/tournament/match.ts";
import { runPlan } from "../../src/tournament/run.ts";
import { refusal } from "../formats/typed.ts";
import { scratchFolder, wonBy } from "./support.ts";

function priory(warbands: string[], seat?: string): Plan {
  return planMatch({ scenario: "plunder-the-priory", warbands, seat, agents: ["idle"] }, 4).plan;
}

function protectors(plan: Plan): string[] {
  const seat = plan.scenarios[0].seats.findIndex(({ role }) => role === "protectors");
  return Array.from({ length: gameCount(plan) }, (_, game) => setupOf(plan, game).warbands[seat].name);
}

const AFTERMATH = {
  lootDice: [2, 0],
  casualties: [{ figure: 3, by: null }],
  prisoners: [{ figure: 1, delivered: true }],
  bannerLeft: [false, true],
  healer: [true, false],
} as const;

const firstSeatWins: PlayGames = async function* (jobs) {
  const won = wonBy(0);
  for (const { id } of jobs) yield [{ id, ending: { ...won, outcome: { ...won.outcome, aftermath: AFTERMATH } } }];
};

describe("a seat that is kept for a list", () => {
  it("goes to the one warband of that list in every game, whichever is named first", () => {
    const warbands = ["order-knights", "french-retinue"];
    for (const named of [warbands, warbands.toReversed()]) {
      expect(protectors(priory(named))).toEqual(new Array(4).fill("Order knights"));
    }
  });

  it("is taken in turns when both are of it, or neither", () => {
    expect(new Set(protectors(priory(["order-knights", "order-garrison"]))).size).toBe(2);
    expect(new Set(protectors(priory(["english-archers", "french-retinue"]))).size).toBe(2);
  });

  it("refuses a --seat that contradicts it", () => {
    const warbands = ["order-knights", "french-retinue"];
    expect(refusal(() => priory(warbands, "raiders")).message).toContain('Order knights must take "protectors"');
    expect(priory(warbands, "protectors")).toEqual(priory(warbands));
  });

  it("is fixed pairing by pairing in a round robin, which is still rated", async () => {
    const [one, two] = [priory(["english-archers", "french-retinue"]), priory(["order-knights"])];
    const plan = {
      ...one,
      entrants: [...one.entrants, two.entrants[0]],
      fixtures: fixturesOf(1, [true, true, true]),
      pairs: 10,
    };
    expect(protectors(plan).filter((name) => name === "Order knights")).toHaveLength(40);
    const { scenarios, standings } = resultsOf((await runPlan(plan, firstSeatWins)).totals);
    expect(scenarios[0].firstSeatScore).toBe(1);
    expect(standings.flatMap(({ elo, low, high }) => [elo, low, high]).every(Number.isFinite)).toBe(true);
    const [english, french] = ["English archers", "French retinue"].map((name) =>
      standings.find(({ warband }) => warband === name),
    );
    expect(english?.elo).toBeCloseTo(french?.elo ?? Number.NaN, 3);
  });
});

it("the result log keeps a game's aftermath", async () => {
  const [plan, out] = [priory(["french-retinue"]), scratchFolder()];
  await runPlan(plan, firstSeatWins, { out });
  const games: unknown[] = [];
  readLog(join(out, "games.jsonl"), (game) => games.push(game));
  expect(games[0]).toMatchObject({ ending: { outcome: { aftermath: AFTERMATH } } });
});
