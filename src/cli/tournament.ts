import type { Command } from "commander";
import { ADVISING_AGENT } from "../advice/players.ts";
import { QUICK_TOURNAMENT, runTournament, TOURNAMENT_GAMES, type TournamentOptions } from "../tournament/tournament.ts";
import { examples, type GlobalFlags, path, wholeNumber } from "./options.ts";

import { addRunOptions, footer, showRun } from "./running.ts";
import { describeResults } from "./standings.ts";

export function addTournament(program: Command): void {
  const command = program
    .command("tournament")
    .description("play a round robin or a gauntlet, and rank the entrants")
    .argument("[file]", "a tournament file, which flags override", path)
    .option("--scenarios <scenarios...>", "shipped ids or files (default: all that are shipped)")
    .option("--warbands <warbands...>", "shipped ids or files (default: all that are shipped)")
    .option("--agents <agents...>", `names or bots' modules; each plays every warband (default: ${ADVISING_AGENT})`)
    .option("--gauntlet <challengers...>", "play only the games of these warbands or agents")
    .option(
      "--games <number>",
      `for each pairing in each scenario (default: about ${QUICK_TOURNAMENT} in all, or ${TOURNAMENT_GAMES} each with --agents)`,
      wholeNumber,
    )
    .option("--adaptive", "spend the games where the ranking is still in doubt")
    .addHelpText(
      "after",
      examples(
        "tournament --out results",
        "tournament --warbands club/*.yaml --scenarios open-field the-ford --games 20 --adaptive",
        "tournament --gauntlet my-warband.yaml",
        "tournament --warbands war-host --agents random scripted my-bot.mjs --games 2",
      ),
    );
  addRunOptions(command);
  command.action((file: string | undefined) => {
    const flags: GlobalFlags & TournamentOptions = { ...command.optsWithGlobals(), file };
    return showRun(flags, runTournament, (report) => [
      ...(report.games > 0 ? [...describeResults(report), ""] : []),
      ...footer(report),
    ]);
  });
}
