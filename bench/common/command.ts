import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "../../src/cli/options.ts";
import { DEFAULT_RULESET, GAMES } from "../../src/games/index.ts";
import { InputError } from "../../src/parsing/problem.ts";

/** Scripts, tables and search are tuned on other seeds than this. */
export const REPORTING_SEED = 20261225;

/** This file runs from bench/dist/bench/common. */
export const CHECKOUT = fileURLToPath(new URL("../../../../", import.meta.url));

/** The flags of `gamesCommand`. */
export interface GamesFlags {
  readonly ruleset: string;
  readonly scenarios?: readonly string[];
  readonly heldOut?: boolean | "too";
  readonly off?: readonly string[];
  readonly seed: number;
  readonly workers: number;
}

export function benchCommand(name: string, description: string): Command {
  return new Command(`bench/run ${name}`).description(description);
}

/** A command that plays games over the scenarios and warbands of one ruleset. */
export function gamesCommand(name: string, description: string): Command {
  return benchCommand(name, description)
    .addOption(rulesetOption().default(DEFAULT_RULESET))
    .option("--scenarios <scenarios...>", "ids or files (default: all)")
    .addOption(
      new Option(
        "--held-out [too]",
        "use the scenarios and warbands that nothing was trained on; with too, the shipped ones as well",
      ).choices(["too"]),
    )
    .option("--off <options...>", "optional rules to switch off")
    .addOption(seedOption())
    .addOption(workersOption());
}

export function rulesetOption(): Option {
  return new Option("--ruleset <id>", "the game").choices(Object.keys(GAMES));
}

export function seedOption(seed = REPORTING_SEED): Option {
  return new Option("--seed <number>", "fixes every die and choice").argParser(wholeNumber).default(seed);
}

export function workersOption(): Option {
  return new Option("--workers <number>", "threads to play on").argParser(count).default(availableParallelism());
}

/** The ruleset that was named, or else all. */
export function rulesetsOf({ ruleset }: { readonly ruleset?: string }): string[] {
  return ruleset === undefined ? Object.keys(GAMES) : [ruleset];
}

export function count(text: string): number {
  if (wholeNumber(text) === 0) throw new InvalidArgumentError("Use a number from 1.");
  return Number(text);
}

/** Runs a script on the command line's flags, and reports bad input without a stack trace. */
export async function runCommand<Flags>(command: Command, main: (flags: Flags) => void | Promise<void>): Promise<void> {
  try {
    await command.action(main).parseAsync();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    command.error(error.message, { exitCode: 2 });
  }
}
