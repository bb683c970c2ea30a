import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { cross, range } from "d3-array";
import { runDeploy } from "../src/commands/deploy.ts";
import { loadScenario, loadWarband } from "../src/files/input/inputs.ts";
import { shippedIds } from "../src/files/shipped.ts";
import { requiredSeat } from "../src/play/schedule.ts";
import { runMatch } from "../src/tournament/match.ts";
import { rulesetsOf, runCommand } from "./common/command.ts";
import { code, markdownTable, type Row } from "./common/markdown.ts";
import { namesOf } from "./common/plans.ts";
import { adjustedScore, leadText, meanScore, type Score } from "./common/scores.ts";
import { type SearchFlags, searchCommand } from "./common/searching.ts";

interface Flags extends SearchFlags {
  readonly scenarios?: readonly string[];
}

/** Scores of the suggested deployment and of the bot's own. If none was suggested, the two are the same. */
type Matches = Readonly<Record<"printed" | "printedUsual" | "replayed" | "suggestedByMcts" | "usualByMcts", Score>>;

/** With nothing suggested the gain is exactly 0, and needs no games. */
const UNPLAYED: Score = { value: 0, low: 0, high: 0 };

const command = searchCommand(
  "deploy",
  "runs deploy in each scenario, and replays its best suggestion on new seeds",
  200,
  40,
).option("--scenarios <ids...>", "shipped ones (default: all)");

await runCommand(command, async (flags: Flags) => {
  const folder = flags.out ?? mkdtempSync(join(tmpdir(), "deploy-"));
  const rows: Row[] = [];
  for (const ruleset of rulesetsOf(flags)) {
    const all: Matches[] = [];
    for (const [lap, [index, scenario]] of cross(range(flags.laps), shippedIds("scenario", ruleset).entries())) {
      if (flags.scenarios && !flags.scenarios.includes(scenario)) continue;
      const { titles, matches } = await measure(ruleset, index, lap, join(folder, `${scenario}-${lap}`), flags);
      const row = [...titles, ...gainCells([matches], flags)];
      console.error(row.join("  "));
      rows.push(row);
      all.push(matches);
    }
    if (all.length > 0) rows.push([`All ${ruleset}`, "", "", "", ...gainCells(all, flags)]);
  }
  const titles = [
    "Scenario",
    "Seat",
    "Warband",
    "Against",
    "Printed gain",
    "Printed less replayed",
    "Gain with `mcts`",
  ];
  console.log(markdownTable(titles, rows));
});

/** Each scenario has another pair of warbands, and the seats take turns, from lap to lap too. Every other pair is held out. */
async function measure(
  ruleset: string,
  index: number,
  lap: number,
  out: string,
  flags: Flags,
): Promise<{ titles: Row; matches: Matches }> {
  const { games, searched, budget } = flags;
  const seed = flags.seed + 2 * lap;
  const heldOut = (index + lap) % 2 === 1;
  const [scenarios, warbands] = [shippedIds("scenario", ruleset), namesOf({ ruleset, heldOut }, "warband")];
  const scenario = scenarios[index];
  const [warband, against] = [index, index + 3].map((place) => warbands[(place + lap) % warbands.length]);
  const loaded = loadScenario(scenario);
  const seat =
    loaded.seats[
      requiredSeat(loaded, loadWarband(warband).list, loadWarband(against).list) ?? (Math.floor(index / 2) + lap) % 2
    ].role;
  const { suggestions, baseline, agent } = await runDeploy({
    scenario,
    warband,
    against,
    seat,
    seed,
    out,
    agent: flags.agent,
    budget,
  });
  const deployment = suggestions.at(0)?.file ?? undefined;
  async function scoreBy(player: string, count: number, file?: string): Promise<Score> {
    const options = { scenario, warbands: [warband, against], seat, seed: seed + 1, luck: true };
    const report = await runMatch({ ...options, agents: [player], games: count, deployment: file });
    return adjustedScore(report);
  }
  const isSearched = deployment !== undefined && searched > 0;
  const matches = {
    printed: adjustedScore({ adjusted: suggestions.at(0) ?? baseline }),
    printedUsual: adjustedScore({ adjusted: baseline }),
    replayed: await scoreBy(agent, games, deployment),
    suggestedByMcts: isSearched ? await scoreBy("mcts", searched, deployment) : UNPLAYED,
    usualByMcts: isSearched ? await scoreBy("mcts", searched) : UNPLAYED,
  };
  const names = [warband, against].map((name) => code(basename(name, ".yaml")));
  return { titles: [code(scenario), seat, ...names], matches };
}

function gainCells(all: readonly Matches[], { searched }: Flags): Row {
  const score = (key: keyof Matches): Score => meanScore(all.map((matches) => matches[key]));
  return [
    leadText(score("printed"), score("printedUsual")),
    leadText(score("printed"), score("replayed")),
    searched > 0 ? leadText(score("suggestedByMcts"), score("usualByMcts")) : "",
  ];
}
