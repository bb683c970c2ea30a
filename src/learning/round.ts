import { range } from "d3-array";
import type { Piscina } from "piscina";
import type { ValueModel } from "../agents/network/model.ts";
import type { AgentSpec } from "../agents/spec.ts";
import { dispatchTo } from "../play/dispatch.ts";
import type { Hypotheses } from "../ratings/sprt.ts";
import { deriveSeed, seededRandom } from "../state/random.ts";
import { cpuSeconds } from "../tournament/cpu-time.ts";
import { runnerOf } from "../tournament/pool.ts";
import type { Checkpoint, CheckpointStore, RoundExamples, RoundReport } from "./checkpoint.ts";
import { type MatchScore, mirrorMatch, policyOf, SCRIPTED } from "./evaluation.ts";
import { type Examples, joinExamples } from "./examples.ts";
import { fitValue } from "./fitting.ts";
import type { SelfPlayJob } from "./self-play.ts";
import type { Settings } from "./settings.ts";
import { LAMBDA } from "./targets.ts";
import type { TrainableNetwork } from "./trainable-network.ts";

/** All that a round works with. */
export interface RoundContext {
  readonly settings: Settings;
  readonly network: TrainableNetwork;
  readonly checkpoints: CheckpointStore;
  readonly threads: Piscina;
  readonly signal?: AbortSignal;
  readonly onStep: (step: string) => void;
}

/** Each round learns from the games of so many. */
const REPLAY_WINDOW = 12;
/** It draws so many times as many positions as it has added. */
const REPLAY_RATIO = 8;
/** Adam's rate in the first round, and the round by which it has halved. Small steps average out more of the noise. */
const LEARNING_RATE = { first: 0.003, halvedBy: 15 };
/** A run from a model takes its steps as if so many rounds had gone before. */
const TRAINED_ROUNDS = 15;

/** One round's network fits the noise in its games, so the model is a running average. A new one weighs this, and the average its age. */
const AVERAGING = 3;

/** In Elo. A round gains too little for so few games to show, so the test asks whether the new network is worse. */
const PROMOTION_SPRT: Hypotheses = [-60, 0];
/** The score halfway between those, which decides if the games run out. */
const LEAST_SCORE = 0.457;
/** With so few, testing takes under a fifth of the time. */
const TEST_GAMES_A_TABLE = { againstScripted: 0.1, againstBest: 0.2 };

/** Plays with the best network, learns from the games, and tests what was learned. */
export async function playRound(context: RoundContext, before: Checkpoint): Promise<Checkpoint> {
  const { checkpoints, onStep } = context;
  const round = before.rounds.length + 1;
  const current = before.best ?? context.settings.start;
  const examples =
    checkpoints.examplesOf(round) ?? checkpoints.saveExamples(round, await selfPlay(context, round, current));
  const start = cpuSeconds();
  onStep("learning");
  const { latest, average } = await learn(context, round, current, before.latest);
  const learned = cpuSeconds();

  onStep("testing");
  const { againstScripted, againstBest } = await test(context, round, average, before.best);
  const isPromoted =
    !againstBest ||
    againstBest.verdict === "H1" ||
    (againstBest.verdict === "undecided" && againstBest.score > LEAST_SCORE);

  const positions = examples.positions.stages.length;
  const report: RoundReport = {
    games: examples.games,
    cpuSeconds: examples.cpuSeconds + cpuSeconds() - start,
    testingSeconds: cpuSeconds() - learned,
    brier: examples.networkError / positions,
    handBrier: examples.roughError / positions,
    againstScripted,
    againstBest,
    isPromoted,
  };
  const after = { ...before, rounds: [...before.rounds, report], latest, best: isPromoted ? average : before.best };
  checkpoints.save(after);
  checkpoints.deleteExamples(round + 1 - REPLAY_WINDOW);
  return after;
}

async function selfPlay(
  { settings, threads, signal, onStep }: RoundContext,
  round: number,
  model?: ValueModel,
): Promise<RoundExamples> {
  const start = cpuSeconds();
  const filename = new URL("./self-play.js", import.meta.url).href;
  const tenthOf = (count: number): number => Math.floor((10 * count) / settings.tables);
  let done = 0;
  async function playTable(table: number): Promise<Examples> {
    const job: SelfPlayJob = { sources: settings.sources, seed: deriveSeed(settings.seed, round, table), model };
    const examples: Examples = await threads.run(job, { filename, signal });
    if (tenthOf(++done) > tenthOf(done - 1)) onStep(`played ${done} of ${settings.tables} tables`);
    return examples;
  }
  const tables = await Promise.all(range(settings.tables).map(playTable));
  return { ...joinExamples(tables), cpuSeconds: cpuSeconds() - start };
}

async function learn(
  { settings, network, checkpoints, signal }: RoundContext,
  round: number,
  best?: ValueModel,
  from?: ValueModel,
): Promise<Record<"latest" | "average", ValueModel>> {
  if (best) network.load(best);
  const random = seededRandom(deriveSeed(settings.seed, round, "fitting"));
  const sets = range(REPLAY_WINDOW).flatMap((age) => checkpoints.examplesOf(round - age)?.positions ?? []);
  const age = round - 1 + (settings.start ? TRAINED_ROUNDS : 0);
  const learningRate = LEARNING_RATE.first / (1 + age / LEARNING_RATE.halvedBy);
  // The rough value is too poor to lean on.
  const lambda = best ? LAMBDA : { turn: 0.9, pastMoves: 1, move: 1 };
  await fitValue(
    { network, random, signal, learningRate, lambda, from, samples: REPLAY_RATIO * sets[0].stages.length },
    sets,
  );
  const latest = network.toModel();
  if (best) network.blend(best, age / (age + AVERAGING));
  return { latest, average: network.toModel() };
}

async function test(
  { settings, threads, signal }: RoundContext,
  round: number,
  candidate: ValueModel,
  best?: ValueModel,
): Promise<Pick<RoundReport, "againstScripted" | "againstBest">> {
  const playGames = dispatchTo(runnerOf(threads));
  const match = (rival: AgentSpec, seedLabel: string, gamesATable: number, sprt?: Hypotheses): Promise<MatchScore> =>
    mirrorMatch(playGames, {
      sources: settings.sources,
      seed: deriveSeed(settings.seed, round, seedLabel),
      agents: [policyOf(candidate), rival],
      games: Math.ceil(gamesATable * settings.tables),
      sprt,
      signal,
    });
  return {
    againstScripted: await match(SCRIPTED, "yardstick", TEST_GAMES_A_TABLE.againstScripted),
    againstBest: best && (await match(policyOf(best), "promotion", TEST_GAMES_A_TABLE.againstBest, PROMOTION_SPRT)),
  };
}
