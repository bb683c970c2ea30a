import { FEATURES_VERSION } from "../agents/network/move-feature-source.ts";
import { moveWidth } from "../agents/network/network.ts";
import { positionWidth } from "../agents/network/position-features.ts";
import { fingerprint } from "../files/fingerprint.ts";
import { type RulesOptions, readInputs } from "../files/input/inputs.ts";
import { checkWhole, seedFor } from "../files/input/numbers.ts";
import { shippedIds } from "../files/shipped.ts";
import { tacticsOf } from "../games/index.ts";
import { InputError } from "../parsing/problem.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { SetupSources } from "./setups.ts";
import type { LayerWidths } from "./trainable-network.ts";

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
}

export interface Settings {
  readonly ruleset: Ruleset;
  readonly sources: SetupSources;
  readonly widths: LayerWidths;
  readonly warnings: readonly string[];
  readonly rounds: number;
  readonly tables: number;
  readonly seed: number;
  /** The command that would make the same model in so many rounds. */
  commandFor(rounds: number): string;
  /** What may not change while a run is resumed. */
  readonly fixed: Readonly<Record<string, unknown>>;
}

export const DEFAULT_ROUNDS = 8;
export const DEFAULT_TABLES = 250;

const HIDDEN_WIDTHS = { policy: [96, 32], value: [32, 16] };

export function settingsOf(options: ModelOptions): Settings {
  const { rounds = DEFAULT_ROUNDS, tables = DEFAULT_TABLES, linear = false } = options;
  checkWhole("rounds", rounds, 1, 1000);
  checkWhole("tables", tables, 1, 5000);
  const seed = seedFor(options);
  const { ruleset, scenarios, warbands, data, warnings } = readInputs(options, shippedIds);
  const tactics = tacticsOf(ruleset.id);
  if (!tactics.moveFeatureSource)
    throw new InputError([{ message: `${ruleset.id} has no features for a network`, fix: "choose another game" }]);
  const widths = {
    policy: [moveWidth(tactics), ...(linear ? [] : HIDDEN_WIDTHS.policy), 1],
    value: [positionWidth(tactics), ...(linear ? [] : HIDDEN_WIDTHS.value), 1],
  };
  const named = (["scenarios", "warbands", "rules"] as const).flatMap((flag) =>
    options[flag] === undefined ? [] : [`--${flag}`, ...[options[flag]].flat()],
  );
  const flags = [`--ruleset ${ruleset.id}`, ...named, `--tables ${tables} --seed ${seed}`];
  if (linear) flags.push("--linear");
  return {
    ruleset,
    sources: { scenarios, warbands, data },
    widths,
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
      "Holmgang's version": [FEATURES_VERSION, ruleset.version],
    },
  };
}
