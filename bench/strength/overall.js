import { checkHypotheses } from "../../dist/tournament/sequential-test.js";
import { censusTable } from "../census/census.js";
import { wholeFlag } from "../common/flags.js";
import { markdownTable, pairedScore } from "../common/markdown.js";
import { scenariosOf, spreadPlan } from "../common/spread.js";
import { playTrials, Trial } from "../common/trial.js";
import { prizeTable } from "./prizes.js";

/** Prints an agent's score over games that are spread across scenarios and warbands. It suits slow agents. */
export async function printOverall(flags, opponents) {
  const { ids, scenarios } = scenariosOf(flags);
  const hypotheses = flags.sprt?.split(",").map((elo) => (elo.trim() === "" ? Number.NaN : Number(elo)));
  if (hypotheses) checkHypotheses(hypotheses);
  const trials = opponents.map(
    (opponent) =>
      new Trial(spreadPlan(flags, scenarios, [flags.agent, opponent]), wholeFlag(flags, "total"), hypotheses),
  );
  await playTrials(trials, wholeFlag(flags, "workers"));

  const played = trials.filter((trial) => trial.pairs().length > 0);
  const sections = played.flatMap((trial) => [
    `Score of \`${trial.agents[0]}\` against \`${trial.agents[1]}\` in %, on seed ${flags.seed}`,
    scoreTable(trial, ids),
    trial.test && verdictLine(trial.test.report()),
    prizeTable(trial, ids),
  ]);
  if (flags.actions) sections.push(censusTable(flags.ruleset, played));
  console.log(sections.filter(Boolean).join("\n\n"));
}

function scoreTable(trial, ids) {
  const all = trial.pairs();
  const groups = ids.map((id, index) => [`\`${id}\``, all.filter(({ scenario }) => scenario === index)]);
  const rows = [...groups, ["All", all]]
    .filter(([, pairs]) => pairs.length > 0)
    .map(([name, pairs]) => {
      const games = pairs.flatMap((pair) => pair.games);
      const mean = (value) => games.reduce((sum, game) => sum + value(game), 0) / games.length;
      return [
        name,
        games.length,
        pairedScore(pairs.map(({ halves }) => halves)),
        mean(({ seconds }) => seconds).toFixed(3),
        mean(({ ending }) => ending.outcome.turns).toFixed(1),
      ];
    });
  return markdownTable(["Scenario", "Games", "Score", "CPU seconds a game", "Turns a game"], rows);
}

function verdictLine({ elo0, elo1, llr, lower, upper, verdict }) {
  const state = `SPRT of ${elo0} against ${elo1} Elo: LLR ${llr.toFixed(2)} (${lower.toFixed(2)}, ${upper.toFixed(2)})`;
  if (verdict === "undecided") return `${state}, undecided.`;
  return `${state}, ${verdict} accepted. The scores of a test that stopped early are biased.`;
}
