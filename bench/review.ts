// Checks the coach on games whose faults are known.

import { max, mean, range } from "d3-array";
import { jobOf, scheduledGame } from "../src/play/schedule.ts";
import { count, type GamesFlags, gamesCommand, runCommand } from "./common/command.ts";
import { markdownTable } from "./common/markdown.ts";
import { mirrorPlan } from "./common/plans.ts";
import { mapOnThreads } from "./common/threads.ts";
import type { ReviewedGame, ReviewJob } from "./review/worker.ts";

interface Flags extends GamesFlags {
  readonly games: number;
  readonly agent: string;
  readonly blunder: number;
  readonly levels: number;
}

const command = gamesCommand("review", "how often review finds a planted blunder, and tells easy from hard")
  .option("--games <number>", "against policy, in which a blunder is planted if there is a chance", count, 120)
  .option("--agent <agent>", "who makes the blunder", "greedy")
  .option("--blunder <points>", "what it must cost when scripts play the game out, or 0 for any lone dash", Number, 15)
  .option("--levels <number>", "games of easy against hard", count, 20);

await runCommand(command, async (flags: Flags) => {
  function play(agents: readonly string[], games: number, leastCost?: number): Promise<ReviewedGame[]> {
    const plan = mirrorPlan(flags, agents);
    const jobs = range(games).map((index): ReviewJob => {
      const game = 2 * index + (index % 2);
      return { job: jobOf(plan, game, false), side: scheduledGame(plan, game).seat, leastCost };
    });
    return mapOnThreads(new URL("./review/worker.js", import.meta.url), flags.workers, jobs);
  }
  const planted = (await play([flags.agent, "policy"], flags.games, flags.blunder / 100)).filter(
    ({ blunder }) => blunder !== undefined,
  );
  const upheld = planted.filter(({ rolledOut = 0 }) => rolledOut >= 0.1);
  const levels = await play(["easy", "hard"], flags.levels);
  const share = (games: ReviewedGame[], holds: (game: ReviewedGame) => boolean): string =>
    `${games.filter(holds).length} of ${games.length}`;
  const isWorst = ({ blunder, worst }: ReviewedGame): boolean => worst[0] === blunder;
  const seconds = [...planted, ...levels].map((game) => game.seconds);
  const rows = [
    ["The planted blunder is the worst mistake", share(planted, isWorst)],
    ["The same, of those that also cost 10 points when `policy` plays on", share(upheld, isWorst)],
    ["It is among the three worst", share(planted, ({ blunder = 0, worst }) => worst.includes(blunder))],
    ["`easy`'s decisions cost more than `hard`'s", share(levels, ({ costs }) => costs[0] > costs[1])],
    ["Seconds a review, on average and at most", [mean(seconds), max(seconds)].map((s) => s?.toFixed(1)).join(", ")],
  ];
  console.log(markdownTable([flags.ruleset, ""], rows));
});
