import type { Command } from "commander";
import { LUCK_SENTENCE } from "../results/adjusted.ts";
import { percent, signed, whole } from "../text/numbers.ts";
import { MATCH_GAMES, type MatchOptions, type MatchReport, runMatch, TESTED_GAMES } from "../tournament/match.ts";
import type { SprtReport } from "../tournament/sequential-test.ts";
import { examples, type GlobalFlags, path, twoNumbers, wholeNumber } from "./options.ts";
import { table } from "./output.ts";
import { addRunOptions, footer, showRun } from "./running.ts";

export function addMatch(program: Command): void {
  const command = program
    .command("match")
    .description("play one warband and agent against another")
    .option("--scenario <scenario>", "a shipped id or a file")
    .option("--warbands <warbands...>", "one for each side, or one for both")
    .option("--agents <agents...>", "one for each side, or one for both (default: scripted)")
    .option(
      "--games <number>",
      `how many, in pairs with seats swapped (default: ${MATCH_GAMES}, or up to ${TESTED_GAMES} with --sprt)`,
      wholeNumber,
    )
    .option("--sprt <e0,e1>", "stop once it is clear which of two leads in Elo the first side has", twoNumbers)
    .option("--seat <role>", "keep the first side in this seat")
    .option("--deployment <file>", "set the first side up from this file, in its seat", path)
    .option("--enemy-deployment <file>", "the same for the second side", path)
    .addHelpText(
      "after",
      examples(
        "match --warbands my-warband.yaml war-host --games 1000",
        "match --scenario the-raid --seat attacker --agents mcts scripted --games 10 --record games",
        "match --agents mcts:turn-sims=100 scripted --sprt 0,30",
      ),
    );
  addRunOptions(command);
  command.action(() => showRun(command.optsWithGlobals<GlobalFlags & MatchOptions>(), runMatch, describeMatch));
}

export function describeMatch(report: MatchReport): string[] {
  const { sides, wins, draws, losses, score, adjusted, elo } = report;
  if (report.games === 0) return ["No game was finished, so there is no score.", ...footer(report)];
  return [
    report.scenario,
    "",
    ...table(sides, [
      { title: "Warband", cell: ({ warband }) => warband },
      { title: "Agent", cell: ({ agent }) => agent },
      { title: "Seat", cell: ({ seat }) => seat ?? "both" },
      { title: "Won", right: true, cell: (_, side) => whole([wins, losses][side]) },
      { title: "Drawn", right: true, cell: () => whole(draws) },
      { title: "Score", right: true, cell: (_, side) => percent([score, 1 - score][side]) },
      ...(adjusted
        ? [
            {
              title: "Adjusted",
              right: true,
              cell: (_: unknown, side: number) => percent([adjusted.score, 1 - adjusted.score][side]),
            },
          ]
        : []),
    ]),
    "",
    ...(adjusted
      ? [
          LUCK_SENTENCE,
          `The first side's adjusted score has a 95% interval of ${percent(adjusted.low)} to ${percent(adjusted.high)}.`,
        ]
      : []),
    `The first side is rated ${signed(elo.value)} Elo (95% interval ${signed(elo.low)} to ${signed(elo.high)}).`,
    `The first seat, ${report.firstSeat}, scored ${percent(report.firstSeatScore)}.`,
    ...(report.sprt ? describeTest(report.sprt) : []),
    ...footer(report),
  ];
}

function describeTest({ elo0, elo1, llr, lower, upper, verdict }: SprtReport): string[] {
  const [low, high] = [elo0, elo1].map((elo) => `${elo > 0 ? "+" : ""}${elo}`);
  const state = `SPRT of ${low} against ${high} Elo: LLR ${llr.toFixed(2)}, with bounds ${lower.toFixed(2)} and ${upper.toFixed(2)}.`;
  if (verdict === "undecided") return [state, "It is undecided, and needs more games."];
  const [nearer, further] = verdict === "H1" ? [high, low] : [low, high];
  return [
    state,
    `${verdict} is accepted: the lead is nearer ${nearer} than ${further}. Stopping early biases the score above.`,
  ];
}
