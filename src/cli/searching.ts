import { type Command, InvalidArgumentError } from "commander";
import ms from "ms";
import type { Budget } from "../advice/arena.ts";
import { ADVISING_AGENT } from "../advice/players.ts";
import type { SearchOptions, SearchReport } from "../commands/searching.ts";
import type { PartialResults } from "../files/output/partial.ts";
import { counted } from "../text/words.ts";
import { type GlobalFlags, wholeNumber } from "./options.ts";
import { FAILURE, print, tell, warn } from "./output.ts";
import { startSearchMeter } from "./progress.ts";
import { stopSignal } from "./running.ts";

export function budget(text: string): Budget {
  const [, digits, unit] = /^(\d{1,9}(?:\.\d+)?) ?([a-z]*)$/.exec(text.trim().toLowerCase()) ?? [];
  const amount = Number(digits);
  if (/^(?:g|games?)$/.test(unit) && Number.isInteger(amount)) return { games: amount };
  const seconds = unit ? ms(`${amount}${unit as ms.Unit}`) / 1000 : amount;
  if (seconds > 0) return { seconds };
  throw new InvalidArgumentError("Use a time such as 30s, 5m or 1h, or a number of games such as 5000games.");
}

export function addSearchOptions(command: Command, defaultSeconds: number): void {
  command
    .option("--agent <agent>", `who plays both sides (default: ${ADVISING_AGENT})`)
    .option("--budget <time>", `how long to take, such as 90s or 10m (default: ${defaultSeconds}s)`, budget)
    .option("--games <number>", "a budget of games in place of time, which makes the search repeatable", wholeNumber);
}

/** Runs a search with its progress shown, and prints its report. Ctrl-C ends it with the best so far. */
export async function showSearch<Options extends SearchOptions, Report extends SearchReport>(
  flags: GlobalFlags & Options,
  run: (options: Options & PartialResults<Report>) => Promise<Report>,
  describe: (report: Report) => string[],
): Promise<void> {
  const meter = startSearchMeter();
  const show = (report: Report): void => print(flags, report, () => describe(report));
  const hooks = { signal: stopSignal(), onProgress: meter.update, onWarning: warn, onPartial: show };
  const report = await run({ ...flags, ...hooks }).finally(meter.stop);
  if (report.interrupted) tell("Stopped early. This is the best so far, scored on few games.");
  if (report.faults > 0)
    tell(`${counted(report.faults, "game")} hit an engine fault, and did not count. --out keeps their records.`);
  if (report.interrupted || report.faults > 0) process.exitCode = FAILURE;
  show(report);
}

export function searchFooter({ games, seconds, seed, repeatable }: SearchReport): string {
  return `${counted(games, "game")} in ${seconds.toFixed(1)} s, with seed ${seed}.${repeatable ? "" : " A budget of time is not repeatable."}`;
}
