import type { Layer, ValueModel } from "../agents/network/model.ts";
import { FEATURES_VERSION, figureWidth, sideWidth } from "../agents/value/features.ts";
import { fingerprint } from "../files/fingerprint.ts";
import { type RulesOptions, readInputs } from "../files/input/inputs.ts";
import { checkWhole, seedFor } from "../files/input/numbers.ts";
import { loadModel, loadTrainingCost } from "../files/models.ts";
import { shippedIds } from "../files/shipped.ts";
import type { TrainingCost } from "../formats/model.ts";
import { tacticsOf } from "../games/index.ts";
import { InputError } from "../parsing/problem.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { SetupSources } from "./setups.ts";
import type { Shape } from "./trainable-network.ts";

/** The options that decide what is learned. */
export interface ModelOptions extends RulesOptions {
  /** Whose seats and scoring the generated tables have. By default all that are shipped. */
  readonly scenarios?: readonly string[];
  /** Whose troops the generated warbands are mixed from. */
  readonly warbands?: readonly string[];
  readonly rounds?: number;
  /** Generated tables in each round. */
  readonly tables?: number;
  /** No hidden layers: the control that a network must beat. */
  readonly linear?: boolean;
  readonly seed?: number;
  /** A model's folder, or `shipped`: the network to start from. */
  readonly from?: string;
}

export interface Settings {
  readonly ruleset: Ruleset;
  readonly sources: SetupSources;
  readonly shape: Shape;
  /** The model that it starts from, and what that took to train. */
  readonly start?: ValueModel;
  readonly earlier?: TrainingCost;
  readonly warnings: readonly string[];
  readonly rounds: number;
  readonly tables: number;
  readonly seed: number;
  /** The command that would make the same model in so many rounds. */
  commandFor(rounds: number): string;
  /** What may not change while a run is resumed. */
  readonly fixed: Readonly<Record<string, unknown>>;
}

export const DEFAULT_ROUNDS = 20;
export const DEFAULT_TABLES = 50;

const HIDDEN_WIDTHS = { figure: [48, 32], sides: [64, 32] };

export function settingsOf(options: ModelOptions): Settings {
  const { rounds = DEFAULT_ROUNDS, tables = DEFAULT_TABLES, linear = false } = options;
  checkWhole("rounds", rounds, 1, 1000);
  checkWhole("tables", tables, 1, 5000);
  const seed = seedFor(options);
  const { ruleset, scenarios, warbands, data, warnings } = readInputs(options, shippedIds);
  const { features } = tacticsOf(ruleset.id);
  if (!features)
    throw new InputError([{ message: `${ruleset.id} has no features for a network`, fix: "choose another game" }]);
  const folder = options.from === "shipped" ? undefined : options.from;
  const start = options.from === undefined ? undefined : startingModel(ruleset.id, folder, linear);
  const widths = (layers: readonly Layer[]): number[] => layers.map(({ outputs }) => outputs);
  const shape = {
    figureWidth: figureWidth(features),
    sideWidth: sideWidth(features),
    ...(linear ? { figure: [], sides: [] } : HIDDEN_WIDTHS),
    ...(start && { figure: widths(start.figure), sides: widths(start.sides).slice(0, -1) }),
  };
  const named = (["scenarios", "warbands", "rules", "from"] as const).flatMap((flag) =>
    options[flag] === undefined ? [] : [`--${flag}`, ...[options[flag]].flat()],
  );
  const flags = [`--ruleset ${ruleset.id}`, ...named, `--tables ${tables} --seed ${seed}`];
  if (linear) flags.push("--linear");
  return {
    ruleset,
    sources: { scenarios, warbands, data },
    shape,
    start,
    earlier: start && loadTrainingCost(ruleset.id, folder),
    warnings,
    rounds,
    tables,
    seed,
    commandFor: (count) => `holmgang train ${flags.join(" ")} --rounds ${count} --out DIR`,
    fixed: {
      "--ruleset": ruleset.id,
      "--scenarios": fingerprint(scenarios),
      "--warbands": fingerprint(warbands),
      "--rules": fingerprint(data),
      "--tables": tables,
      "--seed": seed,
      "--linear": linear,
      "--from": start?.digest,
      "Holmgang's version": [FEATURES_VERSION, ruleset.version],
    },
  };
}

function startingModel(ruleset: string, from: string | undefined, linear: boolean): ValueModel {
  if (linear)
    throw new InputError([
      { message: "a run from a model has that model's layers", fix: "leave out --linear or --from" },
    ]);
  const model = loadModel(ruleset, from);
  if ("sides" in model) return model;
  throw new InputError([
    { file: from, message: "a model of version 1 has no value to train", fix: "use --from shipped" },
  ]);
}
