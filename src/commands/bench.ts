import { availableParallelism } from "node:os";
import { GAMES, moduleOf } from "../games/index.ts";
import type { Plan } from "../play/schedule.ts";
import { type MatchOptions, planMatch } from "../tournament/match.ts";
import { withPool } from "../tournament/pool.ts";
import type { Fault } from "../tournament/result-table.ts";
import { type Run, runPlan } from "../tournament/run.ts";

export type BenchOptions = Omit<MatchOptions, "seat" | "sprt" | "out" | "record" | "signal" | "onProgress"> & {
  /** Called before each timed run. */
  readonly onStage?: (workers: number, ruleset: string) => void;
};

export interface BenchReport {
  readonly ruleset: string;
  readonly scenario: string;
  readonly sides: readonly { readonly warband: string; readonly agent: string; readonly figures: number }[];
  readonly games: number;
  readonly workers: number;
  readonly gamesPerSecond: number;
  /** A step is a decision. */
  readonly stepsPerSecond: number;
  readonly turnsPerGame: number;
  /** Several workers against one. Left out on a machine with one core. */
  readonly speedUp?: { readonly workers: number; readonly gamesPerSecond: number; readonly ratio: number };
  /** Covers each game's result, length and final position. */
  readonly signature: string;
  readonly faults: readonly Fault[];
}

/** The share of a ruleset's usual run that is enough for the compiler and the caches to settle. */
const WARM_UP = 0.5;

/** The benchmark of what was named; with nothing named, that of each game, the default one first. */
export async function runBenches(options: BenchOptions): Promise<BenchReport[]> {
  const { ruleset, rules, scenario, warbands } = options;
  if ((ruleset ?? rules ?? scenario ?? warbands) !== undefined) return [await runBench(options)];
  const reports: BenchReport[] = [];
  for (const id of Object.keys(GAMES)) {
    reports.push(await runBench({ ...options, ruleset: id }));
  }
  return reports;
}

/** Times whole games through the pool: on one worker, and then on those asked for or else on all cores. */
async function runBench(options: BenchOptions): Promise<BenchReport> {
  const { plan, inputs } = planMatch(options, (ruleset) => moduleOf(ruleset).defaults.benchGames);
  const workers = options.workers ?? 1;
  const many = workers > 1 ? workers : availableParallelism();
  const alone = await timed(plan, 1, options);
  const together = many > 1 ? await timed(plan, many, options) : undefined;
  const { table, summary, perSecond } = together && workers > 1 ? together : alone;
  return {
    ruleset: inputs.ruleset.id,
    scenario: plan.scenarios[0].name,
    sides: plan.entrants.map(({ warband, agent }) => ({
      warband: warband.name,
      agent: agent.label,
      figures: warband.figures.length,
    })),
    games: summary.games,
    workers,
    gamesPerSecond: perSecond,
    stepsPerSecond: (perSecond * table.decisions) / Math.max(summary.games, 1),
    turnsPerGame: table.turns / Math.max(summary.games, 1),
    speedUp: together && {
      workers: many,
      gamesPerSecond: together.perSecond,
      ratio: together.perSecond / alone.perSecond,
    },
    signature: summary.signature,
    faults: summary.faults,
  };
}

function timed(plan: Plan, workers: number, { onStage }: BenchOptions): Promise<Run & { perSecond: number }> {
  const [{ ruleset }] = plan.scenarios;
  onStage?.(workers, ruleset);
  const warmUp = Math.min(plan.pairs, (WARM_UP * moduleOf(ruleset).defaults.benchGames) / 2);
  return withPool(workers, async (playGames) => {
    // On another seed, so that no cache has seen the games that are timed.
    await runPlan({ ...plan, seed: -1, pairs: workers * warmUp }, playGames);
    const start = performance.now();
    const run = await runPlan(plan, playGames);
    return { ...run, perSecond: (1000 * run.table.played) / (performance.now() - start) };
  });
}
