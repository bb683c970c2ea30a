import { type Observation, type RatedGame, rate } from "../ratings/bradley-terry.ts";
import { type Elo, eloFromCounts } from "../ratings/elo.ts";
import { type Plan, slotOf } from "./schedule.ts";
import type { Scoresheet } from "./scoresheet.ts";

export interface Tally {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** From 0 to 1, with a draw as half a win. */
  readonly score: number;
}

export interface Standing extends Tally {
  readonly name: string;
  readonly warband: string;
  readonly agent: string;
  readonly elo: number;
  /** The ends of the 95% interval. */
  readonly low: number;
  readonly high: number;
}

/** The pairs played, grouped by how they came out. A game whose partner is missing stands alone. */
export function observationsOf(plan: Plan, sheet: Scoresheet): Observation[] {
  const groups = new Map<string, { games: RatedGame[]; times: number }>();
  for (let opener = 0; opener < sheet.size; opener += 2) {
    const games = [opener, opener + 1].flatMap((game) => {
      const result = sheet.result(game);
      if (result === undefined) return [];
      const { scenario, seated } = slotOf(plan, game);
      return [{ first: seated[0], second: seated[1], result, scenario }];
    });
    if (games.length === 0) continue;
    const key = JSON.stringify(games);
    const group = groups.get(key) ?? { games, times: 0 };
    group.times++;
    groups.set(key, group);
  }
  return [...groups.values()];
}

function resultOf(entrant: number, { first, second, result }: RatedGame): number | undefined {
  if (entrant === first) return result;
  return entrant === second ? 1 - result : undefined;
}

function tally(observations: readonly Observation[], resultIn: (game: RatedGame) => number | undefined): Tally {
  const counts = [0, 0, 0];
  for (const { games, times } of observations) {
    for (const result of games.map(resultIn)) if (result !== undefined) counts[2 * result] += times;
  }
  const [losses, draws, wins] = counts;
  const games = losses + draws + wins;
  return { games, wins, draws, losses, score: games === 0 ? 0.5 : (wins + draws / 2) / games };
}

export function entrantTally(observations: readonly Observation[], entrant: number): Tally {
  return tally(observations, (game) => resultOf(entrant, game));
}

export function firstSeatScore(observations: readonly Observation[], scenario: number): number {
  return tally(observations, (game) => (game.scenario === scenario ? game.result : undefined)).score;
}

/** The first entrant's lead in a match: from pairs, or game by game if a fault or a stop has broken one. */
export function matchElo(observations: readonly Observation[]): Elo {
  if (observations.some(({ games }) => games.length === 1)) {
    const { losses, draws, wins } = entrantTally(observations, 0);
    return eloFromCounts([losses, draws, wins]);
  }
  const pairs: [number, number, number, number, number] = [0, 0, 0, 0, 0];
  for (const { games, times } of observations) {
    pairs[games.reduce((halves, game) => halves + 2 * (resultOf(0, game) ?? 0), 0)] += times;
  }
  return eloFromCounts(pairs);
}

/** The entrants, best first. */
export function standingsOf(plan: Plan, observations: readonly Observation[]): Standing[] {
  const model = { entrants: plan.entrants.length, scenarios: plan.scenarios.length, prior: true };
  const ratings = rate(observations, model).entrants;
  return plan.entrants
    .map(({ name, warband, agent }, entrant) => {
      const { value, low, high } = ratings[entrant];
      const tallied = entrantTally(observations, entrant);
      return { name, warband: warband.name, agent: agent.label, ...tallied, elo: value, low, high };
    })
    .sort((one, other) => other.elo - one.elo);
}
