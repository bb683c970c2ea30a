import { ADVISING_AGENT } from "../advice/players.ts";
import { type EntrantOptions, readEntrants } from "../files/input/entrants.ts";
import { readTournamentFile } from "../files/input/tournament-file.ts";
import { type PartialResults, reportOrThrow } from "../files/output/partial.ts";
import { rulesetOf } from "../games/index.ts";
import { withoutBlanks } from "../parsing/blanks.ts";
import { fixturesOf, type Plan, scheduledGame, seedOf } from "../play/schedule.ts";
import { type Results, resultsOf } from "../results/results.ts";
import { headerOf, runOf } from "./log/header.ts";
import { checkResumable } from "./log/result-log.ts";
import { type CommonOptions, completePlan } from "./planning.ts";
import { claimReport, gameRows } from "./report-files.ts";
import { type Run, type RunSummary, runAsAsked } from "./run.ts";
import { readSamples, sampleGames } from "./samples.ts";

export interface TournamentOptions extends CommonOptions, EntrantOptions, PartialResults<TournamentReport> {
  /** Spends the games where the ranking is still in doubt. `games` is then an average. */
  readonly adaptive?: boolean;
}

export interface TournamentReport extends RunSummary, Results {
  /** The path of the report's page, if it was written. */
  readonly report?: string;
}

export const TOURNAMENT_GAMES = 50;
/** With no agent named, a tournament has about this many games in all, which in Ravenfeast take under a minute on two cores. */
export const QUICK_TOURNAMENT = 450;

/** Plays a round robin or a gauntlet, and rates the entrants. Throws `InputError` for bad input. */
export async function runTournament(asked: TournamentOptions = {}): Promise<TournamentReport> {
  const { plan, warnings, title } = planTournament(asked);
  const publish = asked.out === undefined ? undefined : publisher(asked.out, plan, title);
  function conclude(run: Run): { report: TournamentReport; failure?: unknown } {
    const results = resultsOf(run.totals);
    for (const warning of results.warnings) asked.onWarning?.(warning);
    const report = { ...results, ...run.summary, warnings: [...warnings, ...results.warnings] };
    try {
      return { report: { ...report, report: publish?.(run, report) } };
    } catch (failure) {
      return { report, failure };
    }
  }
  function onFailure(run: Run): void {
    const { report } = conclude(run);
    asked.onPartial?.(report);
  }
  const { report, failure } = conclude(await runAsAsked(plan, { ...asked, onFailure }));
  return reportOrThrow(report, failure, asked);
}

function publisher(out: string, plan: Plan, title: string): (run: Run, results: Results) => string {
  checkResumable(out, plan);
  const publish = claimReport(out, { run: runOf(headerOf(plan)), listsGames: true });
  return (run, results) => {
    const sampled = sampleGames(plan.fixtures.length).filter((game) => run.table.has(game));
    const samples = readSamples(out, new Map(sampled.map((game) => [game, seedOf(plan, game)])));
    const about = { ...run.summary, title, ruleset: rulesetOf(plan.scenarios[0].ruleset).title };
    const rows = gameRows(run.table, plan, (game) => scheduledGame(plan, game));
    return publish({ about, results, lengths: run.totals.playedLengths(), samples }, rows);
  };
}

export function planTournament(asked: TournamentOptions): { plan: Plan; warnings: string[]; title: string } {
  const written = asked.file === undefined ? undefined : readTournamentFile(asked.file);
  const options: TournamentOptions = { ...written, ...withoutBlanks(asked) };
  const { inputs, entrants, isChallenger } = readEntrants(options);
  const fixtures = fixturesOf(inputs.scenarios.length, isChallenger);
  const pairs = Math.max(Math.floor(QUICK_TOURNAMENT / 2 / fixtures.length), 1);
  const isQuick = !options.agents?.length && entrants.some(({ agent }) => agent.name === ADVISING_AGENT);
  const games = isQuick ? Math.min(2 * pairs, TOURNAMENT_GAMES) : TOURNAMENT_GAMES;
  const planned = completePlan({ entrants, fixtures, adaptive: options.adaptive }, inputs, options, games);
  return {
    ...planned,
    title: written?.name ?? (isChallenger.every(Boolean) ? "Round robin" : "Gauntlet"),
  };
}
