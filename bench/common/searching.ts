// The flags that the benchmarks of `deploy` and `build` share.

import type { Command } from "commander";
import type { Budget } from "../../src/advice/arena.ts";
import { wholeNumber } from "../../src/cli/options.ts";
import { budget } from "../../src/cli/searching.ts";
import { benchCommand, count, rulesetOption, seedOption } from "./command.ts";

export interface SearchFlags {
  readonly ruleset?: string;
  readonly laps: number;
  readonly agent?: string;
  readonly budget?: Budget;
  readonly games: number;
  readonly searched: number;
  readonly seed: number;
  readonly out?: string;
}

export function searchCommand(name: string, description: string, games: number, searched: number): Command {
  return benchCommand(name, description)
    .addOption(rulesetOption())
    .option("--laps <number>", "how many times to do it all, on other seeds and with other warbands", count, 1)
    .option("--agent <agent>", "who plays the search's games and the replays (default: the command's own)")
    .option("--budget <time>", "for each search (default: the command's own)", budget)
    .option("--games <number>", "to check each printed score", count, games)
    .option("--searched <number>", "to check each with mcts on both sides, or 0", wholeNumber, searched)
    .addOption(seedOption())
    .option("--out <folder>", "for what the searches write (default: a temporary one)");
}
