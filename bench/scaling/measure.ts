import { shippedIds } from "../../src/files/shipped.ts";
import { MAX_CORNERS, MAX_FIGURES, MAX_PIECES, MAX_TABLE_SIDE, MAX_TURNS } from "../../src/parsing/limits.ts";
import { playGame } from "../../src/play/driver.ts";
import type { Job } from "../../src/play/job.ts";
import { planMatch } from "../../src/tournament/match.ts";
import { withPool } from "../../src/tournament/pool.ts";
import { runPlan } from "../../src/tournament/run.ts";
import { REPORTING_SEED } from "../common/command.ts";
import { prepareJob } from "../common/jobs.ts";
import { grouped, type Row } from "../common/markdown.ts";
import { peakMegabytes, serveRequest } from "../common/own-process.ts";
import { bigGame } from "./big-game.ts";

export type Measure = "steps" | "limits" | "worker";

export interface ScalingRequest {
  readonly measure: Measure;
  readonly ruleset: string;
  readonly agent: string;
  readonly milliseconds: number;
}

interface Pace {
  readonly microsecondsPerStep: number;
  readonly turnsPerGame: number;
}

const MEASURES = { steps: stepCost, limits: gameAtLimits, worker: longRun };

await serveRequest((request: ScalingRequest) => MEASURES[request.measure](request));

/** The larger game has a larger table, with as much terrain to the square foot. */
async function stepCost({ ruleset, agent, milliseconds }: ScalingRequest): Promise<Row> {
  const paces: Pace[] = [];
  for (const size of [
    { figures: 12, width: 36, depth: 36, pieces: 6 },
    { figures: 120, width: 72, depth: 48, pieces: 16 },
  ]) {
    const job = bigGame(ruleset, { ...size, corners: 6 * size.pieces, turns: 20 }, agent, REPORTING_SEED);
    // A warm-up, on other seeds.
    await playFor({ ...job, seed: 0 }, milliseconds / 2);
    paces.push(await playFor(job, milliseconds));
  }
  const cells = paces.flatMap((pace) => [`${pace.microsecondsPerStep.toFixed(1)} µs`, pace.turnsPerGame.toFixed(1)]);
  return [...cells, (paces[1].microsecondsPerStep / paces[0].microsecondsPerStep).toFixed(1)];
}

/** Plays whole games on this thread until the time is up, and at least one. */
async function playFor(job: Job, milliseconds: number): Promise<Pace> {
  const start = performance.now();
  let [games, steps, turns] = [0, 0, 0];
  do {
    const { game, players } = await prepareJob({ ...job, seed: job.seed + games++ });
    const { state, decisions } = await playGame(game, players);
    steps += decisions;
    turns += state.turn;
  } while (performance.now() - start < milliseconds);
  return { microsecondsPerStep: (1000 * (performance.now() - start)) / steps, turnsPerGame: turns / games };
}

/** From reading the files to the end of a first game, on a worker of the pool. */
function gameAtLimits({ ruleset, agent }: ScalingRequest): Promise<Row> {
  const start = performance.now();
  const table = { width: MAX_TABLE_SIDE, depth: MAX_TABLE_SIDE, pieces: MAX_PIECES, corners: MAX_CORNERS };
  const job = bigGame(ruleset, { ...table, figures: MAX_FIGURES, turns: MAX_TURNS }, agent, REPORTING_SEED);
  return withPool(1, async (pool) => {
    for await (const [{ ending }] of pool([job])) {
      if (!("outcome" in ending)) throw new Error(`the game was not finished: ${JSON.stringify(ending)}`);
      const seconds = (performance.now() - start) / 1000;
      return [seconds.toFixed(1), ending.outcome.turns, grouped(ending.decisions), `${peakMegabytes()} MB`];
    }
    throw new Error("the game was not played");
  });
}

/** Goes round every shipped scenario and warband, so that the worker's caches fill. */
async function longRun({ ruleset, agent, milliseconds }: ScalingRequest): Promise<Row> {
  const scenarios = shippedIds("scenario", ruleset);
  const warbands = shippedIds("warband", ruleset);
  const start = performance.now();
  let games = 0;
  await withPool(1, async (pool) => {
    for (let round = 0; round === 0 || performance.now() - start < 6 * milliseconds; round++) {
      const lap = Math.floor(round / scenarios.length);
      const pair = [lap, lap + Math.floor(lap / warbands.length)].map((index) => warbands[index % warbands.length]);
      const match = { scenario: scenarios[round % scenarios.length], warbands: pair, agents: [agent] };
      const { summary } = await runPlan(planMatch({ ...match, seed: REPORTING_SEED + round }, 20).plan, pool);
      if (summary.faults.length > 0) throw new Error(summary.faults[0].message);
      games += summary.games;
    }
  });
  return [((performance.now() - start) / 1000).toFixed(0), grouped(games), `${peakMegabytes()} MB`];
}
