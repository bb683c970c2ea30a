import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { readInputs } from "../../src/files/input/inputs.ts";
import { type Kind, shippedIds } from "../../src/files/shipped.ts";
import { rulesetOf } from "../../src/games/index.ts";
import { InputError } from "../../src/parsing/problem.ts";
import type { Plan } from "../../src/play/schedule.ts";
import type { Scenario } from "../../src/state/scenario.ts";
import { CHECKOUT, type GamesFlags } from "./command.ts";

/** The shipped ids of a kind, the paths of the held-out files, or both. */
export function namesOf({ ruleset, heldOut }: Pick<GamesFlags, "ruleset" | "heldOut">, kind: Kind): string[] {
  if (!heldOut) return shippedIds(kind, ruleset);
  if (heldOut === "too") return [...shippedIds(kind, ruleset), ...namesOf({ ruleset, heldOut: true }, kind)];
  const folder = join(CHECKOUT, "bench", "held-out", ruleset, `${kind}s`);
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
}

/** The scenarios that the flags name, or else all, with their ids. */
export function scenariosOf(flags: GamesFlags): { ids: string[]; scenarios: Scenario[] } {
  const { ruleset, scenarios: names = namesOf(flags, "scenario"), off = [] } = flags;
  const options = Object.keys(rulesetOf(ruleset).options);
  const unknown = off.find((option) => !options.includes(option));
  if (unknown !== undefined) {
    throw new InputError([{ message: `there is no optional rule "${unknown}"`, fix: `use ${options.join(", ")}` }]);
  }
  const switchedOff = Object.fromEntries(off.map((option) => [option, false]));
  const { scenarios } = readInputs({ ruleset, scenarios: names }, () => []);
  return {
    ids: names.map((name) => basename(name, ".yaml")),
    scenarios: scenarios.map((scenario) => ({ ...scenario, options: { ...scenario.options, ...switchedOff } })),
  };
}

/**
 * An endless plan in which two agents meet in every scenario with every warband. Each warband faces a copy of itself,
 * so no list fixes the seats, and they swap in every pair of games.
 */
export function mirrorPlan(flags: GamesFlags, agentNames: readonly string[]): Plan {
  const { scenarios } = scenariosOf(flags);
  const { data, warbands, agents } = readInputs({ scenarios, agents: agentNames }, (kind) => namesOf(flags, kind));
  const entrants = warbands.flatMap((warband) => agents.map((agent) => ({ name: agent.label, warband, agent })));
  const fixtures = diagonals(scenarios.length, warbands.length).map(([scenario, warband]) => ({
    scenario,
    entrants: [2 * warband, 2 * warband + 1] as const,
  }));
  return { seed: flags.seed, data, scenarios, entrants, fixtures, pairs: Infinity };
}

/** Every cell of a grid, along its diagonals, so that any prefix is spread evenly over both rows and columns. */
function diagonals(rows: number, columns: number): [row: number, column: number][] {
  let lap = rows;
  while (lap % columns !== 0) lap += rows;
  return Array.from({ length: rows * columns }, (_, step) => [step % rows, (step + Math.floor(step / lap)) % columns]);
}
