import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runBuild } from "../src/commands/build.ts";
import { shippedIds } from "../src/files/shipped.ts";
import { runTournament } from "../src/tournament/tournament.ts";
import { benchCommand, count, rulesetOption, rulesetsOf, runCommand, seedOption } from "./common/command.ts";
import { markdownTable, type Row } from "./common/markdown.ts";
import { adjustedScore, scoreText } from "./common/scores.ts";

interface Flags {
  readonly ruleset?: string;
  readonly games: number;
  readonly searched: number;
  readonly seed: number;
  readonly out?: string;
}

const command = benchCommand("build", "runs build, and replays its best warband against the shipped ones on new seeds")
  .addOption(rulesetOption())
  .option("--games <number>", "in all, to check the printed score", count, 480)
  .option("--searched <number>", "in all, with mcts on both sides", count, 192)
  .addOption(seedOption())
  .option("--out <folder>", "for what build writes (default: a temporary one)");

await runCommand(command, async (flags: Flags) => {
  const folder = flags.out ?? mkdtempSync(join(tmpdir(), "build-"));
  const rows: Row[] = [];
  for (const ruleset of rulesetsOf(flags)) {
    const row = await measure(ruleset, join(folder, ruleset), flags);
    console.error(row.join("  "));
    rows.push(row);
  }
  console.log(markdownTable(["Game", "Warbands tried", "Top build", "Printed", "Replayed", "With `mcts`"], rows));
});

async function measure(ruleset: string, out: string, flags: Flags): Promise<Row> {
  const { builds, games, tried, agent } = await runBuild({ ruleset, points: 300, seed: flags.seed, out });
  const [{ file, name, roster }] = builds;
  if (file === null) throw new Error(`the build was not written to ${out}`);
  const fixtures = shippedIds("scenario", ruleset).length * shippedIds("warband", ruleset).length;
  const replay = async (player: string, total: number): Promise<string> => {
    const gauntlet = { ruleset, gauntlet: [file], agents: [player], luck: true, games: Math.ceil(total / fixtures) };
    const report = await runTournament({ ...gauntlet, seed: flags.seed + 1 });
    const score = adjustedScore(report.standings.find((standing) => standing.name === name) ?? {});
    return `${scoreText(score)} in ${report.games}`;
  };
  const scores = [
    scoreText(adjustedScore({ adjusted: builds[0] })),
    await replay(agent, flags.games),
    await replay("mcts", flags.searched),
  ];
  return [ruleset, `${tried} in ${games} games`, roster.join("; "), ...scores];
}
