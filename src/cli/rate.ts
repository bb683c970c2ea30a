import type { Command } from "commander";
import { type RateOptions, type RateReport, rateFile } from "../commands/rate.ts";
import { counted } from "../text/words.ts";
import { examples, type GlobalFlags, path } from "./options.ts";
import { print, tell, warn } from "./output.ts";
import { rulesLines, tellForfeits } from "./running.ts";
import { describeResults } from "./standings.ts";

export function addRate(program: Command): void {
  const command = program
    .command("rate")
    .description("rate the games in a result log, or a club's own results")
    .argument("<file>", "a games.jsonl, or a CSV with the columns first, second and result", path)
    .option("--out <folder>", "write report.html and its tables as CSV", path)
    .option("--no-seat-term", "take first and second to be equal seats")
    .option("--no-luck", "rate a log's games as they were played, though their luck was measured")
    .option("--no-prior", "fit by maximum likelihood alone")
    .addHelpText("after", examples("rate results/games.jsonl", "rate club.csv --out club-report"));
  command.action((file: string) => {
    const flags = command.optsWithGlobals<GlobalFlags & RateOptions>();
    function show(report: RateReport): void {
      for (const warning of report.warnings) warn(warning);
      tellForfeits(report.forfeited);
      const footer = [...rulesLines(report.rules), `${counted(report.games, "game")}.`];
      print(flags, report, () => [...describeResults(report), "", ...footer]);
      if (report.report !== undefined) tell(`The report is ${report.report}.`);
    }
    show(rateFile(file, { ...flags, onPartial: show }));
  });
}
