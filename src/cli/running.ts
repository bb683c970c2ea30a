import type { Command } from "commander";
import { BOT_MEGABYTES, BOT_SECONDS } from "../files/input/bot.ts";
import type { PartialResults } from "../files/output/partial.ts";
import { describeRules, isAsShipped, type RulesInPlay } from "../results/rules-in-play.ts";
import { whole } from "../text/numbers.ts";
import { counted } from "../text/words.ts";
import type { CommonOptions } from "../tournament/planning.ts";
import type { Fault } from "../tournament/result-table.ts";
import type { RunSummary } from "../tournament/run.ts";
import { type GlobalFlags, path, wholeNumber } from "./options.ts";
import { FAILURE, print, tell, warn } from "./output.ts";
import { startMeter } from "./progress.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;
const SAME_PRESS_MILLISECONDS = 2000;
const FAULTS_SHOWN = 5;

/** The flags of every command that plays a schedule of games. */
export function addRunOptions(command: Command): void {
  command
    .option("--record <folder>", "save each game's record, for replay", path)
    .option("--out <folder>", "log each game; run again to resume", path)
    .option("--luck", "take the luck of the dice out of the ratings (default: where that saves time)")
    .option("--no-luck", "rate the games as they were played")
    .option("--queue <url>", "hand the games to workers, through this Redis server")
    .option("--bot-seconds <number>", `a user's bot's time for a decision (default: ${BOT_SECONDS})`, wholeNumber)
    .option("--bot-megabytes <number>", `a user's bot's memory (default: ${BOT_MEGABYTES})`, wholeNumber);
}

/** Aborts on Ctrl-C, which then ends the process only if it is pressed again. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  let first = Infinity;
  function stop(): void {
    // Under npm, one Ctrl-C arrives twice, from the terminal and from npm.
    if (performance.now() - first > SAME_PRESS_MILLISECONDS) process.exit(FAILURE);
    first = Math.min(first, performance.now());
    controller.abort();
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return controller.signal;
}

/** Runs games with progress and warnings shown, and prints their report. Ctrl-C keeps what was played. */
export async function showRun<Options extends CommonOptions, Report extends RunSummary & { readonly report?: string }>(
  flags: GlobalFlags & Options,
  run: (options: Options & PartialResults<Report>) => Promise<Report>,
  describe: (report: Report) => string[],
): Promise<void> {
  const { out, record } = flags;
  function show(report: Report): void {
    print(flags, report, () => describe(report));
    if (report.report !== undefined) tell(`The report is ${report.report}.`);
  }
  const meter = startMeter();
  const onPrint = (text: string, game: number): void => tell(text.trimEnd().replace(/^/gm, `[game ${game}] `));
  const hooks = { signal: stopSignal(), onProgress: meter.update, onWarning: warn, onPrint, onPartial: show };
  const report = await run({ ...flags, ...hooks }).finally(meter.stop);

  tellForfeits(report.forfeited);
  if (report.interrupted) {
    const next = out === undefined ? "With --out DIR, a run can be resumed" : "Run the same command again to go on";
    tell(`Stopped after ${whole(report.games)} of ${counted(report.scheduled, "game")}. ${next}.`);
    process.exitCode = FAILURE;
  }
  const folder = out ?? record;
  tellFaults(
    report.faults,
    folder === undefined ? "Add --out DIR to keep their records" : `Their records are in ${folder}`,
  );
  show(report);
}

export function tellForfeits(forfeited: RunSummary["forfeited"]): void {
  for (const { name, games, firstGame, message } of forfeited) {
    tell(`${name} forfeited ${counted(games, "game")}. In game ${firstGame}, ${message}`);
  }
}

export function tellFaults(faults: readonly Fault[], advice: string): void {
  if (faults.length === 0) return;
  tell(`${counted(faults.length, "game")} hit an engine fault, and cannot be rated. ${advice}.`);
  for (const { game, message } of faults.slice(0, FAULTS_SHOWN)) tell(`  game ${game}: ${message}`);
  process.exitCode = FAILURE;
}

/** The last lines of a run's report. */
export function footer({ games, resumed, seconds, seed, signature, repeatable, rules }: RunSummary): string[] {
  const took = resumed > 0 ? `(${whole(resumed)} from the log)` : `in ${seconds.toFixed(1)} s`;
  return [
    ...rulesLines(rules),
    `${counted(games, "game")} ${took}. Seed ${seed}, signature ${signature}${repeatable ? "" : " (not repeatable)"}.`,
  ];
}

/** A terminal is told only of rules that are not the usual ones. */
export function rulesLines(rules: RulesInPlay | undefined): string[] {
  return rules === undefined || isAsShipped(rules) ? [] : [describeRules(rules)];
}
