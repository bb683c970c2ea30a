import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { shippedIds } from "../../dist/files/shipped.js";
import { readInputs } from "../../dist/tournament/inputs.js";
import { wholeFlag } from "./flags.js";

/** The shipped files of a kind; or with `--held-out`, those that no network, script or weight was fitted on. */
function namesOf(flags, kind) {
  if (!flags["held-out"]) return shippedIds(kind, flags.ruleset);
  const folder = join(import.meta.dirname, "..", "held-out", flags.ruleset, `${kind}s`);
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
}

/** The scenarios that the flags name, or else all, with their ids. `--off` switches optional rules off. */
export function scenariosOf(flags) {
  const names = flags.scenarios?.split(",") ?? namesOf(flags, "scenario");
  const ids = names.map((name) => basename(name, ".yaml"));
  const off = Object.fromEntries(flags.off?.split(",").map((option) => [option, false]) ?? []);
  const { scenarios } = readInputs({ ruleset: flags.ruleset, scenarios: names }, () => []);
  return { ids, scenarios: scenarios.map((scenario) => ({ ...scenario, options: { ...scenario.options, ...off } })) };
}

/**
 * A plan without an end, in which two agents meet in every scenario with every warband. Each warband faces a
 * copy of itself, so no list fixes the seats, and they swap in every pair.
 */
export function spreadPlan(flags, scenarios, agentNames) {
  const { data, warbands, agents } = readInputs({ scenarios, agents: agentNames }, (kind) => namesOf(flags, kind));
  const entrants = warbands.flatMap((warband) => agents.map((agent) => ({ name: agent.label, warband, agent })));
  const fixtures = diagonals(scenarios.length, warbands.length).map(([scenario, warband]) => ({
    scenario,
    entrants: [2 * warband, 2 * warband + 1],
  }));
  return { seed: wholeFlag(flags, "seed", 0), data, scenarios, entrants, fixtures, pairs: Infinity };
}

/** Every cell of a grid, along its diagonals, so that any prefix is spread evenly over both rows and columns. */
function diagonals(rows, columns) {
  let lap = rows;
  while (lap % columns !== 0) lap += rows;
  return Array.from({ length: rows * columns }, (_, step) => [step % rows, (step + Math.floor(step / lap)) % columns]);
}
