import { sum } from "simple-statistics";
import type { PlayGames } from "../src/play/job.ts";
import { Z_95 } from "../src/ratings/elo.ts";
import { asEntrant, type Tally, tally } from "../src/results/tally.ts";
import { type MatchOptions, planMatch } from "../src/tournament/match.ts";
import { withPool } from "../src/tournament/pool.ts";
import { runPlan } from "../src/tournament/run.ts";
import { count, type GamesFlags, gamesCommand, runCommand } from "./common/command.ts";
import { code, markdownRow, markdownTable } from "./common/markdown.ts";
import { namesOf, scenariosOf } from "./common/plans.ts";
import { type Score, scoreText } from "./common/scores.ts";

interface Flags extends GamesFlags {
  readonly agent: string;
  readonly against: readonly string[];
  readonly games: number;
}

const command = gamesCommand("seats", "a quick agent's score in each seat of each scenario")
  .option("--agent <agent>", "whose score it is", "scripted")
  .option("--against <agents...>", "a column for each", ["idle", "random", "scripted"])
  .option("--games <number>", "for each warband in each cell", count, 100);

await runCommand(command, async (flags: Flags) => {
  const { agent, against, games, seed } = flags;
  const { ids, scenarios } = scenariosOf(flags);
  const warbands = namesOf(flags, "warband");
  console.log(`Score of ${agent} in %, over ${games * warbands.length} games a cell\n`);
  console.log(markdownTable(["Scenario", "Seat", ...against.map((name) => `Against ${code(name)}`)], []));
  const mirrors = { games: 0, atTurnLimit: 0 };
  // One pool for the whole table, so that its threads stay warm.
  await withPool(flags.workers, async (pool) => {
    const countingPool: PlayGames = async function* (jobs, signal) {
      for await (const results of pool(jobs, signal)) {
        for (const { ending } of results) {
          mirrors.games++;
          if ("outcome" in ending && ending.outcome.reason === "turn-limit") mirrors.atTurnLimit++;
        }
        yield results;
      }
    };
    for (const [index, scenario] of scenarios.entries()) {
      for (const { role: seat } of scenario.seats) {
        const cells: string[] = [];
        for (const opponent of against) {
          const tallies: Tally[] = [];
          for (const warband of warbands) {
            const match = { scenario, seat, warbands: [warband], agents: [agent, opponent], seed };
            tallies.push(await playMatch(opponent === agent ? countingPool : pool, match, games));
          }
          cells.push(scoreText(wilsonScore(tallies)));
        }
        console.log(markdownRow([code(ids[index]), seat, ...cells]));
      }
    }
  });
  if (mirrors.games > 0)
    console.log(`\n${mirrors.atTurnLimit} of ${mirrors.games} mirror games reached the turn limit.`);
});

async function playMatch(playGames: PlayGames, match: MatchOptions, games: number): Promise<Tally> {
  const { totals, summary } = await runPlan(planMatch(match, games).plan, playGames);
  if (summary.faults.length > 0) throw new Error(summary.faults[0].message);
  return tally(totals.observations(), asEntrant(0));
}

/** With Wilson's 95% interval. Counting a draw as half a win makes it a little wide. */
function wilsonScore(tallies: readonly Tally[]): Score {
  const games = sum(tallies.map((each) => each.games));
  const value = sum(tallies.map(({ wins, draws }) => wins + draws / 2)) / games;
  const shrinkage = (Z_95 * Z_95) / games;
  const centre = (value + shrinkage / 2) / (1 + shrinkage);
  const margin = Math.sqrt(shrinkage * value * (1 - value) + (shrinkage * shrinkage) / 4) / (1 + shrinkage);
  return { value, low: centre - margin, high: centre + margin };
}
