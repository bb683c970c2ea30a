// Checks that the default tournament ranks warbands as a long one with search does.

import { join } from "node:path";
import { mean, range } from "d3-array";
import { sampleRankCorrelation } from "simple-statistics";
import { runTournament } from "../src/tournament/tournament.ts";
import { benchCommand, count, rulesetOption, rulesetsOf, runCommand, seedOption } from "./common/command.ts";
import { markdownTable, type Row } from "./common/markdown.ts";
import { namesOf } from "./common/plans.ts";

interface Flags {
  readonly ruleset?: string;
  readonly games: number;
  readonly runs: number;
  readonly shipped?: boolean;
  readonly seed: number;
  readonly out?: string;
}

const command = benchCommand("ranking", "the rank correlation of default tournaments with a long one under mcts")
  .addOption(rulesetOption())
  .option("--games <number>", "of mcts, for each pairing in each scenario", count, 2)
  .option("--runs <number>", "of the default tournament, for each field", count, 3)
  .option("--shipped", "leave out the held-out warbands")
  .addOption(seedOption())
  .option("--out <folder>", "for the long tournament's log, so that it can be resumed");

await runCommand(command, async (flags: Flags) => {
  const rows: Row[] = [];
  for (const ruleset of rulesetsOf(flags)) rows.push(...(await measure(ruleset, flags)));
  console.log(markdownTable(["Game", "Field", "Games of `mcts`", "Mean correlation", "Each run"], rows));
});

async function measure(ruleset: string, { games, runs, shipped, seed, out }: Flags): Promise<Row[]> {
  const fields = {
    Shipped: namesOf({ ruleset }, "warband"),
    ...(!shipped && { "With the held-out": namesOf({ ruleset, heldOut: "too" }, "warband") }),
  };
  const long = await runTournament({
    ruleset,
    warbands: fields["With the held-out"] ?? fields.Shipped,
    agents: ["mcts"],
    luck: true,
    games,
    seed,
    out: out && join(out, ruleset),
  });
  const elos = new Map(long.standings.map(({ name, elo }) => [name, elo]));
  const rows: Row[] = [];
  for (const [field, warbands] of Object.entries(fields)) {
    const correlations: number[] = [];
    for (const run of range(runs)) {
      const { standings } = await runTournament({ ruleset, warbands, seed: seed + 1 + run });
      const [quick, slow] = [
        standings.map(({ elo }) => elo),
        standings.map(({ name }) => elos.get(name) ?? Number.NaN),
      ];
      correlations.push(sampleRankCorrelation(quick, slow));
    }
    const shown = [mean(correlations) ?? 0, ...correlations].map((correlation) => correlation.toFixed(2));
    rows.push([ruleset, field, String(long.games), shown[0], shown.slice(1).join(", ")]);
  }
  return rows;
}
