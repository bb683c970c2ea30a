import { startBackend } from "../../src/learning/backend.ts";
import { type Card, cardOf, writeModel } from "../../src/learning/card.ts";
import type { RoundReport } from "../../src/learning/checkpoint.ts";
import { settingsOf } from "../../src/learning/settings.ts";
import { TrainableNetwork } from "../../src/learning/trainable-network.ts";
import { scratchFolder } from "../tournament/support.ts";

const NO_GAMES = { games: 0, score: 0.5, low: 0, high: 1 };
const ROUND: RoundReport = {
  ...{ games: 0, cpuSeconds: 0, testingSeconds: 0, brier: 0.25, handBrier: 0.25 },
  againstScripted: NO_GAMES,
  isPromoted: true,
};

/** A network with the weights that training starts from, saved as a model. */
export async function untrained(ruleset: string, changes: Partial<Card> = {}) {
  await startBackend("wasm");
  const settings = settingsOf({ ruleset });
  const network = new TrainableNetwork(settings.shape, 3);
  const folder = scratchFolder();
  writeModel(folder, network, { ...cardOf(settings.ruleset, network.toModel(), [ROUND], "", "wasm"), ...changes });
  return { folder };
}
