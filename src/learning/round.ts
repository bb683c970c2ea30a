import type { Piscina } from "piscina";
import type { TrainedModel } from "../agents/network/model.ts";
import { mirrorOf } from "../agents/network/position-features.ts";
import { tacticsOf } from "../games/index.ts";
import { dispatchTo } from "../play/dispatch.ts";
import { deriveSeed, seededRandom } from "../state/random.ts";
import { runnerOf } from "../tournament/pool.ts";
import type { Checkpoint, CheckpointStore, Played, Round } from "./checkpoint.ts";
import { type Examples, joinExamples } from "./examples.ts";
import { fitPolicy, fitValue } from "./fitting.ts";
import type { Graph } from "./graph.ts";
import type { SelfPlayJob } from "./self-play.ts";
import type { Settings } from "./settings.ts";
import { policyOf, SCRIPTED, type TrialContext, trial } from "./trials.ts";

/** All that a round works with. */
export interface Training {
  readonly settings: Settings;
  readonly graph: Graph;
  readonly checkpoints: CheckpointStore;
  readonly threads: Piscina;
  readonly signal?: AbortSignal;
  readonly onStep: (step: string) => void;
}

/** The rounds whose games are learned from. Older ones were played by a weaker network. */
const WINDOW = 8;
const EPOCHS = { first: 5, later: 3 };

/** In Elo. A round gains too little for so few games to show, so the test asks whether the new network is worse. */
const PROMOTION: readonly [number, number] = [-60, 0];
/** If the games run out, the score decides for the nearer of those. */
const LEAST_SCORE = 0.457;
/** Games for each of a round's tables. With these, testing takes under a fifth of the time. */
const PROMOTION_GAMES = 1;
const YARDSTICK_GAMES = 2;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Plays with the best network, learns from the games, and tests what was learned. */
export async function playRound(training: Training, before: Checkpoint): Promise<Checkpoint> {
  const { settings, checkpoints, threads, signal, onStep } = training;
  const round = before.rounds.length + 1;
  const played = checkpoints.played(round) ?? checkpoints.keep(round, await selfPlay(training, round, before.best));
  const start = cpuSeconds();
  onStep("learning");
  const latest = await learn(training, round, before.latest);
  const learned = cpuSeconds();

  onStep("testing");
  const playGames = dispatchTo(runnerOf(threads));
  const arena = (purpose: string): TrialContext => ({
    stock: settings.stock,
    seed: deriveSeed(settings.seed, round, purpose),
    playGames,
    signal,
  });
  const challenger = policyOf(latest);
  const againstScripted = await trial(arena("yardstick"), [challenger, SCRIPTED], YARDSTICK_GAMES * settings.tables);
  const againstBest =
    before.best &&
    (await trial(
      arena("promotion"),
      [challenger, policyOf(before.best)],
      PROMOTION_GAMES * settings.tables,
      PROMOTION,
    ));
  const isPromoted =
    !againstBest ||
    againstBest.verdict === "H1" ||
    (againstBest.verdict === "undecided" && againstBest.score > LEAST_SCORE);

  const { policyGain, searchGain, positions, networkError, handError } = played.marks;
  const done: Round = {
    games: played.games,
    cpuSeconds: played.cpuSeconds + cpuSeconds() - start,
    testingSeconds: cpuSeconds() - learned,
    gain: policyGain / (searchGain + 1e-9),
    brier: networkError / positions,
    handBrier: handError / positions,
    againstScripted,
    againstBest,
    isPromoted,
  };
  const after = checkpoints.save({
    ...before,
    rounds: [...before.rounds, done],
    latest,
    best: isPromoted ? latest : before.best,
  });
  checkpoints.forget(round + 1 - WINDOW);
  return after;
}

async function selfPlay(
  { settings, threads, signal, onStep }: Training,
  round: number,
  model?: TrainedModel,
): Promise<Played> {
  const start = cpuSeconds();
  const filename = new URL("./self-play.js", import.meta.url).href;
  const lessons: Examples[] = [];
  let [next, done] = [0, 0];
  async function lane(): Promise<void> {
    while (next < settings.tables) {
      const table = next++;
      const lesson: SelfPlayJob = { stock: settings.stock, seed: deriveSeed(settings.seed, round, table), model };
      lessons[table] = await threads.run(lesson, { filename, signal });
      const tenth = (count: number): number => Math.floor((10 * count) / settings.tables);
      if (tenth(++done) > tenth(done - 1)) onStep(`played ${done} of ${settings.tables} tables`);
    }
  }
  await Promise.all(Array.from({ length: threads.maxThreads }, lane));
  return { ...joinExamples(lessons), cpuSeconds: cpuSeconds() - start };
}

async function learn(
  { settings, graph, checkpoints, signal }: Training,
  round: number,
  from?: TrainedModel,
): Promise<TrainedModel> {
  if (from) graph.load(from);
  const { moves, positions } = joinExamples(
    Array.from({ length: WINDOW }, (_, age) => checkpoints.played(round - age) ?? []).flat(),
  );
  const random = seededRandom(deriveSeed(settings.seed, round, "fitting"));
  const fitting = { graph, random, signal, epochs: from ? EPOCHS.later : EPOCHS.first };
  await fitPolicy(fitting, moves);
  await fitValue(fitting, positions, mirrorOf(tacticsOf(settings.ruleset.id)));
  return graph.toModel();
}
