/**
 * An evolutionary search, for candidates that can be judged only by playing them. Each generation is the best so far
 * and mutations of them. They play on shared seeds, and the worse half drops out at each stage (successive halving).
 */

import { rankedBy } from "../arrays/ranking.ts";
import { THROWS } from "../play/luck.ts";
import type { Random } from "../state/random.ts";
import { type Arena, interleavedGames, type PlayedGame } from "./arena.ts";
import { type EvaluationGame, FitnessTable, type Individual } from "./fitness-table.ts";

export interface SearchProblem<T> {
  readonly starts: readonly T[];
  readonly random: Random;
  /** The standard deviation of one game's fitness. */
  readonly noise: number;
  /** Equal for candidates that would play alike. */
  keyOf(candidate: T): string;
  /** A small random change. It may fail to find a legal one. */
  mutate(candidate: T): T | undefined;
  /** Whether two candidates are too close to be worth keeping both. */
  areAlike(one: T, other: T): boolean;
  /** Taken off its fitness, so that the natural candidate wins where the games cannot tell. */
  handicapOf?(candidate: T): number;
  /** A candidate's nth game. All candidates get the same series. */
  gameFor(candidate: T, game: number): EvaluationGame;
  onGame?(candidate: T, game: PlayedGame<EvaluationGame>): void;
}

const POPULATION_SIZE = 24;
const PARENTS = 4;
const FEWEST_SURVIVORS = 3;
/** For one generation. A mutation may fail, or give a candidate that has been tried. */
const MOST_MUTATIONS = 10 * POPULATION_SIZE;

/** Most mutations do a little harm, so a child's prior is this far below its parent's estimate. */
const MUTATION_PENALTY = 0.015;

/** Searches until a share of the budget has gone. Gives every candidate tried, ranked by lower confidence bound. */
export async function evolve<T>(arena: Arena, until: number, problem: SearchProblem<T>): Promise<T[]> {
  const table = new FitnessTable(problem.keyOf, problem.noise);
  let population = problem.starts.flatMap((candidate) => table.register(candidate) ?? []);
  let played = 0;
  while (!arena.isPast(until)) {
    for (let games = Math.ceil(table.priorGames / 4); ; games *= 2) {
      const first = played;
      played += games;
      const schedule = interleavedGames(
        population,
        (one, game) => ({ ...problem.gameFor(one.candidate, first + game), luckThrows: THROWS.quick }),
        games,
      );
      for (const game of await arena.play(schedule, until)) {
        table.add(game.planned.entry, game, problem.handicapOf?.(game.planned.entry.candidate));
        problem.onGame?.(game.planned.entry.candidate, game);
      }
      if (population.length <= FEWEST_SURVIVORS) break;
      population = rankedBy(population, (one) => table.estimate(one)).slice(0, Math.ceil(population.length / 2));
    }
    population = nextGeneration(table, problem, () => arena.isPast(until));
  }
  return table.ranking().map(({ candidate }) => candidate);
}

/** The best few that differ from each other, and their mutations. */
function nextGeneration<T>(table: FitnessTable<T>, problem: SearchProblem<T>, isOver: () => boolean): Individual<T>[] {
  const { random, areAlike, mutate } = problem;
  const parents = bestDistinct(table.ranking(), (one, other) => areAlike(one.candidate, other.candidate), PARENTS);
  const population = [...parents];
  for (let tries = 0; population.length < POPULATION_SIZE && tries < MOST_MUTATIONS && !isOver(); tries++) {
    // The lesser of two draws favours the better parents.
    const parent = parents[Math.min(random.below(parents.length), random.below(parents.length))];
    const child = mutate(parent.candidate);
    const individual = child && table.register(child, table.estimate(parent) - MUTATION_PENALTY);
    if (individual) population.push(individual);
  }
  return population;
}

/** The first few of a ranking, passing over any that is like one before it. */
export function bestDistinct<T>(ranking: readonly T[], areAlike: (one: T, other: T) => boolean, count: number): T[] {
  const chosen: T[] = [];
  for (const candidate of ranking) {
    if (chosen.length < count && !chosen.some((other) => areAlike(candidate, other))) chosen.push(candidate);
  }
  return chosen;
}

/** Picks by the first test of likeness that leaves enough. Tight constraints may leave few that are far apart. */
export function finalistsAmong<T>(
  ranking: readonly T[],
  tests: readonly ((one: T, other: T) => boolean)[],
  count: number,
): T[] {
  const choices = tests.map((areAlike) => bestDistinct(ranking, areAlike, count));
  return choices.find(({ length }) => length === count) ?? choices[choices.length - 1];
}
