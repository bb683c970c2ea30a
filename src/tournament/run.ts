import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Hypotheses } from "../ratings/sprt.ts";
import { makeFolder, writeOutput } from "./files.ts";
import type { JobResult, PlayGames } from "./job.ts";
import { withPool } from "./pool.ts";
import { openLog } from "./result-log.ts";
import { gameCount, jobsOf, type Plan } from "./schedule.ts";
import { type Fault, Scoresheet } from "./scoresheet.ts";
import { SequentialTest, type SprtReport } from "./sequential-test.ts";

export interface Progress {
  /** Games played, counting those found in the log. */
  readonly played: number;
  readonly total: number;
}

export interface RunOptions {
  /** Worker threads. By default, one for each core. */
  readonly workers?: number;
  /** A folder for the result log. A run that finds its own log there goes on from it. */
  readonly out?: string;
  /** A folder for the record of each game played. */
  readonly record?: string;
  /** Stops the run, which then reports the games so far. */
  readonly signal?: AbortSignal;
  /** Called before the first game, and as games come in. */
  readonly onProgress?: (progress: Progress) => void;
}

/** Only a match has one score to test. */
interface Tested {
  /** Two leads in Elo for the first side. The run stops as soon as it can tell which is nearer the truth. */
  readonly sprt?: Hypotheses;
}

/** What every run reports. */
export interface RunSummary {
  /** Games played to their end, and so rated. */
  readonly games: number;
  readonly scheduled: number;
  /** Games found in the log, and not played again. */
  readonly resumed: number;
  readonly faults: readonly Fault[];
  readonly interrupted: boolean;
  readonly seed: number;
  /** False if an agent was on a time budget. */
  readonly repeatable: boolean;
  readonly seconds: number;
  /** A hash of all the games' results in schedule order. */
  readonly signature: string;
}

export interface Run {
  readonly sheet: Scoresheet;
  readonly summary: RunSummary;
  readonly sprt?: SprtReport;
}

/** Plays a plan on this machine's threads. `inputs` are the files that no output may replace. */
export function runOnPool(plan: Plan, options: RunOptions & Tested, inputs: readonly string[]): Promise<Run> {
  const workers = Math.min(options.workers ?? availableParallelism(), gameCount(plan));
  return withPool(workers, (playGames) => runPlan(plan, playGames, options, inputs));
}

export async function runPlan(
  plan: Plan,
  playGames: PlayGames,
  options: RunOptions & Tested = {},
  inputs: readonly string[] = [],
): Promise<Run> {
  const start = performance.now();
  const sheet = new Scoresheet(gameCount(plan));
  const test = options.sprt && new SequentialTest(plan, sheet, options.sprt);
  const intake = test ?? sheet;
  const log = options.out === undefined ? undefined : openLog(options.out, plan, intake);
  const resumed = sheet.played;
  const report = (): void => options.onProgress?.({ played: sheet.played, total: sheet.size });
  try {
    if (options.record !== undefined) makeFolder(options.record);
    report();
    const jobs = jobsOf(plan, (game) => intake.has(game), options.record !== undefined);
    for await (const results of playGames(test?.decided ? [] : jobs, options.signal)) {
      // Records come first, so that a game in the log never lacks its record.
      for (const result of results) saveRecord(result, options, inputs);
      log?.append(results);
      for (const { id, ending } of results) intake.add(id, ending);
      report();
      if (test?.decided) break;
    }
  } finally {
    log?.close();
  }
  const faults = sheet.faults();
  const summary: RunSummary = {
    games: sheet.played - faults.length,
    scheduled: sheet.size,
    resumed,
    faults,
    interrupted: sheet.played < sheet.size,
    seed: plan.seed,
    repeatable: plan.entrants.every(({ agent }) => agent.repeatable),
    seconds: Math.round(performance.now() - start) / 1000,
    signature: sheet.signature(),
  };
  return { sheet, summary, sprt: test?.report() };
}

function saveRecord({ id, ending, record }: JobResult, options: RunOptions, inputs: readonly string[]): void {
  if (record === undefined) return;
  const name = `${String(id + 1).padStart(5, "0")}.json`;
  if (options.record !== undefined) writeOutput(join(options.record, `game-${name}`), record, inputs);
  if (options.out !== undefined && "fault" in ending) writeOutput(join(options.out, `fault-${name}`), record, inputs);
}
