import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runDeploy } from "../src/commands/deploy.ts";
import { loadScenario, loadWarband } from "../src/files/input/inputs.ts";
import { shippedIds } from "../src/files/shipped.ts";
import { requiredSeat } from "../src/play/schedule.ts";
import type { Tally } from "../src/results/tally.ts";
import { type MatchOptions, runMatch } from "../src/tournament/match.ts";
import { benchCommand, count, rulesetOption, rulesetsOf, runCommand, seedOption } from "./common/command.ts";
import { code, markdownTable, type Row } from "./common/markdown.ts";
import { quickMcts } from "./common/plans.ts";
import { leadText, pooledScore, type Score, scoreText } from "./common/scores.ts";

interface Flags {
  readonly ruleset?: string;
  readonly scenarios?: readonly string[];
  readonly games: number;
  readonly searched: number;
  readonly seed: number;
  readonly out?: string;
}

/** The suggested deployment and the script's own, each played by scripts and by `mcts`. */
type Matches = Readonly<Record<"suggested" | "usual" | "suggestedByMcts" | "usualByMcts", Tally>>;

const command = benchCommand("deploy", "runs deploy in each scenario, and replays its best suggestion on new seeds")
  .addOption(rulesetOption())
  .option("--scenarios <ids...>", "shipped ones (default: all)")
  .option("--games <number>", "for each scenario, with scripts", count, 800)
  .option("--searched <number>", "for each ruleset, with mcts on both sides", count, 400)
  .addOption(seedOption())
  .option("--out <folder>", "for what deploy writes (default: a temporary one)");

await runCommand(command, async (flags: Flags) => {
  const folder = flags.out ?? mkdtempSync(join(tmpdir(), "deploy-"));
  const rows: Row[] = [];
  for (const ruleset of rulesetsOf(flags)) {
    const all: Matches[] = [];
    for (const [index, scenario] of shippedIds("scenario", ruleset).entries()) {
      if (flags.scenarios && !flags.scenarios.includes(scenario)) continue;
      const { titles, matches } = await measure(ruleset, index, join(folder, scenario), flags);
      const row = [...titles, ...gainCells([matches])];
      console.error(row.join("  "));
      rows.push(row);
      all.push(matches);
    }
    if (all.length > 0) rows.push([`All ${ruleset}`, "", "", "", ...gainCells(all)]);
  }
  const titles = ["Scenario", "Seat", "Warband", "Against", "The script's own", "Gain", "Gain with `mcts`"];
  console.log(markdownTable(titles, rows));
});

/** Each scenario has another pair of warbands, and the seats take turns. */
async function measure(
  ruleset: string,
  index: number,
  out: string,
  { games, searched, seed }: Flags,
): Promise<{ titles: Row; matches: Matches }> {
  const [scenarios, warbands] = [shippedIds("scenario", ruleset), shippedIds("warband", ruleset)];
  const scenario = scenarios[index];
  const [warband, against] = [index, index + 3].map((place) => warbands[place % warbands.length]);
  const loaded = loadScenario(scenario);
  const seat =
    loaded.seats[requiredSeat(loaded, loadWarband(warband).list, loadWarband(against).list) ?? index % 2].role;
  const [{ file: deployment }] = (await runDeploy({ scenario, warband, against, seat, seed, out })).suggestions;
  if (deployment === null) throw new Error(`the deployment was not written to ${out}`);

  const byScripts: MatchOptions = { scenario, warbands: [warband, against], seat, seed: seed + 1, games };
  const byMcts = { ...byScripts, agents: [quickMcts(ruleset)], games: Math.ceil(searched / scenarios.length) };
  const matches = {
    suggested: await runMatch({ ...byScripts, deployment }),
    usual: await runMatch(byScripts),
    suggestedByMcts: await runMatch({ ...byMcts, deployment }),
    usualByMcts: await runMatch(byMcts),
  };
  return { titles: [code(scenario), seat, code(warband), code(against)], matches };
}

function gainCells(all: readonly Matches[]): Row {
  const score = (key: keyof Matches): Score => pooledScore(all.map((matches) => matches[key]));
  return [
    scoreText(score("usual")),
    leadText(score("suggested"), score("usual")),
    leadText(score("suggestedByMcts"), score("usualByMcts")),
  ];
}
