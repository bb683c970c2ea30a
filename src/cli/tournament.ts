import type { Command } from "commander";
import type { Standing } from "../tournament/totals.ts";
import {
  runTournament,
  TOURNAMENT_GAMES,
  type TournamentOptions,
  type TournamentReport,
} from "../tournament/tournament.ts";
import { examples, type GlobalFlags, path, wholeNumber } from "./options.ts";
import { percent, print, signed, table, whole } from "./output.ts";
import { footer, inForeground } from "./running.ts";

const CHART_WIDTH = 17;

export function addTournament(program: Command): void {
  const command = program
    .command("tournament")
    .description("play a round robin, and rank the warbands")
    .option("--scenarios <scenarios...>", "shipped ids or files (default: all that are shipped)")
    .option("--warbands <warbands...>", "shipped ids or files (default: all that are shipped)")
    .option("--agents <agents...>", "each plays every warband (default: scripted)")
    .option("--games <number>", "for each pairing in each scenario", wholeNumber, TOURNAMENT_GAMES)
    .option("--record <folder>", "save each game's record, for replay", path)
    .option("--out <folder>", "log each game; run again to resume", path)
    .addHelpText(
      "after",
      examples(
        "tournament",
        "tournament --warbands club/*.yaml --scenarios open-field the-ford --games 200 --out results",
        "tournament --warbands war-host --agents random scripted mcts --games 2",
      ),
    );
  command.action(async () => {
    const flags = command.optsWithGlobals<GlobalFlags & TournamentOptions>();
    const report = await inForeground(flags, (hooks) => runTournament({ ...flags, ...hooks }));
    print(flags, report, () => describe(report));
  });
}

function describe(report: TournamentReport): string[] {
  const { standings, scenarios } = report;
  const reach = Math.max(...standings.flatMap(({ low, high }) => [-low, high]));
  return [
    ...table(standings, [
      { title: "#", right: true, cell: (_, index) => index + 1 },
      { title: "Warband", cell: ({ warband }) => warband },
      { title: "Agent", cell: ({ agent }) => agent },
      { title: "Games", right: true, cell: ({ games }) => whole(games) },
      { title: "Score", right: true, cell: ({ score }) => percent(score) },
      { title: "Elo", right: true, cell: ({ elo }) => signed(elo) },
      { title: "95%", right: true, cell: ({ low, high }) => `±${Math.ceil((high - low) / 2)}` },
      { title: "", cell: (standing) => errorBar(standing, reach) },
    ]),
    "",
    ...table(scenarios, [
      { title: "Scenario", cell: ({ name }) => name },
      { title: "First seat", cell: ({ firstSeat }) => firstSeat },
      { title: "Its score", right: true, cell: ({ firstSeatScore }) => percent(firstSeatScore) },
    ]),
    "",
    footer(report),
  ];
}

/** A rating and its interval on a scale from `-reach` to `reach`. */
function errorBar({ elo, low, high }: Standing, reach: number): string {
  const column = (value: number): number => Math.round(((value / reach + 1) / 2) * (CHART_WIDTH - 1));
  const cells = new Array<string>(CHART_WIDTH).fill(" ");
  cells[column(0)] = "·";
  cells.fill("─", column(low), column(high) + 1);
  cells[column(elo)] = "●";
  return cells.join("");
}
