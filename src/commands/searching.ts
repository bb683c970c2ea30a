import { Arena, type Budget, type RunContext, type SearchSummary, summaryOf } from "../advice/arena.ts";
import type { RulesOptions } from "../files/input/inputs.ts";
import { checkWhole, seedFor, workersFor } from "../files/input/numbers.ts";
import { claimFolder } from "../files/output/claim.ts";
import { InputError } from "../parsing/problem.ts";

import { withPool } from "../tournament/pool.ts";
import { faultFiles } from "../tournament/record-writer.ts";
import type { RunOptions } from "../tournament/run.ts";

/** What the searches for a deployment and for a warband both take. */
export interface SearchOptions
  extends RulesOptions,
    Pick<RunOptions, "workers" | "signal" | "onWarning">,
    Pick<RunContext, "onProgress"> {
  /** Who plays both sides. */
  readonly agent?: string;
  readonly budget?: Budget;
  /** A budget of games, which makes the search repeatable. */
  readonly games?: number;
  readonly seed?: number;
  readonly out?: string;
}

export interface SearchReport extends SearchSummary {
  readonly seed: number;
  /** False on a budget of time. */
  readonly repeatable: boolean;
}

const MOST_GAMES = 10_000_000;

/** Runs a search on this machine's threads. `faults` are the files of the games that hit one. */
export async function search<Found>(
  options: SearchOptions,
  defaultSeconds: number,
  find: (arena: Arena, seed: number) => Promise<Found>,
): Promise<{ found: Found; summary: SearchReport; faults: Record<string, string> }> {
  const { games, out, signal, onProgress } = options;
  if (games !== undefined && options.budget) {
    throw new InputError([{ message: "--budget and --games are two budgets", fix: "give one" }]);
  }
  const budget = options.budget ?? (games === undefined ? { seconds: defaultSeconds } : { games });
  if ("games" in budget) checkWhole("games", budget.games, 1, MOST_GAMES);
  const seed = seedFor(options);
  const workers = workersFor(options);
  if (out !== undefined) claimFolder(out);
  return withPool(workers, async (playGames) => {
    const arena = new Arena({ playGames, budget, now: () => performance.now(), signal, onProgress });
    const found = await find(arena, seed);
    return {
      found,
      summary: { ...summaryOf(arena), seed, repeatable: "games" in budget },
      faults: faultFiles(arena.faulted),
    };
  });
}
