/**
 * An evolutionary search, for candidates that can be judged only by playing them. Each generation is the best so far
 * and mutations of them. They play on shared seeds, and the worse half drops out at each stage (successive halving).
 */
import { rankedBy } from "../rules/ranking.ts";
import type { Random } from "../state/random.ts";
import { type Arena, inTurn, type PlayedGame } from "./arena.ts";
import { type EvaluationGame, FitnessTable } from "./fitness-table.ts";

export interface Contest<T> {
  readonly starts: readonly T[];
  readonly random: Random;
  /** The standard deviation of one game's merit. */
  readonly noise: number;
  /** Equal for entries that would play alike. */
  keyOf(entry: T): string;
  /** A small random change. It may fail to find a legal one. */
  vary(entry: T): T | undefined;
  /** Whether two entries are too close to be worth keeping both. */
  areAlike(one: T, other: T): boolean;
  /** An entry's nth game. All entries get the same series. */
  boutOf(entry: T, game: number): EvaluationGame;
  onGame?(entry: T, game: PlayedGame<EvaluationGame>): void;
}

const GENERATION = 24;
const PARENTS = 4;
const LAST_STANDING = 3;
const TRIES = 10;

/** Most mutations do a little harm, so a child's prior is this far below its parent's estimate. */
const USUAL_HARM = 0.015;

/** Searches until a share of the budget has gone. It gives every entry that it tried, ranked by lower confidence bound. */
export async function evolve<T>(arena: Arena, contest: Contest<T>, until: number): Promise<T[]> {
  const book = new FitnessTable(contest.keyOf, contest.noise);
  let field = contest.starts.flatMap((entry) => book.admit(entry) ?? []);
  let played = 0;
  while (!arena.isPast(until)) {
    for (let games = Math.ceil(book.priorGames / 4); ; games *= 2) {
      const first = played;
      played += games;
      const bouts = inTurn(field, ({ entry }, game) => contest.boutOf(entry, first + game), games);
      for (const game of await arena.play(bouts, until)) {
        book.add(game.bout.entry, game);
        contest.onGame?.(game.bout.entry.entry, game);
      }
      if (field.length <= LAST_STANDING) break;
      field = rankedBy(field, (contender) => book.estimate(contender)).slice(0, Math.ceil(field.length / 2));
    }
    const parents = unlike(book.ranking(), (one, other) => contest.areAlike(one.entry, other.entry), PARENTS);
    field = [...parents];
    for (let tries = 0; field.length < GENERATION && tries < TRIES * GENERATION && !arena.isPast(until); tries++) {
      // The lesser of two draws favours the better parents.
      const parent = parents[Math.min(contest.random.below(parents.length), contest.random.below(parents.length))];
      const child = contest.vary(parent.entry);
      const contender = child && book.admit(child, book.estimate(parent) - USUAL_HARM);
      if (contender) field.push(contender);
    }
  }
  return book.ranking().map(({ entry }) => entry);
}

/** The first few of a ranking, passing over any that is like one before it. */
export function unlike<T>(ranking: readonly T[], areAlike: (one: T, other: T) => boolean, count: number): T[] {
  const chosen: T[] = [];
  for (const entry of ranking) {
    if (chosen.length < count && !chosen.some((other) => areAlike(entry, other))) chosen.push(entry);
  }
  return chosen;
}

/** Picks by the first test of likeness that leaves enough. Tight constraints may leave few that are far apart. */
export function finalistsAmong<T>(
  ranking: readonly T[],
  tests: readonly ((one: T, other: T) => boolean)[],
  count: number,
): T[] {
  const choices = tests.map((areAlike) => unlike(ranking, areAlike, count));
  return choices.find(({ length }) => length === count) ?? choices[choices.length - 1];
}
