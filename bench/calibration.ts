import { range } from "d3-array";
import { mean } from "simple-statistics";
import type { Job } from "../src/play/job.ts";
import { jobOf, type Plan } from "../src/play/schedule.ts";
import { Z_95 } from "../src/ratings/elo.ts";
import { seededRandom, shuffled } from "../src/state/random.ts";
import type { Prediction } from "./calibration/worker.ts";
import { count, type GamesFlags, gamesCommand, runCommand } from "./common/command.ts";
import { markdownTable, type Row } from "./common/markdown.ts";
import { mirrorPlan } from "./common/plans.ts";
import { mapOnThreads } from "./common/threads.ts";

interface Flags extends GamesFlags {
  readonly agent: string;
  readonly games: number;
}

const command = gamesCommand("calibration", "compares the value's chances of winning with how games end")
  .option("--agent <agent>", "who plays both sides", "policy")
  .option("--games <number>", "in all", count, 2000);

await runCommand(command, async (flags: Flags) => {
  const plan = withEveryPairing(mirrorPlan(flags, [flags.agent]));
  const jobs = Array.from({ length: flags.games }, (_, game) => jobOf(plan, 2 * game + (game % 2), false));
  const worker = new URL("./calibration/worker.js", import.meta.url);
  const games = await mapOnThreads<Job, Prediction[]>(worker, flags.workers, jobs);
  const titles = ["Tenth", "Positions", "Predicted", "Real", "Adjusted", "Adjusted less predicted"];
  console.log(
    markdownTable(
      titles,
      range(10).flatMap((tenth) => reliabilityRow(games, tenth)),
    ),
  );
  const brier = mean(games.flat().map(({ chance, result }) => (chance - result) ** 2));
  console.log(`\nThe Brier score over ${games.length} games is ${brier.toFixed(4)}.`);
});

/** Each warband meets each other one too, since mirror matches alone would all start level. */
function withEveryPairing(plan: Plan): Plan {
  const { entrants, scenarios } = plan;
  const fixtures = entrants.flatMap((_, one) =>
    entrants.flatMap((_, other) => scenarios.map((_, scenario) => ({ scenario, entrants: [one, other] as const }))),
  );
  return { ...plan, fixtures: shuffled(fixtures, seededRandom(plan.seed)) };
}

/** A game's positions share its result, so the interval counts games. */
function reliabilityRow(games: readonly (readonly Prediction[])[], tenth: number): Row[] {
  const byGame = games.map((game) => game.filter(({ chance }) => Math.min(Math.floor(10 * chance), 9) === tenth));
  const all = byGame.flat();
  if (all.length === 0) return [];
  const [predicted, real, adjusted] = (["chance", "result", "adjusted"] as const).map((key) =>
    mean(all.map((each) => each[key])),
  );
  const errors = byGame.map((game) =>
    game.reduce((total, each) => total + each.adjusted - each.chance - (adjusted - predicted), 0),
  );
  const margin = (Z_95 * Math.hypot(...errors)) / all.length;
  const [cells, apart] = [
    [predicted, real, adjusted],
    [adjusted - predicted, margin],
  ].map((shares) => shares.map((share) => (100 * share).toFixed(1)));
  return [[`${10 * tenth}-${10 * tenth + 10}`, all.length, ...cells, apart.join(" ± ")]];
}
