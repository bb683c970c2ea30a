import { mean } from "simple-statistics";
import { luckPays } from "../src/play/schedule.ts";
import { scoreFromStrata, spreadOf, stratumOf } from "../src/ratings/moments.ts";
import { enemyOf, forBoth, SIDES } from "../src/state/side.ts";
import { count, type GamesFlags, gamesCommand, runCommand } from "./common/command.ts";
import { code, markdownTable, type Row } from "./common/markdown.ts";
import { type Pair, playPairs } from "./common/pairs.ts";
import { mirrorPlan, scenariosOf } from "./common/plans.ts";
import { pairedScore, scoreText } from "./common/scores.ts";
import { censusTable } from "./strength/census.ts";
import type { MeasuredGame } from "./strength/worker.ts";

interface Flags extends GamesFlags {
  readonly agent: string;
  readonly against: string;
  readonly games: number;
  readonly luck?: boolean;
  readonly actions?: boolean;
}

const command = gamesCommand("strength", "one agent's score against another, each warband against a copy of itself")
  .option("--agent <agent>", "whose score it is", "mcts")
  .option("--against <agent>", "its opponent", "scripted")
  .option("--games <number>", "in all, spread over the scenarios and warbands", count, 400)
  .option("--luck", "measure luck (default: where that saves time)")
  .option("--no-luck", "do not")
  .option("--actions", "also count the kinds of action that each chooses");

await runCommand(command, async (flags: Flags) => {
  const { ids } = scenariosOf(flags);
  const mirrored = mirrorPlan(flags, [flags.agent, flags.against]);
  const plan = { ...mirrored, luck: flags.luck ?? luckPays(mirrored) };
  const pairs = await playPairs<MeasuredGame>(new URL("./strength/worker.js", import.meta.url), plan, flags);
  const agents = forBoth((agent) => code(plan.entrants[agent].name));
  const byScenario = ids
    .map((id, index) => ({
      title: code(id),
      pairs: pairs.filter(({ scenario }) => scenario === index),
    }))
    .filter((group) => group.pairs.length > 0);

  const scores = [...byScenario, { title: "All", pairs }].map((group) => [group.title, ...scoreCells(group.pairs)]);
  const prizes = byScenario.flatMap((group) => prizeRows(group.pairs).map((row) => [group.title, ...row]));
  const sections = [
    `Score of ${agents[0]} against ${agents[1]} in %, on seed ${flags.seed}`,
    markdownTable(["Scenario", "Games", "Score", "Adjusted", "CPU seconds a game, each", "Turns a game"], scores),
    ...(plan.luck ? [luckSummary(pairs)] : []),
  ];
  if (prizes.length > 0) sections.push(markdownTable(["Scenario", "Prize", "Games each", ...agents], prizes));
  if (flags.actions) sections.push(censusTable(flags.ruleset, agents, pairs));
  console.log(sections.join("\n\n"));
});

function luckIn({ games }: Pair<MeasuredGame>): number {
  return games.reduce((total, { luck, seat }) => total + (seat === 0 ? luck : -luck), 0);
}

function adjustedPoints(pair: Pair<MeasuredGame>): number {
  return pair.points - luckIn(pair);
}

/** How much measuring luck saves, and what it costs. */
function luckSummary(pairs: readonly Pair<MeasuredGame>[]): string {
  const games = pairs.flatMap((pair) => pair.games);
  const [played, adjusted] = [pairs.map(({ points }) => points), pairs.map(adjustedPoints)].map((points) =>
    spreadOf(stratumOf(points, 2)),
  );
  const cost =
    mean(games.map(({ luckSeconds }) => luckSeconds)) / mean(games.map(({ seconds }) => seconds[0] + seconds[1]));
  return `Taking out luck cuts the variance ${(played / adjusted).toFixed(1)} times, for ${(100 * cost).toFixed(1)}% more CPU.`;
}

function scoreCells(pairs: readonly Pair<MeasuredGame>[]): Row {
  const games = pairs.flatMap((pair) => pair.games);
  return [
    games.length,
    scoreText(pairedScore(pairs.map(({ points }) => points))),
    scoreText(scoreFromStrata([stratumOf(pairs.map(adjustedPoints), 2)])),
    SIDES.map((agent) =>
      mean(games.map(({ seconds, seat }) => seconds[agent === 0 ? seat : enemyOf(seat)])).toFixed(3),
    ).join(", "),
    mean(games.map(({ outcome }) => outcome.turns)).toFixed(1),
  ];
}

/** For each prize: its title, the games in which each agent was after it, and what each took on average. */
function prizeRows(pairs: readonly Pair<MeasuredGame>[]): Row[] {
  const games = pairs.flatMap((pair) => pair.games);
  const titles = new Set(games.flatMap(({ prizes }) => prizes.flatMap((taken) => Object.keys(taken))));
  return [...titles].map((title) => {
    const first = games.flatMap(({ prizes, seat }) => prizes[seat][title] ?? []);
    const second = games.flatMap(({ prizes, seat }) => prizes[enemyOf(seat)][title] ?? []);
    return [title, first.length, mean(first).toFixed(3), mean(second).toFixed(3)];
  });
}
