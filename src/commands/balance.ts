import { type Change, type ComparisonRequest, compareVariants, type Variant } from "../advice/balance/comparison.ts";
import { fitPrices, type Pricing } from "../advice/balance/fair-prices.ts";
import { readUnlimited, shippedUnder } from "../advice/build/shipped-warbands.ts";
import { ADVISING_AGENT, defaultAgentFor } from "../advice/players.ts";
import { collect, type Inputs, readAgent, readInputs } from "../files/input/inputs.ts";
import { checkWhole } from "../files/input/numbers.ts";
import { type PartialResults, reportOrThrow } from "../files/output/partial.ts";
import { saveTogether } from "../files/output/series.ts";
import { findSource, shippedIds } from "../files/shipped.ts";
import { identify } from "../formats/kind.ts";
import { makeHouseRules } from "../formats/rule-data.ts";
import { checkSetup } from "../formats/setup.ts";
import { MAX_POINTS } from "../parsing/limits.ts";
import { InputError } from "../parsing/problem.ts";
import { makeYaml } from "../parsing/yaml-text.ts";
import { fittedToSeats } from "../refitting/seat-points.ts";
import { type Both, forBoth } from "../state/side.ts";
import { type SearchOptions, type SearchReport, search } from "./searching.ts";

export interface BalanceOptions extends SearchOptions {
  readonly scenarios?: readonly string[];
  readonly warbands?: readonly string[];
  readonly points?: number;
}

interface AboutBalance extends SearchReport {
  readonly ruleset: string;
  readonly agent: string;
}

export interface BalanceReport extends AboutBalance {
  readonly before: string;
  readonly after: string;
  readonly changes: readonly Change[];
  readonly warnings: readonly string[];
}

export interface PricesReport extends AboutBalance, Omit<Pricing, "data"> {
  /** The rules file. Null if it could not be written. */
  readonly file: string | null;
}

export const BALANCE_SECONDS = 90;
export const PRICES_SECONDS = 900;
const SHIPPED = "shipped";
const PRICES_NAME = "prices.yaml";
const USUAL_POINTS = 300;

function refuse(message: string, fix: string): never {
  throw new InputError([{ message, fix }]);
}

const isShipped = (name: string): boolean => name.toLowerCase() === SHIPPED;

/** Under a rules file, a player's own warbands are refitted to their points just as the shipped ones are. */
function underRules(options: BalanceOptions, ruleset: string | undefined, rules: string | undefined): Inputs {
  const inputs = readInputs({ ruleset, rules, scenarios: options.scenarios }, shippedIds);
  if (!options.warbands) return inputs;
  const refits = collect(options.warbands, (name) => {
    const source = findSource(name, "warband");
    // This refuses one of another game.
    const [asTyped] = readInputs({
      ruleset: inputs.ruleset.id,
      rules,
      warbands: [readUnlimited(source, inputs.data)],
    }).warbands;
    return rules === undefined ? { warband: asTyped } : shippedUnder(source, inputs);
  });
  const warnings = refits.flatMap((refit) => ("warning" in refit && refit.warning) || []);
  return { ...inputs, warbands: refits.map(({ warband }) => warband), warnings };
}

function variantsOf(names: Both<string>, options: BalanceOptions): { inputs: Both<Inputs>; isGauntlet: boolean } {
  const found = collect(names, (name) =>
    isShipped(name) ? { kind: "rules", ruleset: undefined } : identify(findSource(name, "warband", "scenario")),
  );
  const [{ kind }, other] = found;
  if (kind !== other.kind || !["rules", "scenario", "warband"].includes(kind))
    refuse(
      `a ${kind} file cannot be compared with a ${other.kind} file`,
      "name two rules files, two scenarios or two warbands",
    );
  const ruleset = options.ruleset ?? found[0].ruleset ?? other.ruleset;
  const { rules, scenarios, warbands } = options;
  if (kind === "rules") {
    if (rules !== undefined) refuse("two sets of rules are being compared already", "leave out --rules");
    return {
      inputs: forBoth((side) => underRules(options, ruleset, isShipped(names[side]) ? undefined : names[side])),
      isGauntlet: false,
    };
  }
  if (kind === "scenario") {
    if (scenarios) refuse("two scenarios are being compared already", "leave out --scenarios");
    return {
      inputs: forBoth((side) => readInputs({ ruleset, rules, warbands, scenarios: [names[side]] }, shippedIds)),
      isGauntlet: false,
    };
  }
  const field = warbands ?? shippedIds("warband", readInputs({ ruleset, rules }).ruleset.id);
  return {
    inputs: forBoth((side) => readInputs({ ruleset, rules, scenarios, warbands: [names[side], ...field] }, shippedIds)),
    isGauntlet: true,
  };
}

function checkVariant({ scenarios, warbands, data }: Variant): void {
  const setups = scenarios.flatMap((scenario) =>
    warbands.map((one) => ({ scenario, warbands: [one, one] as const, data })),
  );
  collect(setups, (setup) => checkSetup(fittedToSeats(setup)));
}

export async function runBalance(names: Both<string>, options: BalanceOptions): Promise<BalanceReport> {
  if (options.points !== undefined || options.out !== undefined)
    refuse("--points and --out go with --prices", "leave them out");
  const { inputs, isGauntlet } = variantsOf(names, options);
  collect(inputs, checkVariant);
  const [{ ruleset, warbands }] = inputs;
  const agent = readAgent(options.agent ?? defaultAgentFor(warbands), ruleset.id, {});
  const warnings = inputs.flatMap((each, side) =>
    each.warnings.map((warning) => `${["before", "after"][side]}: ${warning}`),
  );
  for (const warning of warnings) options.onWarning?.(warning);
  const request: Omit<ComparisonRequest, "seed"> = { variants: inputs, isGauntlet, agent };
  const { found: changes, summary } = await search(options, BALANCE_SECONDS, (arena, seed) =>
    compareVariants({ ...request, seed }, arena),
  );
  return { ruleset: ruleset.id, agent: agent.label, before: names[0], after: names[1], changes, ...summary, warnings };
}

export async function runPricing(options: BalanceOptions & PartialResults<PricesReport>): Promise<PricesReport> {
  if (options.warbands) refuse("prices are fitted on random warbands", "leave out --warbands");
  const { out = "." } = options;
  const { ruleset, data, scenarios } = readInputs(options, (kind, id) =>
    kind === "scenario" ? shippedIds(kind, id) : [],
  );
  const points = options.points ?? scenarios[0].points ?? USUAL_POINTS;
  checkWhole("points", points, 1, MAX_POINTS);
  if (scenarios.some(({ seats }) => seats.some((seat) => seat.points !== undefined)))
    refuse("prices cannot be fitted where a seat has points of its own", "name other scenarios");
  const agent = readAgent(options.agent ?? ADVISING_AGENT, ruleset.id, {});
  const { found, summary, faults } = await search({ ...options, out }, PRICES_SECONDS, (arena, seed) =>
    fitPrices({ ruleset, data, points, scenarios, agent, seed }, arena),
  );
  const description = `Prices at which each item breaks even when ${agent.label} plays, from ${summary.games} games.`;
  const { paths, failure } = saveTogether(out, {
    [PRICES_NAME]: makeYaml(makeHouseRules(ruleset.id, found.data, description)),
    ...faults,
  });
  const { prices, spread } = found;
  return reportOrThrow(
    { ruleset: ruleset.id, agent: agent.label, prices, spread, file: paths[PRICES_NAME] ?? null, ...summary },
    failure,
    options,
  );
}
