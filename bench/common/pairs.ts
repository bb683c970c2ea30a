import { jobOf, type Plan, scheduledGame } from "../../src/play/schedule.ts";
import { type Outcome, resultFor } from "../../src/state/outcome.ts";
import { type Both, forBoth, type Side } from "../../src/state/side.ts";
import { mapOnThreads } from "./threads.ts";

/** What a worker gives for a job, and the seat that the plan's first agent had. */
export type Seated<Result> = Result & { readonly seat: Side };

/** Two games with the seats swapped. */
export interface Pair<Result> {
  readonly scenario: number;
  readonly games: Both<Seated<Result>>;
  /** The first agent's, from 0 to 2. */
  readonly points: number;
}

/** Plays a plan's first games on a worker that measures more than the product's does. An odd number rounds up. */
export async function playPairs<Result extends { readonly outcome: Outcome }>(
  worker: URL,
  plan: Plan,
  { games, workers }: { readonly games: number; readonly workers: number },
): Promise<Pair<Result>[]> {
  const pairs = Math.ceil(games / 2);
  const jobs = Array.from({ length: 2 * pairs }, (_, game) => jobOf(plan, game, false));
  const results: Result[] = await mapOnThreads(worker, workers, jobs);
  return Array.from({ length: pairs }, (_, pair) => {
    const both = forBoth((leg) => ({ ...results[2 * pair + leg], seat: scheduledGame(plan, 2 * pair + leg).seat }));
    const [first, second] = both.map(({ seat, outcome }) => resultFor(seat, outcome));
    return { scenario: scheduledGame(plan, 2 * pair).scenario, games: both, points: first + second };
  });
}
