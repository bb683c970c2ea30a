// Whether the finalists of a search are better than what the player has already.

import { rankedBy } from "../arrays/ranking.ts";
import type { Estimate } from "../ratings/elo.ts";
import type { Arena, PlannedGame, PlayedGame, Score } from "./arena.ts";
import { gamesOf, interleavedGames, leadOf, scoreOf } from "./arena.ts";

/** A stretch of games, on seeds of its own, and the share of the budget by which it ends. */
export interface Stage<T, G extends PlannedGame> {
  readonly gameFor: (entry: T, game: number) => G;
  readonly until: number;
}

export interface Scored<G extends PlannedGame> extends Score {
  readonly played: readonly PlayedGame<G>[];
}

export interface Challenger<T, G extends PlannedGame> extends Scored<G> {
  readonly entry: T;
  /** Over the baseline, in the heats and the final together. */
  readonly lead: Estimate;
}

const FEWEST_GAMES = 10;

/**
 * Heats weed out the challengers, and a final scores the rest. The best of several scores flatters, so the order is
 * from the heats and a score from the final. It gives those that were shown to be better, or with `keepsAll` all of them.
 */
export async function playTrial<T, G extends PlannedGame>(
  arena: Arena,
  entries: { readonly baseline: T; readonly challengers: readonly T[]; readonly keepsAll: boolean },
  heats: Stage<T, G>,
  final: Stage<T, G>,
): Promise<{ baseline: Scored<G>; challengers: Challenger<T, G>[] }> {
  const { baseline, challengers, keepsAll } = entries;
  async function play(some: readonly T[], { gameFor, until }: Stage<T, G>): Promise<(entry: T) => Scored<G>> {
    const all = [baseline, ...some];
    const games = await arena.play(interleavedGames(all, gameFor), until, FEWEST_GAMES * all.length);
    return (entry) => {
      const played = gamesOf(games, entry);
      return { ...scoreOf(played), played };
    };
  }
  const inHeats = await play(challengers, heats);
  const qualified = challengers.filter((entry) => keepsAll || inHeats(entry).score > inHeats(baseline).score);
  const inFinal = await play(qualified, final);
  const judged = qualified.map((entry) => ({
    entry,
    ...inFinal(entry),
    lead: pooled([inHeats, inFinal].map((stage) => leadOf(stage(entry), stage(baseline)))),
  }));
  const usual = inFinal(baseline);
  const better = judged.filter(({ lead, score }) => keepsAll || (lead.low > 0 && score > usual.score));
  return { baseline: usual, challengers: rankedBy(better, ({ entry }) => inHeats(entry).score) };
}

/** Independent estimates of one thing, each weighted by its precision. */
export function pooled(estimates: readonly Estimate[]): Estimate {
  let [total, weights] = [0, 0];
  for (const { value, low, high } of estimates) {
    const weight = 4 / Math.max(high - low, 1e-6) ** 2;
    total += weight * value;
    weights += weight;
  }
  const [value, margin] = [total / weights, Math.sqrt(1 / weights)];
  return { value, low: value - margin, high: value + margin };
}
