// Plays `mcts` against boardgame.io's MCTSBot at equal time, and counts the steps that each searches a second.
//   npm ci --prefix bench && node bench/peer.js [--games N] [--ms N] [--scenarios S,T] [--seed N] [--workers N]
import { parseArgs } from "node:util";
import { COMMON_FLAGS, runScript, wholeFlag } from "./common/flags.js";
import { markdownTable, pairedScore } from "./common/markdown.js";
import { scenariosOf, spreadPlan } from "./common/spread.js";
import { playTrials, Trial } from "./common/trial.js";

await runScript(async () => {
  const { values } = parseArgs({
    options: { ...COMMON_FLAGS, games: { type: "string", default: "96" }, ms: { type: "string", default: "30" } },
  });
  const flags = { ...values, ruleset: "ravenfeast" };
  const ours = `mcts:ms=${wholeFlag(flags, "ms")}`;
  // A plan takes only built-in agents, so `random` keeps the peer's place in it.
  const trial = new Trial(spreadPlan(flags, scenariosOf(flags).scenarios, [ours, "random"]), wholeFlag(flags, "games"));
  await playTrials([trial], wholeFlag(flags, "workers"), new URL("./peer/play-one.js", import.meta.url));

  const pairs = trial.pairs();
  const games = pairs.flatMap((pair) => pair.games);
  const sides = [`\`${ours}\``, "`MCTSBot`"].map((name, agent) => {
    const total = (key) => games.reduce((sum, { tallies, seat }) => sum + tallies[(seat + agent) % 2][key], 0);
    const score = pairedScore(pairs.map(({ halves }) => (agent === 0 ? halves : 4 - halves)));
    const seconds = total("ms") / 1000;
    return { name, score, seconds, rates: [total("steps") / seconds, total("decisions") / seconds] };
  });
  const rows = sides.map(({ name, score, seconds, rates }) => [
    name,
    score,
    (seconds / games.length).toFixed(2),
    ...rates.map((rate) => Math.round(rate).toLocaleString("en-US")),
  ]);
  const ratios = sides[0].rates.map((rate, index) => (rate / sides[1].rates[index]).toFixed(1));
  const titles = ["Agent", "Score", "Seconds a game", "Steps a second", "With planned moves"];
  console.log(
    `${games.length} games on seed ${flags.seed}\n\n${markdownTable(titles, [...rows, ["Ratio", "", "", ...ratios]])}`,
  );
});
