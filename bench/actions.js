// Counts the kinds of action that agents choose, over every shipped scenario and warband of a ruleset.
//   node bench/actions.js [--ruleset R] [--agents A]... [--games N] [--scenarios S,T] [--seed N] [--workers N]
// Every two agents play N games, and a lone agent plays itself.
import { parseArgs } from "node:util";
import { censusTable } from "./census/census.js";
import { agentsIn, COMMON_FLAGS, runScript, wholeFlag } from "./common/flags.js";
import { scenariosOf, spreadPlan } from "./common/spread.js";
import { playTrials, Trial } from "./common/trial.js";

await runScript(async () => {
  const { values: flags } = parseArgs({
    options: {
      ...COMMON_FLAGS,
      ruleset: { type: "string", default: "ravenfeast" },
      agents: { type: "string", multiple: true, default: ["scripted", "random"] },
      games: { type: "string", default: "384" },
    },
  });
  const agents = agentsIn(flags.agents);
  const pairings =
    agents.length === 1
      ? [[agents[0], agents[0]]]
      : agents.flatMap((one, index) => agents.slice(index + 1).map((other) => [one, other]));
  const { scenarios } = scenariosOf(flags);
  const trials = pairings.map((pairing) => new Trial(spreadPlan(flags, scenarios, pairing), wholeFlag(flags, "games")));
  await playTrials(trials, wholeFlag(flags, "workers"));
  console.log(censusTable(flags.ruleset, trials));
});
