import { range } from "d3-array";
import type { Piscina } from "piscina";
import type { TrainedModel } from "../agents/network/model.ts";
import { mirrorOf } from "../agents/network/position-features.ts";
import type { AgentSpec } from "../agents/spec.ts";
import { tacticsOf } from "../games/index.ts";
import { dispatchTo } from "../play/dispatch.ts";
import type { Hypotheses } from "../ratings/sprt.ts";
import { deriveSeed, seededRandom } from "../state/random.ts";
import { runnerOf } from "../tournament/pool.ts";
import type { Checkpoint, CheckpointStore, RoundExamples, RoundReport } from "./checkpoint.ts";
import { type MatchScore, mirrorMatch, policyOf, SCRIPTED } from "./evaluation.ts";
import { type Examples, joinExamples } from "./examples.ts";
import { fitPolicy, fitValue } from "./fitting.ts";
import type { SelfPlayJob } from "./self-play.ts";
import type { Settings } from "./settings.ts";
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

/** The rounds whose games are learned from. Older ones were played by a weaker network. */
const REPLAY_WINDOW = 8;
const EPOCHS = { first: 5, later: 3 };

/** In Elo. A round gains too little for so few games to show, so the test asks whether the new network is worse. */
const PROMOTION_SPRT: Hypotheses = [-60, 0];
/** The score halfway between those, which decides if the games run out. */
const LEAST_SCORE = 0.457;
/** With so few, testing takes under a fifth of the time. */
const TEST_GAMES_A_TABLE = { againstScripted: 2, againstBest: 1 };

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Plays with the best network, learns from the games, and tests what was learned. */
export async function playRound(context: RoundContext, before: Checkpoint): Promise<Checkpoint> {
  const { checkpoints, onStep } = context;
  const round = before.rounds.length + 1;
  const examples =
    checkpoints.examplesOf(round) ?? checkpoints.saveExamples(round, await selfPlay(context, round, before.best));
  const start = cpuSeconds();
  onStep("learning");
  const latest = await learn(context, round, before.latest);
  const learned = cpuSeconds();

  onStep("testing");
  const { againstScripted, againstBest } = await test(context, round, latest, before.best);
  const isPromoted =
    !againstBest ||
    againstBest.verdict === "H1" ||
    (againstBest.verdict === "undecided" && againstBest.score > LEAST_SCORE);

  const { policyGain, searchGain, positions, networkError, handError } = examples.metrics;
  const report: RoundReport = {
    games: examples.games,
    cpuSeconds: examples.cpuSeconds + cpuSeconds() - start,
    testingSeconds: cpuSeconds() - learned,
    gain: policyGain / (searchGain + 1e-9),
    brier: networkError / positions,
    handBrier: handError / positions,
    againstScripted,
    againstBest,
    isPromoted,
  };
  const after = { ...before, rounds: [...before.rounds, report], latest, best: isPromoted ? latest : before.best };
  checkpoints.save(after);
  checkpoints.deleteExamples(round + 1 - REPLAY_WINDOW);
  return after;
}

async function selfPlay(
  { settings, threads, signal, onStep }: RoundContext,
  round: number,
  model?: TrainedModel,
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
  from?: TrainedModel,
): Promise<TrainedModel> {
  if (from) network.load(from);
  const { moves, positions } = joinExamples(
    range(REPLAY_WINDOW).flatMap((age) => checkpoints.examplesOf(round - age) ?? []),
  );
  const random = seededRandom(deriveSeed(settings.seed, round, "fitting"));
  const options = { network, random, signal, epochs: from ? EPOCHS.later : EPOCHS.first };
  await fitPolicy(options, moves);
  await fitValue(options, positions, mirrorOf(tacticsOf(settings.ruleset.id)));
  return network.toModel();
}

async function test(
  { settings, threads, signal }: RoundContext,
  round: number,
  latest: TrainedModel,
  best?: TrainedModel,
): Promise<Pick<RoundReport, "againstScripted" | "againstBest">> {
  const playGames = dispatchTo(runnerOf(threads));
  const match = (rival: AgentSpec, seedLabel: string, gamesATable: number, sprt?: Hypotheses): Promise<MatchScore> =>
    mirrorMatch(playGames, {
      sources: settings.sources,
      seed: deriveSeed(settings.seed, round, seedLabel),
      agents: [policyOf(latest), rival],
      games: gamesATable * settings.tables,
      sprt,
      signal,
    });
  return {
    againstScripted: await match(SCRIPTED, "yardstick", TEST_GAMES_A_TABLE.againstScripted),
    againstBest: best && (await match(policyOf(best), "promotion", TEST_GAMES_A_TABLE.againstBest, PROMOTION_SPRT)),
  };
}
