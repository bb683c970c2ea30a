// Whether search makes use of house rules: it plays a copy of itself that has not been told of them.

import { range } from "d3-array";
import { readInputs } from "../src/files/input/inputs.ts";
import { shippedIds } from "../src/files/shipped.ts";
import { jobOf, scheduledGame } from "../src/play/schedule.ts";
import { scoreFromStrata, stratumOf } from "../src/ratings/moments.ts";
import { count, type GamesFlags, gamesCommand, runCommand } from "./common/command.ts";
import { mirrorPlan } from "./common/plans.ts";
import { scoreText } from "./common/scores.ts";
import { mapOnThreads } from "./common/threads.ts";
import type { UntoldJob } from "./untold/worker.ts";

interface Flags extends GamesFlags {
  readonly rules?: string;
  readonly agent: string;
  readonly games: number;
}

const command = gamesCommand(
  "untold",
  "an agent's score against a copy that knows of no house traits, leaders or exits",
)
  .option("--rules <file>", "Ravenfeast house rules")
  .option("--agent <agent>", "who plays both sides", "mcts")
  .option("--games <number>", "in all", count, 100);

await runCommand(command, async (flags: Flags) => {
  const shipped = mirrorPlan(flags, [flags.agent, flags.agent]);
  const { data, warbands } = readInputs({ rules: flags.rules, scenarios: shipped.scenarios }, shippedIds);
  const entrants = shipped.entrants.map((entrant, place) => ({ ...entrant, warband: warbands[place >> 1] }));
  const plan = { ...shipped, data, entrants };
  const jobs = range(flags.games).map(
    (game): UntoldJob => ({ job: jobOf(plan, game, false), told: scheduledGame(plan, game).seat }),
  );
  const scores = await mapOnThreads<UntoldJob, number>(
    new URL("./untold/worker.js", import.meta.url),
    flags.workers,
    jobs,
  );
  console.log(
    `Told of them, ${flags.agent} scores ${scoreText(scoreFromStrata([stratumOf(scores, 1)]))}, adjusted, in ${flags.games} games.`,
  );
});
