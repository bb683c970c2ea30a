import { moveWidth } from "../agents/network/network.ts";
import { positionWidth } from "../agents/network/position-features.ts";
import { FEATURES_VERSION } from "../agents/network/senses.ts";
import { fingerprint } from "../files/fingerprint.ts";
import { shippedIds } from "../files/shipped.ts";
import { tacticsOf } from "../games/index.ts";
import { InputError } from "../parsing/problem.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { type RulesOptions, readInputs } from "../tournament/inputs.ts";
import { checkWhole } from "../tournament/numbers.ts";
import type { Shape } from "./graph.ts";
import type { Stock } from "./setups.ts";

export interface Recipe extends RulesOptions {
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
  readonly stock: Stock;
  readonly shape: Shape;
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

const HIDDEN = { policy: [96, 32], value: [32, 16] };

export function settingsOf(recipe: Recipe): Settings {
  const { rounds = DEFAULT_ROUNDS, tables = DEFAULT_TABLES, seed = 1, linear = false } = recipe;
  checkWhole("rounds", rounds, 1, 1000);
  checkWhole("tables", tables, 1, 5000);
  checkWhole("seed", seed, 0, Number.MAX_SAFE_INTEGER);
  const { ruleset, scenarios, warbands, data, warnings } = readInputs(recipe, shippedIds);
  const tactics = tacticsOf(ruleset.id);
  if (!tactics.senses)
    throw new InputError([{ message: `${ruleset.id} has no features for a network`, fix: "choose another game" }]);
  const shape = {
    policy: [moveWidth(tactics), ...(linear ? [] : HIDDEN.policy), 1],
    value: [positionWidth(tactics), ...(linear ? [] : HIDDEN.value), 1],
  };
  const named = (["scenarios", "warbands", "rules"] as const).flatMap((flag) =>
    recipe[flag] === undefined ? [] : [`--${flag}`, ...[recipe[flag]].flat()],
  );
  const flags = [
    "--ruleset",
    ruleset.id,
    ...named,
    "--tables",
    tables,
    "--seed",
    seed,
    ...(linear ? ["--linear"] : []),
  ];
  return {
    ruleset,
    stock: { scenarios, warbands, data },
    shape,
    warnings,
    rounds,
    tables,
    seed,
    commandFor: (played) => `holmgang train ${flags.join(" ")} --rounds ${played} --out DIR`,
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
