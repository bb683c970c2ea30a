import type { Command } from "commander";
import { scoreText } from "../advice/arena.ts";
import { DEPLOY_SECONDS, type DeployOptions, type DeployReport, runDeploy } from "../commands/deploy.ts";
import { counted, listed } from "../text/words.ts";
import { examples, type GlobalFlags, path } from "./options.ts";
import { paragraph, table } from "./output.ts";
import { rulesLines } from "./running.ts";
import { addSearchOptions, searchFooter, showSearch } from "./searching.ts";

export function addDeploy(program: Command): void {
  const command = program
    .command("deploy")
    .description("suggest up to three deployments, with maps and a plan to print")
    .option("--scenario <scenario>", "a shipped id or a file")
    .option("--warband <warband>", "yours")
    .option("--against <warband>", "the enemy's")
    .option("--seat <role>", "your seat (default: the first)")
    .option("--pin <file>", "a deployment file with the figures that must stand where you say", path)
    .option("--enemy-deployment <file>", "the enemy's deployment, if you know it", path)
    .option("--out <folder>", "write each suggestion's file and map here, and a page to take to the club", path)
    .addHelpText(
      "after",
      examples(
        "deploy --scenario the-ford --warband my-warband.yaml --against wolf-pack --out plans",
        "deploy --scenario the-raid --seat defender --warband spear-wall --budget 2m --out plans",
      ),
    );
  addSearchOptions(command, DEPLOY_SECONDS);
  command.action(() => {
    const flags = command.optsWithGlobals<GlobalFlags & DeployOptions>();
    return showSearch(flags, runDeploy, (report) => describe(report, flags));
  });
}

function describe(report: DeployReport, { out }: DeployOptions): string[] {
  const { scenario, warband, against, seat, agent, suggestions, baseline } = report;
  return [
    `${scenario}: ${warband} (${seat}) against ${against}`,
    ...suggestions.flatMap(({ summary, verdict, reason, figures, late, file, map }, rank) => [
      "",
      `${rank + 1}. ${summary}`,
      ...[verdict, reason].flatMap(paragraph),
      "",
      ...table(figures, [
        { title: "Figure", cell: ({ name }) => name },
        { title: "Middle of its base", cell: ({ tape }) => tape },
      ]),
      ...(late.length > 0 ? [`Coming on later: ${listed(late)}.`] : []),
      ...(file === null ? [] : [`${map === null ? "" : `Map: ${map}. `}File: ${file}.`]),
    ]),
    "",
    ...(suggestions.length === 0 ? [`Keep the default deployment. It scores ${scoreText(baseline)}.`] : []),
    `Each score is from about ${counted(baseline.games, "fresh game")} with ${agent} on both sides, and has its 95% interval.`,
    ...(report.sheet === null ? [] : [`The page to take to the club is ${report.sheet}.`]),
    ...rulesLines(report.rules),
    searchFooter(report),
    ...(out === undefined ? ["Add --out FOLDER to get maps, files and a page to take to the club."] : []),
  ];
}
