import { sort } from "d3-array";
import { adjustedResultIn, type PlannedGame, type PlayedGame } from "./arena.ts";

/** A game of a search. Those against the same enemy, on the same table and in the same seat, share a fixture. */
export interface EvaluationGame extends PlannedGame {
  readonly fixture: number;
}

/** A candidate with its games. */
export interface Individual<T> {
  readonly candidate: T;
  /** Its expected fitness before any game. Left out, the mean of all games. */
  readonly prior?: number;
  readonly games: { readonly fixture: number; readonly fitness: number }[];
}

/** About the standard deviation of one game's fitness, by where it is stopped. */
export const NOISE = { whole: 0.3, clash: 0.12, approach: 0.06 };

/** About the standard deviation of a candidate's true fitness around its prior. */
const PRIOR_DEVIATION = 0.064;

/** Estimates each candidate's fitness: its games' mean, shrunk toward a prior and corrected for how hard its fixtures were. */
export class FitnessTable<T> {
  /** A prior counts for this many games. */
  readonly priorGames: number;
  private readonly noise: number;
  private readonly keyOf: (candidate: T) => string;
  private readonly individuals = new Map<string, Individual<T>>();
  private readonly fixtures = new Map<number, { sum: number; games: number }>();
  private readonly all = { sum: 0, games: 0 };

  constructor(keyOf: (candidate: T) => string, noise: number) {
    this.keyOf = keyOf;
    this.noise = noise;
    this.priorGames = Math.round((noise * noise) / (PRIOR_DEVIATION * PRIOR_DEVIATION));
  }

  /** Gives nothing for a candidate that is already in the table. */
  register(candidate: T, prior?: number): Individual<T> | undefined {
    const key = this.keyOf(candidate);
    if (this.individuals.has(key)) return undefined;
    this.individuals.set(key, { candidate, prior, games: [] });
    return this.individuals.get(key);
  }

  add(individual: Individual<T>, game: PlayedGame<EvaluationGame>, handicap = 0): void {
    const [{ fixture }, fitness] = [game.planned, adjustedResultIn(game) - handicap];
    individual.games.push({ fixture, fitness });
    const fixtureTotal = this.fixtures.get(fixture) ?? { sum: 0, games: 0 };
    this.fixtures.set(fixture, fixtureTotal);
    for (const total of [fixtureTotal, this.all]) {
      total.sum += fitness;
      total.games++;
    }
  }

  estimate({ prior, games }: Individual<T>): number {
    const overallMean = this.all.sum / Math.max(this.all.games, 1);
    let sum = this.priorGames * (prior ?? overallMean);
    for (const { fixture, fitness } of games) {
      const fixtureTotal = this.fixtures.get(fixture) ?? this.all;
      sum += fitness - (fixtureTotal.sum - fixtureTotal.games * overallMean) / (fixtureTotal.games + this.priorGames);
    }
    return sum / (games.length + this.priorGames);
  }

  /** A good estimate from few games may be luck, so each is marked down by its standard error. */
  ranking(): Individual<T>[] {
    const standardError = ({ games }: Individual<T>): number => this.noise / Math.sqrt(games.length + this.priorGames);
    return sort(this.individuals.values(), (one) => standardError(one) - this.estimate(one));
  }
}
