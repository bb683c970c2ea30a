// Measures one agent against others in every scenario of a ruleset, on each seat, with mirrored warbands.
//   node bench/strength.js [--ruleset R] [--agent A] [--against B,C] [--scenarios S,T] [--games N] [--off OPTION,OPTION]
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { loadScenario } from "../dist/index.js";
import { planMatch } from "../dist/tournament/match.js";
import { withPool } from "../dist/tournament/pool.js";
import { runPlan } from "../dist/tournament/run.js";
import { entrantTally, observationsOf } from "../dist/tournament/totals.js";

// Scripts and tables are tuned on other seeds than this.
const SEED = 20261225;

const { values: flags } = parseArgs({
  options: {
    ruleset: { type: "string", default: "ravenfeast" },
    agent: { type: "string", default: "scripted" },
    against: { type: "string", default: "idle,random,scripted" },
    scenarios: { type: "string" },
    games: { type: "string", default: "100" },
    off: { type: "string" },
  },
});

const command = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const shipped = JSON.parse(execFileSync(process.execPath, [command, "list", "--ruleset", flags.ruleset, "--json"]));

/** Wilson's 95% interval. Counting a draw as half a win makes it a little wide. */
function percent(points, games) {
  const z = 1.96;
  const mean = points / games;
  const middle = (mean + (z * z) / (2 * games)) / (1 + (z * z) / games);
  const half = (z * Math.sqrt((mean * (1 - mean)) / games + (z * z) / (4 * games * games))) / (1 + (z * z) / games);
  const [shown, low, high] = [mean, middle - half, middle + half].map((share) => (100 * share).toFixed(1));
  return `${shown} (${low}-${high})`;
}

async function measure(playGames, scenario, seat, opponent) {
  let points = 0;
  let games = 0;
  for (const { id } of shipped.warbands) {
    const { plan } = planMatch(
      { scenario, seat, agents: [flags.agent, opponent], warbands: [id], seed: SEED },
      Number(flags.games),
    );
    const { sheet, summary } = await runPlan(plan, playGames);
    if (summary.faults.length > 0) throw new Error(summary.faults[0].message);
    points += entrantTally(observationsOf(plan, sheet), 0).score * summary.games;
    games += summary.games;
  }
  return percent(points, games);
}

const opponents = flags.against.split(",");
const switchedOff = Object.fromEntries(flags.off?.split(",").map((option) => [option, false]) ?? []);
console.log(`Score of ${flags.agent} in %, over ${flags.games * shipped.warbands.length} games a cell\n`);
console.log(`| Scenario | Seat | ${opponents.map((name) => `Against \`${name}\``).join(" | ")} |`);
console.log(`|---|---|${"---|".repeat(opponents.length)}`);
// One pool for the whole table, so that its threads stay warm. It also counts the mirror games that ran out of time.
await withPool(availableParallelism(), async (pool) => {
  const mirrors = { games: 0, timedOut: 0 };
  async function* counting(jobs, signal) {
    for await (const results of pool(jobs, signal)) {
      mirrors.games += results.length;
      mirrors.timedOut += results.filter((result) => JSON.stringify(result).includes('"turn-limit"')).length;
      yield results;
    }
  }
  for (const id of flags.scenarios?.split(",") ?? shipped.scenarios.map((scenario) => scenario.id)) {
    const written = loadScenario(id);
    const scenario = { ...written, options: { ...written.options, ...switchedOff } };
    for (const { role } of scenario.seats) {
      const cells = [];
      for (const opponent of opponents)
        cells.push(await measure(opponent === flags.agent ? counting : pool, scenario, role, opponent));
      console.log(`| \`${id}\` | ${role} | ${cells.join(" | ")} |`);
    }
  }
  if (mirrors.games > 0) console.log(`\n${mirrors.timedOut} of ${mirrors.games} mirror games reached the turn limit.`);
});
