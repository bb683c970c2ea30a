import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sum } from "d3-array";
import type { ValueModel } from "../agents/network/model.ts";
import { FEATURES_VERSION } from "../agents/value/features.ts";
import { type Content, checkFree, type IsOwn, writeFile } from "../files/output/claim.ts";
import { VERSION } from "../files/package-files.ts";
import type { TrainingCost } from "../formats/model.ts";
import { CURVE_NAME, MODEL_FILES, MODEL_FORMAT, MODEL_VERSION } from "../formats/model.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { Backend } from "./backend.ts";
import type { RoundReport } from "./checkpoint.ts";
import { drawCurve } from "./curve.ts";
import type { MatchScore } from "./evaluation.ts";
import type { TrainableNetwork } from "./trainable-network.ts";

/** What a model is, and how it was made. */
export interface Card {
  readonly format: typeof MODEL_FORMAT;
  readonly version: typeof MODEL_VERSION;
  readonly ruleset: string;
  readonly featuresVersion: number;
  readonly rulesVersion: number;
  /** A hash of `weights.bin`. */
  readonly digest: string;
  readonly holmgang: string;
  readonly command: string;
  readonly backend: Backend;
  /** These count what went into any model that it started from. */
  readonly games: number;
  readonly cpuSeconds: number;
  /** The round that these weights are from, counting from 1. */
  readonly round: number;
  /** Its policy alone against `scripted`, in mirror matches on new tables, in games that played no part in promoting it. */
  readonly strength: MatchScore;
  readonly rounds: readonly RoundReport[];
}

export function cardOf(
  ruleset: Ruleset,
  best: ValueModel,
  rounds: readonly RoundReport[],
  command: string,
  backend: Backend,
  earlier: TrainingCost = { games: 0, cpuSeconds: 0 },
): Card {
  const promoted = rounds.findLastIndex(({ isPromoted }) => isPromoted);
  return {
    format: MODEL_FORMAT,
    version: MODEL_VERSION,
    ruleset: ruleset.id,
    featuresVersion: FEATURES_VERSION,
    rulesVersion: ruleset.version,
    digest: best.digest,
    holmgang: VERSION,
    command,
    backend,
    games: earlier.games + sum(rounds, ({ games }) => games),
    cpuSeconds: Math.round(earlier.cpuSeconds + sum(rounds, ({ cpuSeconds }) => cpuSeconds)),
    round: promoted + 1,
    strength: rounds[promoted].againstScripted,
    rounds,
  };
}

/** Refuses a folder with any model but the one that these rounds made. */
export function checkModelFolder(folder: string, rounds: readonly RoundReport[]): void {
  const card = join(folder, MODEL_FILES.card);
  // The first round's time identifies a run, since no two take quite the same.
  const isOwn: IsOwn = () =>
    rounds.length > 0 &&
    (!existsSync(card) || readFileSync(card, "utf8").includes(`"cpuSeconds": ${rounded(rounds[0].cpuSeconds)},`));
  for (const name of [...Object.values(MODEL_FILES), CURVE_NAME]) checkFree(join(folder, name), isOwn);
}

function rounded(value: unknown): unknown {
  return typeof value === "number" ? Number(value.toFixed(4)) : value;
}

/** Writes a model's folder. If that is cut short, the card's hash shows it, and running again repairs it. */
export function writeModel(folder: string, network: TrainableNetwork, card: Card): void {
  checkModelFolder(folder, card.rounds);
  const write = (name: string, content: Content): void => writeFile(join(folder, name), content, () => true);
  write(MODEL_FILES.weights, network.weights());
  write(MODEL_FILES.topology, network.topology());
  write(MODEL_FILES.card, `${JSON.stringify(card, (_, value) => rounded(value), 2)}\n`);
  write(CURVE_NAME, drawCurve(`Training for ${card.ruleset}`, card.rounds));
}
