import { mean, sampleStandardDeviation } from "simple-statistics";
import { loadModel } from "../src/files/models.ts";
import { jobOf, type Plan } from "../src/play/schedule.ts";
import { Z_95 } from "../src/ratings/elo.ts";
import type { CalibrationJob, Prediction } from "./calibration/worker.ts";
import { count, type GamesFlags, gamesCommand, runCommand } from "./common/command.ts";
import { markdownTable, type Row } from "./common/markdown.ts";
import { mirrorPlan } from "./common/plans.ts";
import { mapOnThreads } from "./common/threads.ts";

interface Flags extends GamesFlags {
  readonly agent: string;
  readonly model?: string;
  readonly games: number;
}

const command = gamesCommand("calibration", "compares the network's value and the hand-written one with how games end")
  .option("--agent <agent>", "who plays both sides", "scripted")
  .option("--model <folder>", "the network (default: the shipped one)")
  .option("--games <number>", "in all", count, 4000);

await runCommand(command, async (flags: Flags) => {
  const model = loadModel(flags.ruleset, flags.model);
  const plan = withEveryPairing(mirrorPlan(flags, [flags.agent]));
  const jobs = Array.from({ length: Math.max(flags.games, 2) }, (_, game) => ({
    job: jobOf(plan, game, false),
    model,
  }));
  const worker = new URL("./calibration/worker.js", import.meta.url);
  const games = await mapOnThreads<CalibrationJob, Prediction[]>(worker, flags.workers, jobs);
  console.log(markdownTable(["Tenth", "Positions", "Predicted", "Real", "Apart"], reliabilityRows(games.flat())));

  // A game's positions share its result, so the interval counts games.
  const [network, hand] = (["network", "hand"] as const).map((value) =>
    games.map((predictions) => mean(predictions.map((each) => (each[value] - each.result) ** 2))),
  );
  const leads = hand.map((brier, game) => brier - network[game]);
  const margin = (Z_95 * sampleStandardDeviation(leads)) / Math.sqrt(leads.length);
  const [ofNetwork, ofHand, lead] = [network, hand, leads].map((scores) => mean(scores).toFixed(4));
  const scores = `network ${ofNetwork}, hand-written ${ofHand}; lead ${lead} ± ${margin.toFixed(4)}`;
  console.log(`\nBrier over ${games.length} games: ${scores}.`);
});

/** Each warband meets each other one too, since mirror matches alone would all start level. */
function withEveryPairing(plan: Plan): Plan {
  const { entrants, scenarios } = plan;
  const fixtures = entrants.flatMap((_, one) =>
    entrants.flatMap((_, other) => scenarios.map((_, scenario) => ({ scenario, entrants: [one, other] as const }))),
  );
  return { ...plan, fixtures };
}

/** The network's predictions against the results, for each tenth of its range that it used. */
function reliabilityRows(predictions: readonly Prediction[]): Row[] {
  return Array.from({ length: 10 }, (_, tenth): Row[] => {
    const within = predictions.filter(({ network }) => Math.min(Math.floor(10 * network), 9) === tenth);
    if (within.length === 0) return [];
    const predicted = mean(within.map(({ network }) => network));
    const real = mean(within.map(({ result }) => result));
    const percentages = [predicted, real, real - predicted].map((share) => (100 * share).toFixed(1));
    return [[`${10 * tenth}-${10 * tenth + 10}`, within.length, ...percentages]];
  }).flat();
}
