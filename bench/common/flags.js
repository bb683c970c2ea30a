import { availableParallelism } from "node:os";
import { InputError } from "../../dist/index.js";

/** Scripts, tables and search are tuned on other seeds than this. */
export const REPORTING_SEED = 20261225;

/** For `parseArgs`: the flags of every script that plays games. */
export const COMMON_FLAGS = {
  seed: { type: "string", default: String(REPORTING_SEED) },
  workers: { type: "string", default: String(availableParallelism()) },
  scenarios: { type: "string" },
  "held-out": { type: "boolean" },
};

export function wholeFlag(flags, name, least = 1) {
  if (/^\d+$/.test(flags[name]) && Number(flags[name]) >= least) return Number(flags[name]);
  throw new InputError([{ message: `--${name} cannot be "${flags[name]}"`, fix: `use a whole number from ${least}` }]);
}

/** The agents that a repeated flag names. A comma parts two agents, unless an option such as `ms=5` follows it. */
export function agentsIn(values) {
  return values.flatMap((value) => value.split(/,(?![\w-]+=)/));
}

/** Runs a script, and tells of bad input without a stack trace. */
export async function runScript(main) {
  try {
    await main();
  } catch (error) {
    if (!(error instanceof InputError || error.code?.startsWith("ERR_PARSE_ARGS"))) throw error;
    console.error(error.message);
    process.exitCode = 2;
  }
}
