// Compares what the network's value and the hand-written one predict with how cheap games really end.
//   node bench/calibration.js [--games N] [--ruleset R] [--model DIR] [--agent A] [--held-out] [--seed N] [--workers N]
import { parseArgs } from "node:util";
import { mean, sampleStandardDeviation } from "simple-statistics";
import { loadModel } from "../dist/files/models.js";
import { jobOf } from "../dist/play/schedule.js";
import { Z_95 } from "../dist/ratings/elo.js";
import { COMMON_FLAGS, runScript, wholeFlag } from "./common/flags.js";
import { markdownTable } from "./common/markdown.js";
import { scenariosOf, spreadPlan } from "./common/spread.js";
import { runOnThreads } from "./common/threads.js";

/** Each warband meets each other one too, since mirror matches alone would all start level. */
function everyPairing({ entrants, scenarios, ...plan }) {
  const fixtures = entrants.flatMap((_, one) =>
    entrants.flatMap((_, other) => scenarios.map((_, scenario) => ({ scenario, entrants: [one, other] }))),
  );
  return { ...plan, entrants, scenarios, fixtures };
}

function tenths(games) {
  const positions = games.flatMap(({ chances, result }) => chances.map(({ network }) => ({ network, result })));
  return Array.from({ length: 10 }, (_, tenth) => {
    const within = positions.filter(({ network }) => Math.min(Math.floor(10 * network), 9) === tenth);
    const [said, real] = ["network", "result"].map((key) => 100 * mean(within.map((position) => position[key])));
    return [`${10 * tenth}-${10 * tenth + 10}`, within.length, ...[said, real, real - said].map((n) => n.toFixed(1))];
  });
}

await runScript(async () => {
  const { values: flags } = parseArgs({
    options: {
      ...COMMON_FLAGS,
      ruleset: { type: "string", default: "ravenfeast" },
      agent: { type: "string", default: "scripted" },
      model: { type: "string" },
      games: { type: "string", default: "4000" },
    },
  });
  const model = loadModel(flags.ruleset, flags.model);
  const plan = everyPairing(spreadPlan(flags, scenariosOf(flags).scenarios, [flags.agent]));
  const games = [];
  const tasks = Array.from({ length: wholeFlag(flags, "games") }, (_, game) => ({
    input: { job: jobOf(plan, game, false), model },
    done: (judged) => games.push(judged),
  }));
  await runOnThreads(new URL("./value/judged-game.js", import.meta.url), wholeFlag(flags, "workers"), tasks);

  console.log(markdownTable(["Tenth", "Positions", "Predicted", "Real", "Apart"], tenths(games)));
  // A game's positions share its result, so the interval counts games.
  const [network, hand] = ["network", "hand"].map((key) =>
    games.map(({ chances, result }) => mean(chances.map((chance) => (chance[key] - result) ** 2))),
  );
  const leads = hand.map((brier, game) => brier - network[game]);
  const margin = (Z_95 * sampleStandardDeviation(leads)) / Math.sqrt(leads.length);
  const [ours, theirs, lead] = [network, hand, leads].map((scores) => mean(scores).toFixed(4));
  console.log(
    `\nBrier over ${games.length} games: network ${ours}, hand-written ${theirs}; lead ${lead} ± ${margin.toFixed(4)}.`,
  );
});
