import type { Observation, RatedGame } from "../ratings/bradley-terry.ts";
import type { Counts } from "../ratings/elo.ts";

export interface Tally {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** From 0 to 1, with a draw as half a win. NaN with no games. */
  readonly score: number;
}

/** Whose results are wanted: 1, 0.5 or 0 in a game, or nothing if they did not play in it. */
export type Viewpoint = (game: RatedGame) => number | undefined;

export function asEntrant(entrant: number): Viewpoint {
  return ({ first, second, result }) => (entrant === first ? result : entrant === second ? 1 - result : undefined);
}

export function asFirstSeat(scenario: number): Viewpoint {
  return (game) => (game.scenario === scenario ? game.result : undefined);
}

export function tally(observations: readonly Observation[], viewpoint: Viewpoint): Tally {
  const counts = [0, 0, 0];
  for (const { games, times } of observations) {
    for (const result of games.map(viewpoint)) if (result !== undefined) counts[2 * result] += times;
  }
  const [losses, draws, wins] = counts;
  const games = losses + draws + wins;
  return { games, wins, draws, losses, score: (wins + draws / 2) / games };
}

/** The samples behind a score: pairs, or single games if any game lacks its partner. */
export function samplesOf(observations: readonly Observation[], viewpoint: Viewpoint): Counts {
  const own = observations.filter(({ games }) => viewpoint(games[0]) !== undefined);
  if (own.some(({ games }) => games.length === 1)) {
    const { losses, draws, wins } = tally(own, viewpoint);
    return [losses, draws, wins];
  }
  const pairs: [number, number, number, number, number] = [0, 0, 0, 0, 0];
  for (const { games, times } of own) {
    pairs[games.reduce((halves, game) => halves + 2 * (viewpoint(game) ?? 0), 0)] += times;
  }
  return pairs;
}
