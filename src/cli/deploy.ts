import type { Command } from "commander";
import { DEPLOY_SECONDS, type DeployOptions, type DeployReport, runDeploy } from "../commands/deploy.ts";
import { whole } from "../text/numbers.ts";
import { listed } from "../text/words.ts";
import { examples, type GlobalFlags, path } from "./options.ts";
import { paragraph, table } from "./output.ts";
import { rulesLines } from "./running.ts";
import { addBudgetOptions, searchFooter, showSearch } from "./searching.ts";

export function addDeploy(program: Command): void {
  const command = program
    .command("deploy")
    .description("suggest three deployments, with maps")
    .option("--scenario <scenario>", "a shipped id or a file")
    .option("--warband <warband>", "yours")
    .option("--against <warband>", "the enemy's")
    .option("--seat <role>", "your seat (default: the first)")
    .option("--pin <file>", "a deployment file with the figures that must stand where you say", path)
    .option("--enemy-deployment <file>", "the enemy's deployment, if you know it", path)
    .option("--out <folder>", "write each suggestion's file and map here", path)
    .addHelpText(
      "after",
      examples(
        "deploy --scenario the-ford --warband my-warband.yaml --against wolf-pack --out plans",
        "deploy --scenario the-raid --seat defender --warband spear-wall --budget 2m --out plans",
      ),
    );
  addBudgetOptions(command, DEPLOY_SECONDS);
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
    `Each score is from about ${whole(baseline.games)} fresh games with ${agent} on both sides, and has its 95% interval.`,
    ...rulesLines(report.rules),
    searchFooter(report),
    ...(out === undefined ? ["Add --out FOLDER to get maps and files."] : []),
  ];
}
