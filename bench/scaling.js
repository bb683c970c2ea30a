// Measures how time and memory grow with the size of a game, up to every input limit at once.
//   node bench/scaling.js [--agent A] [--only steps,limits,worker] [--ruleset R] [--seconds N]
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { makerFor } from "../dist/agents/catalogue.js";
import { shippedIds } from "../dist/files/shipped.js";
import { MAX_CORNERS, MAX_FIGURES, MAX_PIECES, MAX_TABLE_SIDE, MAX_TURNS } from "../dist/parsing/limits.js";
import { playGame, seededPlayers } from "../dist/play/driver.js";
import { setupOf } from "../dist/play/schedule.js";
import { rulesetOf } from "../dist/rules/rulesets.js";
import { planMatch } from "../dist/tournament/match.js";
import { withPool } from "../dist/tournament/pool.js";
import { runPlan } from "../dist/tournament/run.js";
import { planBigGame } from "./common/big-game.js";
import { REPORTING_SEED } from "./common/flags.js";
import { markdownRow, markdownTable } from "./common/markdown.js";

const TITLES = { ravenfeast: "Ravenfeast", feudal: "Feudal" };

const { values: flags } = parseArgs({
  options: {
    agent: { type: "string", default: "scripted" },
    only: { type: "string", default: "steps,limits,worker" },
    ruleset: { type: "string" },
    // How long each size of game is timed for. The worker's run is six times as long.
    seconds: { type: "string", default: "5" },
    // Set by this script, which takes each measure in a process of its own so that peaks do not mix.
    measure: { type: "string" },
  },
});
const milliseconds = 1000 * Number(flags.seconds);

function peakMegabytes() {
  return Math.round(process.resourceUsage().maxRSS / 1024);
}

/** Plays whole games on this thread until the time is up, and at least one. */
async function playFor(game, agent, duration, firstSeed) {
  const makers = [makerFor(agent), makerFor(agent)];
  const start = performance.now();
  const played = { games: 0, steps: 0, turns: 0 };
  do {
    const players = seededPlayers(game, makers, firstSeed + played.games++, () => performance.now());
    const { state, decisions } = await playGame(game, players);
    played.steps += decisions;
    played.turns += state.turn;
  } while (performance.now() - start < duration);
  return { micros: (1000 * (performance.now() - start)) / played.steps, turns: played.turns / played.games };
}

/** The larger game has a larger table, with as much terrain to the square foot. */
async function steps(ruleset) {
  const costs = [];
  for (const size of [
    { figures: 12, width: 36, depth: 36, pieces: 6 },
    { figures: 120, width: 72, depth: 48, pieces: 16 },
  ]) {
    const plan = planBigGame(ruleset, { ...size, corners: 6 * size.pieces, turns: 20 }, flags.agent, REPORTING_SEED);
    const game = rulesetOf(ruleset).prepare(setupOf(plan, 0));
    await playFor(game, plan.entrants[0].agent, milliseconds / 2, 0);
    costs.push(await playFor(game, plan.entrants[0].agent, milliseconds, REPORTING_SEED));
  }
  const [few, many] = costs;
  const cells = costs.flatMap(({ micros, turns }) => [`${micros.toFixed(1)} µs`, turns.toFixed(1)]);
  return [...cells, (many.micros / few.micros).toFixed(1)];
}

/** From reading the files to the end of a first game, on a worker of the pool. */
async function limits(ruleset) {
  const start = performance.now();
  const size = { width: MAX_TABLE_SIDE, depth: MAX_TABLE_SIDE, pieces: MAX_PIECES, corners: MAX_CORNERS };
  const plan = planBigGame(ruleset, { ...size, figures: MAX_FIGURES, turns: MAX_TURNS }, flags.agent, REPORTING_SEED);
  const job = { id: 0, setup: setupOf(plan, 0), agents: plan.entrants.map(({ agent }) => agent), seed: REPORTING_SEED };
  const { ending } = await withPool(1, async (pool) => {
    for await (const [result] of pool([job])) return result;
  });
  if ("fault" in ending) throw new Error(ending.fault);
  const seconds = (performance.now() - start) / 1000;
  return [seconds.toFixed(1), ending.outcome.turns, ending.decisions.toLocaleString("en"), `${peakMegabytes()} MB`];
}

/** Goes round every shipped scenario and warband, so that the worker's caches fill. */
async function worker(ruleset) {
  const scenarios = shippedIds("scenario", ruleset);
  const warbands = shippedIds("warband", ruleset);
  const start = performance.now();
  let games = 0;
  await withPool(1, async (pool) => {
    for (let round = 0; performance.now() - start < 6 * milliseconds; round++) {
      const lap = Math.floor(round / scenarios.length);
      const pair = [lap, lap + Math.floor(lap / warbands.length)].map((index) => warbands[index % warbands.length]);
      const match = { scenario: scenarios[round % scenarios.length], warbands: pair, agents: [flags.agent] };
      const { sheet, summary } = await runPlan(planMatch({ ...match, seed: REPORTING_SEED + round }, 20).plan, pool);
      if (summary.faults.length > 0) throw new Error(summary.faults[0].message);
      games += sheet.played;
    }
  });
  return [((performance.now() - start) / 1000).toFixed(0), games.toLocaleString("en"), `${peakMegabytes()} MB`];
}

const TABLES = {
  steps: {
    title: "The cost of a step, which is a decision",
    columns: ["12 a side", "Turns a game", "120 a side", "Turns a game", "Ratio"],
    measure: steps,
  },
  limits: {
    title: "One game at every input limit, in a process with one worker",
    columns: ["Seconds", "Turns", "Steps", "Peak memory"],
    measure: limits,
  },
  worker: {
    title: "A long run over the shipped scenarios and warbands, in a process with one worker",
    columns: ["Seconds", "Games", "Peak memory"],
    measure: worker,
  },
};

if (flags.measure) {
  console.log(markdownRow([TITLES[flags.ruleset], ...(await TABLES[flags.measure].measure(flags.ruleset))]));
} else {
  for (const name of flags.only.split(",")) {
    const { title, columns } = TABLES[name];
    console.log(`${title}, with \`${flags.agent}\`\n\n${markdownTable(["Game", ...columns], [])}`);
    for (const ruleset of flags.ruleset ? [flags.ruleset] : Object.keys(TITLES)) {
      const options = ["--measure", name, "--ruleset", ruleset, "--agent", flags.agent, "--seconds", flags.seconds];
      execFileSync(process.execPath, [fileURLToPath(import.meta.url), ...options], { stdio: "inherit" });
    }
    console.log();
  }
}
