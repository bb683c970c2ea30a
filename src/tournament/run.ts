import { sum } from "d3-array";
import { workersFor } from "../files/input/numbers.ts";
import { InputError } from "../parsing/problem.ts";
import type { Job, PlayGames } from "../play/job.ts";
import { gameCount, jobOf, type Plan, scheduledGame } from "../play/schedule.ts";
import type { Hypotheses } from "../ratings/sprt.ts";
import { addGame, participantsOf } from "../results/participants.ts";
import { type RulesInPlay, rulesInPlay } from "../results/rules-in-play.ts";
import { type Forfeits, Totals } from "../results/totals.ts";
import { AdaptiveSchedule } from "./adaptive.ts";
import { checkBots } from "./bots/check.ts";
import { checkResumable, openLog } from "./log/result-log.ts";
import { withPool } from "./pool.ts";
import { RecordWriter } from "./record-writer.ts";
import { type Fault, ResultTable } from "./result-table.ts";
import { everyGame } from "./scheduler.ts";
import { SequentialTest, type SprtReport } from "./sequential-test.ts";

export interface Progress {
  /** Games played, counting those found in the log. */
  readonly played: number;
  readonly total: number;
}

export interface RunOptions {
  /** Worker threads. By default, one for each core. */
  readonly workers?: number;
  /** The address of a Redis server, through which `holmgang worker` processes play the games. */
  readonly queue?: string;
  /** A folder for the result log. A run that finds its own log there goes on from it. */
  readonly out?: string;
  /** A folder for the record of each game played. */
  readonly record?: string;
  /** Stops the run, which then reports the games so far. */
  readonly signal?: AbortSignal;
  /** Called before the first game, and as games come in. */
  readonly onProgress?: (progress: Progress) => void;
  /** Told of what may not be as the caller meant, as soon as it is known. */
  readonly onWarning?: (warning: string) => void;
  /** Told what users' bots printed during a game. */
  readonly onPrint?: (text: string, game: number) => void;
}

interface PlanOptions extends RunOptions {
  /** Two leads in Elo for the first side. The run stops as soon as it can tell which is nearer the truth. */
  readonly sprt?: Hypotheses;
  /** Given the games so far, just before an error ends the run. */
  readonly onFailure?: (run: Run) => void;
}

/** What every run reports. */
export interface RunSummary {
  /** Games that ended or were forfeited, and so are rated. */
  readonly games: number;
  readonly scheduled: number;
  /** Games found in the log, and not played again. */
  readonly resumed: number;
  readonly faults: readonly Fault[];
  /** Games that users' bots lost by misbehaving. A built-in agent's illegal move is a fault. */
  readonly forfeits: number;
  readonly forfeited: readonly Forfeits[];
  readonly interrupted: boolean;
  readonly seed: number;
  /** False if an agent was on a time budget, or a bot met its limit of time or memory. */
  readonly repeatable: boolean;
  readonly seconds: number;
  /** A hash of all the games' results in schedule order. */
  readonly signature: string;
  readonly rules: RulesInPlay;
}

export interface Run {
  readonly table: ResultTable;
  readonly totals: Totals;
  readonly summary: RunSummary;
  readonly sprt?: SprtReport;
}

/** Plays a plan on the queue, or else on this machine's threads. */
export async function runAsAsked(plan: Plan, options: PlanOptions): Promise<Run> {
  const agents = plan.entrants.map(({ agent }) => agent);
  const run = (playGames: PlayGames): Promise<Run> => runPlan(plan, playGames, options);
  if (options.queue !== undefined) {
    if (options.workers !== undefined) {
      const message = "a run on a queue plays no games itself, so it takes no --workers";
      throw new InputError([{ message, fix: "give that to each holmgang worker" }]);
    }
    const { withQueue } = await import("./queue/coordinator.ts");
    return withQueue(options.queue, agents, options.onWarning, run);
  }
  await checkBots(agents);
  return withPool(Math.min(workersFor(options), gameCount(plan)), run);
}

export async function runPlan(plan: Plan, playGames: PlayGames, options: PlanOptions = {}): Promise<Run> {
  const start = performance.now();
  const totals = new Totals(participantsOf(plan));
  const table = new ResultTable(gameCount(plan), (game, ending) =>
    addGame(totals, game, scheduledGame(plan, game), ending),
  );
  const test = options.sprt && new SequentialTest(plan, table, options.sprt);
  const scheduler = test ?? (plan.adaptive ? new AdaptiveSchedule(plan, table, totals) : everyGame(plan, table));
  if (options.out !== undefined) checkResumable(options.out, plan);
  const records = new RecordWriter(plan, options);
  const log = options.out === undefined ? undefined : openLog(options.out, plan, scheduler);
  const resumed = table.played;
  const report = (): void => options.onProgress?.({ played: table.played, total: table.size });
  function* jobsDue(): Generator<Job> {
    for (const game of scheduler.due()) yield jobOf(plan, game, records.wants(game));
  }
  function soFar(): Run {
    const seconds = Math.round(performance.now() - start) / 1000;
    const summary = { ...summaryOf(plan, table, totals), resumed, seconds };
    return { table, totals, summary, sprt: test?.report() };
  }

  try {
    report();
    for (let before = -1; before < table.played && table.played < table.size && !options.signal?.aborted; ) {
      before = table.played;
      for await (const results of playGames(jobsDue(), options.signal)) {
        // Records come first, so that a game in the log never lacks its record.
        for (const result of results) records.save(result);
        log?.append(results);
        for (const { id, ending, printed } of results) {
          scheduler.add(id, ending);
          if (printed !== undefined) options.onPrint?.(printed, id + 1);
        }
        report();
        if (table.played === table.size) break;
      }
    }
  } catch (error) {
    if (table.played > 0) options.onFailure?.(soFar());
    throw error;
  } finally {
    log?.close();
  }
  return soFar();
}

function summaryOf(plan: Plan, table: ResultTable, totals: Totals): Omit<RunSummary, "resumed" | "seconds"> {
  const faults = table.faults();
  const forfeited = totals.forfeits();
  const metLimit = forfeited.some(({ cause }) => cause === "time" || cause === "memory");
  return {
    games: table.played - faults.length,
    scheduled: table.size,
    faults,
    forfeits: sum(forfeited, ({ games }) => games),
    forfeited,
    interrupted: table.played < table.size,
    seed: plan.seed,
    repeatable: !metLimit && plan.entrants.every(({ agent }) => agent.repeatable),
    signature: table.signature(),
    rules: rulesInPlay(plan),
  };
}
