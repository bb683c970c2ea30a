import type { Command } from "commander";
import { InputError } from "../parsing/problem.ts";
import type { GlobalFlags } from "./options.ts";

type Reasons = Readonly<Partial<Record<keyof GlobalFlags, string>>>;

const NO_DICE = { seed: "this command rolls no dice" };
const KEPT_BY_CAMPAIGN = {
  seed: "a campaign keeps the seed that it was started with",
  rules: "a campaign keeps the rules that it was started with",
};
const KEPT_BY_RECORD = {
  seed: "a record or a log carries its own dice",
  rules: "a record or a log carries its own rule data",
};
const FROM_THE_RUN = "a worker plays what each run sends it";

/** For each command, the shared flags that it cannot honour, and why. */
const UNUSED: Readonly<Record<string, Reasons>> = {
  play: {
    ruleset: "the game is picked on the board",
    workers: "the board plays in the browser",
  },
  list: NO_DICE,
  check: NO_DICE,
  odds: NO_DICE,
  rate: { ...NO_DICE, rules: "these games have been played already" },
  replay: KEPT_BY_RECORD,
  review: KEPT_BY_RECORD,
  worker: { seed: FROM_THE_RUN, rules: FROM_THE_RUN, ruleset: FROM_THE_RUN },
  env: { workers: "it plays one game at a time; start several" },
  advance: KEPT_BY_CAMPAIGN,
  show: KEPT_BY_CAMPAIGN,
  end: KEPT_BY_CAMPAIGN,
};

export function isUnused(command: Command, flag: string): boolean {
  return Object.hasOwn(UNUSED[command.name()] ?? {}, flag);
}

export function refuseUnusedFlags(command: Command): void {
  const flags = command.optsWithGlobals();
  const given = Object.entries(UNUSED[command.name()] ?? {}).filter(([flag]) => flags[flag] !== undefined);
  if (given.length > 0) throw new InputError(given.map(([flag, message]) => ({ message, fix: `leave out --${flag}` })));
}
