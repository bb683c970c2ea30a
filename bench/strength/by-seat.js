import { shippedIds } from "../../dist/files/shipped.js";
import { Z_95 } from "../../dist/ratings/elo.js";
import { asEntrant, tally } from "../../dist/results/tally.js";
import { planMatch } from "../../dist/tournament/match.js";
import { withPool } from "../../dist/tournament/pool.js";
import { runPlan } from "../../dist/tournament/run.js";
import { wholeFlag } from "../common/flags.js";
import { markdownRow, markdownTable, withInterval } from "../common/markdown.js";
import { scenariosOf } from "../common/spread.js";

/** Wilson's 95% interval. Counting a draw as half a win makes it a little wide. */
function wilson(points, games) {
  const value = points / games;
  const pull = (Z_95 * Z_95) / games;
  const middle = (value + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * value * (1 - value) + (pull * pull) / 4) / (1 + pull);
  return { value, low: middle - half, high: middle + half };
}

/** One cell of the table: a match with each warband. */
async function measure(playGames, match, warbands) {
  let points = 0;
  let games = 0;
  for (const warband of warbands) {
    const { plan } = planMatch({ ...match, warbands: [warband] }, match.games);
    const { totals, summary } = await runPlan(plan, playGames);
    if (summary.faults.length > 0) throw new Error(summary.faults[0].message);
    points += tally(totals.observations(), asEntrant(0)).score * summary.games;
    games += summary.games;
  }
  return withInterval(wilson(points, games));
}

/** Prints an agent's score on each seat of each scenario. It takes many games, so it suits quick agents. */
export async function printBySeat(flags, opponents) {
  const { ids, scenarios } = scenariosOf(flags);
  const warbands = shippedIds("warband", flags.ruleset);
  const [games, seed] = [wholeFlag(flags, "games"), wholeFlag(flags, "seed", 0)];
  console.log(`Score of ${flags.agent} in %, over ${games * warbands.length} games a cell\n`);
  console.log(markdownTable(["Scenario", "Seat", ...opponents.map((name) => `Against \`${name}\``)], []));
  const mirrors = { games: 0, timedOut: 0 };
  // One pool for the whole table, so that its threads stay warm.
  await withPool(wholeFlag(flags, "workers"), async (pool) => {
    async function* counting(jobs, signal) {
      for await (const results of pool(jobs, signal)) {
        mirrors.games += results.length;
        mirrors.timedOut += results.filter(({ ending }) => ending.outcome?.reason === "turn-limit").length;
        yield results;
      }
    }
    for (const [index, scenario] of scenarios.entries()) {
      for (const { role: seat } of scenario.seats) {
        const cells = [];
        for (const opponent of opponents) {
          const match = { scenario, seat, agents: [flags.agent, opponent], games, seed };
          cells.push(await measure(opponent === flags.agent ? counting : pool, match, warbands));
        }
        console.log(markdownRow([`\`${ids[index]}\``, seat, ...cells]));
      }
    }
  });
  if (mirrors.games > 0) console.log(`\n${mirrors.timedOut} of ${mirrors.games} mirror games reached the turn limit.`);
}
