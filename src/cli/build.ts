import type { Command } from "commander";
import { leadText, scoreText } from "../advice/arena.ts";
import { NO_SWAP } from "../advice/build/report.ts";
import { BUILD_SECONDS, type BuildOptions, type BuildReport, runBuild } from "../commands/build.ts";
import { counted, listed } from "../text/words.ts";
import { examples, type GlobalFlags, path, wholeNumber } from "./options.ts";
import { paragraph, table } from "./output.ts";
import { rulesLines } from "./running.ts";
import { addSearchOptions, searchFooter, showSearch } from "./searching.ts";

export function addBuild(program: Command): void {
  const command = program
    .command("build")
    .description("search for the best warbands within a limit of points")
    .requiredOption("--out <folder>", "write the warbands and the report here", path)
    .option("--points <number>", "the limit (default: 300)", wholeNumber)
    .option("--list <list>", "the list to choose from, in a game that has lists (default: any)")
    .option("--against <warbands...>", "the opponents (default: the shipped warbands)")
    .option("--scenarios <scenarios...>", "where they meet (default: all that are shipped)")
    .option("--require <figures...>", "figures that it must have, like seer or serjeant+falchion:2")
    .option("--from <warband>", "find the best swaps for this warband")
    .option("--owned <file>", "use only these miniatures, listed like a warband", path)
    .option("--free-profiles", "go beyond stock troops and gear, to any profile or skill that the game allows")
    .addHelpText(
      "after",
      examples(
        "build --ruleset ravenfeast --points 300 --out builds",
        "build --ruleset feudal --list english --require welsh-bowman --budget 1m --out builds",
        "build --from my-warband.yaml --against wolf-pack levy --out builds",
      ),
    );
  addSearchOptions(command, BUILD_SECONDS);
  command.action(() => showSearch(command.optsWithGlobals<GlobalFlags & BuildOptions>(), runBuild, describe));
}

function describe(report: BuildReport): string[] {
  const { builds, yours, prices, field, agent, searcher } = report;

  const judged = (verdict: string): string[] => {
    const items = prices.filter((price) => price.verdict === verdict).map(({ item }) => item);
    return items.length > 0 ? paragraph(`Seemingly ${verdict}: ${listed(items)}.`) : [];
  };
  return [
    ...table([yours ?? [], builds].flat(), [
      { title: "Warband", cell: ({ name, list }) => (list === undefined ? name : `${name} (${list})`) },
      { title: "Cost", right: true, cell: ({ cost }) => cost },
      { title: `Played by ${agent}`, right: true, cell: scoreText },
      ...(yours
        ? [{ title: "Gain", right: true, cell: ({ gain }: typeof yours) => (gain ? leadText(gain) : "") }]
        : []),
      { title: `Played by ${searcher}`, right: true, cell: ({ searched }) => scoreText(searched) },
    ]),
    ...(builds.length === 0 ? ["", NO_SWAP] : []),
    ...builds.flatMap(({ name, swap, roster, weakness, dependsOnBot, file }) => [
      "",
      file === null ? name : `${name}, in ${file}`,
      ...(swap ? paragraph(swap) : roster).map((line) => `  ${line}`),
      ...paragraph(`${weakness}${dependsOnBot ? " Its rank depends on the bot." : ""}`),
    ]),
    "",
    ...judged("under-priced"),
    ...judged("over-priced"),
    `Scores are against ${counted(field.length, "warband")} on fresh seeds, with 95% intervals.`,
    ...rulesLines(report.rules),
    ...(report.report === null ? [] : [`The report is ${report.report}.`]),
    searchFooter(report),
  ];
}
