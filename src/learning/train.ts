import { join } from "node:path";
import { workersFor } from "../files/input/numbers.ts";
import { makeFolder } from "../files/output/claim.ts";
import { withLock } from "../files/output/lock.ts";
import { MODEL_FILES } from "../formats/model.ts";
import { withThreads } from "../tournament/pool.ts";
import { type Backend, startBackend } from "./backend.ts";
import { type Card, cardOf, checkModelFolder, writeModel } from "./card.ts";
import { CheckpointStore, type RoundReport } from "./checkpoint.ts";
import { playRound } from "./round.ts";
import { type ModelOptions, settingsOf } from "./settings.ts";
import { TrainableNetwork } from "./trainable-network.ts";

export interface TrainOptions extends ModelOptions {
  /** The model's folder. A run that finds its own checkpoint there goes on from it. */
  readonly out: string;
  readonly backend?: Backend;
  readonly workers?: number;
  readonly signal?: AbortSignal;
  readonly onMessage?: (message: string) => void;
  readonly onRound?: (round: RoundReport, number: number) => void;
}

export interface TrainReport {
  readonly backend: Backend;
  readonly interrupted: boolean;
  /** Once a round has been finished. */
  readonly card?: Card;
}

/** Trains a value by TD(λ): on the scripts' games in the first round, and on its own from then on. */
export async function train(options: TrainOptions): Promise<TrainReport> {
  const { out, signal, onMessage = () => {} } = options;
  const settings = settingsOf(options);
  const workers = workersFor(options);
  for (const warning of settings.warnings) onMessage(`Note: ${warning}.`);
  makeFolder(out);
  return withLock(join(out, MODEL_FILES.topology), async () => {
    const checkpoints = new CheckpointStore(out);
    let checkpoint = checkpoints.resume(settings.fixed);
    checkModelFolder(out, checkpoint.rounds);
    if (checkpoint.rounds.length === 0) checkpoints.save(checkpoint);
    const backend = await startBackend(options.backend);
    onMessage(`Training on TensorFlow's ${backend === "native" ? "native" : "WebAssembly"} backend.`);
    if (checkpoint.rounds.length > 0) onMessage(`Resuming after round ${checkpoint.rounds.length}.`);
    const network = new TrainableNetwork(settings.shape, settings.seed % 2 ** 30);

    function publish(): Card | undefined {
      const { best, rounds } = checkpoint;
      if (!best) return undefined;
      const card = cardOf(
        settings.ruleset,
        best,
        rounds,
        settings.commandFor(rounds.length),
        backend,
        settings.earlier,
      );
      network.load(best);
      writeModel(out, network, card);
      return card;
    }

    let card = publish();
    await withThreads(workers, async (threads) => {
      for (let round = checkpoint.rounds.length + 1; round <= settings.rounds; round++) {
        const onStep = (step: string): void => onMessage(`Round ${round} of ${settings.rounds}: ${step}.`);
        checkpoint = await playRound({ settings, network, checkpoints, threads, signal, onStep }, checkpoint);
        card = publish();
        options.onRound?.(checkpoint.rounds[round - 1], round);
      }
    }).catch((error) => (signal?.aborted ? undefined : Promise.reject(error)));
    return { backend, interrupted: checkpoint.rounds.length < settings.rounds, card };
  });
}
