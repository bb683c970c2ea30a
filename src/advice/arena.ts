import { sum } from "d3-array";
import type { Finished, Job, JobResult, PlayGames } from "../play/job.ts";
import type { Estimate } from "../ratings/elo.ts";
import { scoreFromStrata, stratumOf } from "../ratings/moments.ts";
import { wilsonInterval } from "../ratings/verdict.ts";
import { fittedToSeats } from "../refitting/seat-points.ts";
import { resultFor } from "../state/outcome.ts";
import type { Side } from "../state/side.ts";
import { percent } from "../text/numbers.ts";

export type Budget = { readonly seconds: number } | { readonly games: number };

export interface RunContext {
  readonly playGames: PlayGames;
  readonly budget: Budget;
  /** In milliseconds. */
  readonly now: () => number;
  /** Ends the search early. Its best so far is still scored, on a few games. */
  readonly signal?: { readonly aborted: boolean };
  /** Told what share of the budget has gone, and how many games have been played. */
  readonly onProgress?: (share: number, games: number) => void;
}

/** A game to play, and the side that is being scored. */
export interface PlannedGame
  extends Pick<Job, "setup" | "agents" | "seed" | "luckThrows" | "adjudicatedAt" | "placesUntil"> {
  readonly side: Side;
}

export interface PlayedGame<B extends PlannedGame = PlannedGame> extends Finished {
  readonly planned: B;
}

/** A score from 0 to 1, with a draw as half a win, and its 95% interval. Any luck is taken out. With no games it is NaN. */
export interface Score {
  readonly score: number;
  readonly low: number;
  readonly high: number;
  readonly games: number;
}

const MOST_FAULTS_KEPT = 10;
/** Once the time is up, only one in so many of the fewest games is still played, so that there is something to report. */
const FEW_GAMES_SHARE = 20;

/** Plays the games of a search, and keeps count of its budget. */
export class Arena {
  games = 0;
  faults = 0;
  /** The first few games that hit a fault. */
  readonly faulted: JobResult[] = [];
  private readonly runContext: RunContext;
  private readonly start: number;
  private issued = 0;

  constructor(runContext: RunContext) {
    this.runContext = runContext;
    this.start = runContext.now();
  }

  get seconds(): number {
    return (this.runContext.now() - this.start) / 1000;
  }

  get countsGames(): boolean {
    return "games" in this.runContext.budget;
  }

  get isStopped(): boolean {
    return this.runContext.signal?.aborted === true;
  }

  /** Whether this share of the budget has gone. With a budget of games, that does not depend on the machine. */
  isPast(share: number): boolean {
    return this.isStopped || this.spent >= share;
  }

  /** Plays games in order until a share of the budget has gone, but no fewer than `atLeast` while there is time. Faults are left out. */
  async play<B extends PlannedGame>(schedule: Iterable<B>, until: number, atLeast = 0): Promise<PlayedGame<B>[]> {
    const begun: B[] = [];
    const played: PlayedGame<B>[] = [];
    const first = this.issued;
    for await (const results of this.runContext.playGames(this.jobs(schedule, begun, until, atLeast))) {
      for (const result of results) {
        const { id, ending } = result;
        if ("outcome" in ending) played[id - first] = { ...ending, planned: begun[id - first] };
        else if (this.faults++ < MOST_FAULTS_KEPT) this.faulted.push(result);
      }
      this.games += results.length;
      this.runContext.onProgress?.(Math.min(this.spent, 1), this.games);
    }
    return played.filter(Boolean);
  }

  private get isOverdue(): boolean {
    return !this.countsGames && this.spent >= 1;
  }

  private get spent(): number {
    const { budget } = this.runContext;
    return "games" in budget ? this.issued / budget.games : this.seconds / budget.seconds;
  }

  private *jobs<B extends PlannedGame>(
    schedule: Iterable<B>,
    begun: B[],
    until: number,
    atLeast: number,
  ): Generator<Job> {
    for (const planned of schedule) {
      if (this.isPast(until) && begun.length >= (this.isOverdue ? atLeast / FEW_GAMES_SHARE : atLeast)) return;
      begun.push(planned);
      const { setup, agents, seed, luckThrows, adjudicatedAt, placesUntil } = planned;
      yield {
        id: this.issued++,
        setup: fittedToSeats(setup),
        agents,
        seed,
        luckThrows,
        adjudicatedAt,
        placesUntil,
        record: false,
      };
    }
  }
}

/** Each entry's first game, then each one's second, and so on, so that a series cut short has treated them alike. */
export function* interleavedGames<T, B extends PlannedGame>(
  entries: readonly T[],
  gameFor: (entry: T, game: number) => B,
  games = Infinity,
): Generator<B & { readonly entry: T }> {
  for (let game = 0; game < games && entries.length > 0; game++) {
    for (const entry of entries) yield { ...gameFor(entry, game), entry };
  }
}

/** Those that one entry of `interleavedGames` played. */
export function gamesOf<T, G extends PlayedGame<PlannedGame & { readonly entry: T }>>(
  games: readonly G[],
  entry: T,
): G[] {
  return games.filter(({ planned }) => planned.entry === entry);
}

/** The result, or the chance of winning where the game was stopped, less any luck that was measured. */
export function adjustedResultIn({ planned, outcome, chance = resultFor(0, outcome), luck = 0 }: PlayedGame): number {
  return planned.side === 0 ? chance - luck : 1 - chance + luck;
}

export function scoreOf(games: readonly PlayedGame[]): Score {
  const results = games.map(adjustedResultIn);
  if (games.some(({ luck }) => luck !== undefined)) {
    const { value, low, high } = scoreFromStrata([stratumOf(results, 1)]);
    return { score: value, low, high, games: games.length };
  }
  const score = sum(results) / games.length;
  return { score, ...wilsonInterval(score, games.length), games: games.length };
}

export function scoreText({ score, low, high, games }: Score): string {
  return games === 0 ? "no games" : `${percent(score)} (${percent(low)} to ${percent(high)})`;
}

/** Such as `+6.1 points (+2.3 to +9.9)`. */
export function leadText({ value, low, high }: Estimate): string {
  const points = (share: number): string => `${share < 0 ? "-" : "+"}${Math.abs(100 * share).toFixed(1)}`;
  return `${points(value)} points (${points(low)} to ${points(high)})`;
}

/** How far one score is above another, with the 95% interval of that. */
export function leadOf(one: Score, other: Score): Estimate {
  const value = one.score - other.score;
  return {
    value,
    low: value - Math.hypot(one.score - one.low, other.high - other.score),
    high: value + Math.hypot(one.high - one.score, other.score - other.low),
  };
}

/** What every search reports of itself. */
export interface SearchSummary {
  readonly games: number;
  readonly seconds: number;
  readonly faults: number;
  readonly interrupted: boolean;
}

export function summaryOf({ games, seconds, faults, isStopped }: Arena): SearchSummary {
  return { games, seconds: Math.round(seconds * 1000) / 1000, faults, interrupted: isStopped };
}
