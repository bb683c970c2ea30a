// The campaign manager against another commit's, with the same warband and the same bots on both sides.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { groups, mean, range, sum } from "d3-array";
import { deriveSeed } from "../src/state/random.ts";
import type { Duel, DuelResult } from "./campaign/worker.ts";
import { count, type GamesFlags, gamesCommand, runCommand } from "./common/command.ts";
import { markdownTable, type Row } from "./common/markdown.ts";
import { namesOf } from "./common/plans.ts";
import { pairedScore, scoreText } from "./common/scores.ts";
import { mapOnThreads } from "./common/threads.ts";
import { withCheckout } from "./versus/checkout.ts";

interface Flags extends GamesFlags {
  readonly pairs: number;
  readonly rounds: number;
  readonly agent: string;
}

const RELEASE = "0e8dc7c";

const command = gamesCommand("campaign", "plays the campaign manager against that of version 0.1.0")
  .setOptionValue("ruleset", "feudal")
  .option("--pairs <number>", "of campaigns, with the managers changing places", count, 200)
  .option("--rounds <number>", "in each", count, 12)
  .option("--agent <agent>", "who plays both sides", "scripted:aims=campaign");

await runCommand(command, async (flags: Flags) => {
  const [warbands, scenarios] = [namesOf(flags, "warband"), flags.scenarios ?? namesOf(flags, "scenario")];
  const results = await withCheckout(RELEASE, (root) => {
    const duels = range(flags.pairs).map(
      (pair): Duel => ({
        release: pathToFileURL(join(root, "dist/")).href,
        warband: warbands[pair % warbands.length],
        scenarios,
        rounds: flags.rounds,
        agent: flags.agent,
        seed: deriveSeed(flags.seed, pair),
      }),
    );
    return mapOnThreads<Duel, DuelResult[]>(new URL("./campaign/worker.js", import.meta.url), flags.workers, duels);
  });
  const lists = groups(results, ([{ list }]) => list);
  const titles = [
    "List",
    "Campaigns",
    "Won",
    "By games alone",
    "Games won",
    "Models at first",
    "In the last game",
    "0.1.0's",
  ];
  console.log(markdownTable(titles, [...lists.map(([list, pairs]) => rowOf(list, pairs)), rowOf("All", results)]));
});

function rowOf(title: string, pairs: readonly DuelResult[][]): Row {
  const score = (key: "score" | "scoreByGames"): string =>
    scoreText(pairedScore(pairs.map((pair) => sum(pair, (result) => result[key]))));
  const average = (measure: (result: DuelResult) => number): string => (mean(pairs.flat(), measure) ?? 0).toFixed(1);
  return [
    title,
    String(2 * pairs.length),
    score("score"),
    score("scoreByGames"),
    average(({ shareWon }) => 100 * shareWon),
    ...(["first", "last", "rivalsLast"] as const).map((key) => average(({ models }) => models[key])),
  ];
}
