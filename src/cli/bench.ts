import type { Command } from "commander";
import { type BenchOptions, type BenchReport, runBenches } from "../commands/bench.ts";
import { whole } from "../text/numbers.ts";
import { counted } from "../text/words.ts";
import { examples, type GlobalFlags, wholeNumber } from "./options.ts";
import { print, tell, warn } from "./output.ts";
import { tellFaults } from "./running.ts";

export function addBench(program: Command): void {
  const command = program
    .command("bench")
    .summary("measure speed, and print a signature of behaviour")
    .description("Time whole scripted games on one worker, or on --workers, and the speed-up of several over one.")
    .option("--scenario <scenario>", "a shipped id or a file")
    .option("--warbands <warbands...>", "one for each side, or one for both")
    .option("--games <number>", "how many to time, after a warm-up (default: a few seconds' worth)", wholeNumber)
    .addHelpText("after", examples("bench", "bench --ruleset feudal", "bench --scenario the-ford --games 400 --json"));
  command.action(async () => {
    const flags = command.optsWithGlobals<GlobalFlags & BenchOptions>();
    const onStage = (workers: number, ruleset: string): void =>
      tell(`Timing ${ruleset} on ${counted(workers, "worker")}.`);
    const reports = await runBenches({ ...flags, onStage, onWarning: warn });
    for (const { faults } of reports)
      tellFaults(faults, "A match with the same flags and --out DIR keeps their records");
    const [first, ...others] = reports;
    print(flags, { ...first, others }, () => reports.flatMap((report) => ["", ...describe(report)]).slice(1));
  });
}

function describe(report: BenchReport): string[] {
  const { speedUp } = report;
  const sides = report.sides.map(
    ({ warband, agent, figures }) => `${warband} (${counted(figures, "figure")}, ${agent})`,
  );
  const scaling = speedUp
    ? `${speedUp.ratio.toFixed(2)} times on ${speedUp.workers} workers (${whole(speedUp.gamesPerSecond)} games a second)`
    : "not measured: this machine has one core";
  return [
    `${report.scenario} (${report.ruleset}): ${sides.join(" v ")}`,
    `${counted(report.games, "game")} on ${counted(report.workers, "worker")}`,
    "",
    `Games a second  ${report.gamesPerSecond.toFixed(1)}`,
    `Steps a second  ${whole(report.stepsPerSecond)}`,
    `Turns a game    ${report.turnsPerGame.toFixed(1)}`,
    `Speed-up        ${scaling}`,
    `Signature       ${report.signature}`,
  ];
}
