import { sum } from "simple-statistics";
import { enemyOf } from "../src/state/side.ts";
import { count, type GamesFlags, gamesCommand, runCommand } from "./common/command.ts";
import { code, grouped, markdownTable } from "./common/markdown.ts";
import { playPairs } from "./common/pairs.ts";
import { mirrorPlan } from "./common/plans.ts";
import { pairedScore, scoreText } from "./common/scores.ts";
import type { PeerGame, SearchWork } from "./peer/worker.ts";

interface Flags extends GamesFlags {
  readonly games: number;
  readonly ms: number;
}

const command = gamesCommand("peer", "plays mcts against boardgame.io's MCTSBot; first run npm ci --prefix bench")
  .option("--games <number>", "in all", count, 96)
  .option("--ms <number>", "for each decision of either", count, 30);

await runCommand(command, async (flags: Flags) => {
  const mcts = `mcts:ms=${flags.ms}`;
  // A plan takes only built-in agents, so `random` keeps the peer's place in it.
  const plan = mirrorPlan(flags, [mcts, "random"]);
  const pairs = await playPairs<PeerGame>(new URL("./peer/worker.js", import.meta.url), plan, flags);
  const games = pairs.flatMap((pair) => pair.games);

  const sides = [mcts, "MCTSBot"].map((name, agent) => {
    const total = (key: keyof SearchWork): number =>
      sum(games.map(({ work, seat }) => work[agent === 0 ? seat : enemyOf(seat)][key]));
    const score = pairedScore(pairs.map(({ points }) => (agent === 0 ? points : 2 - points)));
    const seconds = total("milliseconds") / 1000;
    const rates = [total("steps") / seconds, total("actions") / seconds];
    return { rates, row: [code(name), scoreText(score), (seconds / games.length).toFixed(2), ...rates.map(grouped)] };
  });
  const ratios = sides[0].rates.map((rate, index) => (rate / sides[1].rates[index]).toFixed(1));
  const titles = ["Agent", "Score", "Seconds a game", "Steps a second", "Actions a second"];
  console.log(`${games.length} games on seed ${flags.seed}\n`);
  console.log(markdownTable(titles, [...sides.map(({ row }) => row), ["Ratio", "", "", ...ratios]]));
});
