import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { range } from "d3-array";
import { runBuild } from "../src/commands/build.ts";
import { shippedIds } from "../src/files/shipped.ts";
import { runTournament } from "../src/tournament/tournament.ts";
import { rulesetsOf, runCommand } from "./common/command.ts";
import { markdownTable, type Row } from "./common/markdown.ts";
import { namesOf } from "./common/plans.ts";
import { adjustedScore, leadText, meanScore, type Score, scoreText } from "./common/scores.ts";
import { type SearchFlags, searchCommand } from "./common/searching.ts";

interface Flags extends SearchFlags {
  readonly heldOut?: boolean;
}

/** Of the best build, against the shipped warbands. */
interface Scores {
  readonly printed: Score;
  readonly replayed: Score;
  readonly byMcts?: Score;
}

const command = searchCommand(
  "build",
  "runs build, and replays its best warband against the shipped ones on new seeds",
  480,
  192,
).option("--held-out", "ask what to change in a held-out warband");

await runCommand(command, async (flags: Flags) => {
  const folder = flags.out ?? mkdtempSync(join(tmpdir(), "build-"));
  const rows: Row[] = [];
  for (const ruleset of rulesetsOf(flags)) {
    const all: Scores[] = [];
    for (const lap of range(flags.laps)) {
      const { title, scores } = await measure(ruleset, lap, join(folder, `${ruleset}-${lap}`), flags);
      const row = [ruleset, title, ...scoreCells([scores])];
      console.error(row.join("  "));
      rows.push(row);
      all.push(scores);
    }
    if (all.length > 1) rows.push([`All ${ruleset}`, "", ...scoreCells(all)]);
  }
  console.log(markdownTable(["Game", "Top build", "Printed", "Printed less replayed", "With `mcts`"], rows));
});

async function measure(
  ruleset: string,
  lap: number,
  out: string,
  flags: Flags,
): Promise<{ title: string; scores: Scores }> {
  const seed = flags.seed + 2 * lap;
  const heldOut = namesOf({ ruleset, heldOut: true }, "warband");
  const from = flags.heldOut ? heldOut[lap % heldOut.length] : undefined;
  const options = { ruleset, points: 300, from, agent: flags.agent, budget: flags.budget, seed, out };
  const { builds, yours, agent } = await runBuild(options);
  const best = builds.at(0) ?? yours;
  const file = builds.length > 0 ? best?.file : from;
  if (!best || !file) throw new Error(`the build was not written to ${out}`);
  const fixtures = shippedIds("scenario", ruleset).length * shippedIds("warband", ruleset).length;
  const replay = async (player: string, total: number): Promise<Score> => {
    const gauntlet = { ruleset, gauntlet: [file], agents: [player], luck: true, games: Math.ceil(total / fixtures) };
    const { standings } = await runTournament({ ...gauntlet, seed: seed + 1 });
    return adjustedScore(standings.find(({ name }) => name === best.name) ?? {});
  };
  const scores = {
    printed: adjustedScore({ adjusted: best }),
    replayed: await replay(agent, flags.games),
    byMcts: flags.searched > 0 ? await replay("mcts", flags.searched) : undefined,
  };
  const before = from && yours && `${basename(from, ".yaml")}, from ${scoreText(adjustedScore({ adjusted: yours }))}`;
  return { title: before ? `${before}: ${best.swap ?? "no change"}` : best.roster.join("; "), scores };
}

function scoreCells(all: readonly Scores[]): Row {
  const [printed, replayed] = [all.map((each) => each.printed), all.map((each) => each.replayed)].map(meanScore);
  const byMcts = all.flatMap((each) => each.byMcts ?? []);
  return [scoreText(printed), leadText(printed, replayed), byMcts.length > 0 ? scoreText(meanScore(byMcts)) : ""];
}
