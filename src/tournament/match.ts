import { type Inputs, readInputs } from "../files/input/inputs.ts";
import { pairOf, type SeatOptions, seatingOf } from "../files/input/seats.ts";
import type { PartialResults } from "../files/output/partial.ts";
import { usualIds } from "../files/shipped.ts";
import { InputError } from "../parsing/problem.ts";
import type { Entrant, Plan } from "../play/schedule.ts";
import { type Elo, eloFromCounts, eloFromScore } from "../ratings/elo.ts";
import type { Hypotheses } from "../ratings/sprt.ts";
import type { Adjusted } from "../results/adjusted.ts";
import { adjustedScore } from "../results/adjusted.ts";
import { asEntrant, asFirstSeat, samplesOf, type Tally, tally } from "../results/tally.ts";
import type { Scenario } from "../state/scenario.ts";
import { forBoth } from "../state/side.ts";
import type { Warband } from "../state/warband.ts";
import { type CommonOptions, completePlan } from "./planning.ts";
import { type Run, type RunSummary, runAsAsked } from "./run.ts";
import { checkHypotheses, type SprtReport } from "./sequential-test.ts";

export interface MatchOptions extends CommonOptions, SeatOptions, PartialResults<MatchReport> {
  /** A shipped id, a file's path or a scenario. */
  readonly scenario?: string | Scenario;
  /** One for each side, or one for both. */
  readonly warbands?: readonly (string | Warband)[];
  /** One for each side, or one for both, such as `scripted`, `mcts:sims=400` or the path of a bot's module. */
  readonly agents?: readonly string[];
  /** Two leads in Elo for the first side. The match stops as soon as it can tell which is nearer the truth. */
  readonly sprt?: Hypotheses;
}

/** A match's results, from the first side's point of view. With no games, its scores and its Elo are NaN. */
export interface MatchReport extends RunSummary, Tally {
  readonly scenario: string;
  readonly sides: readonly { readonly warband: string; readonly agent: string; readonly seat?: string }[];
  /** Only if luck was measured. The rating and the test then go by this. */
  readonly adjusted?: Adjusted;
  readonly elo: Elo;
  /** The role of the scenario's first seat. */
  readonly firstSeat: string;
  /** The score of whichever side had that seat. */
  readonly firstSeatScore: number;
  /** Only if a test was asked for. */
  readonly sprt?: SprtReport;
  readonly warnings: readonly string[];
}

const UNRATED: Elo = { value: Number.NaN, low: Number.NaN, high: Number.NaN };

export const MATCH_GAMES = 100;

/** A test stops by itself, so its limit is only for a lead that lies between its two. */
export const TESTED_GAMES = 20_000;

/** Plays one warband and agent against another. Throws `InputError` for bad input. */
export async function runMatch(options: MatchOptions = {}): Promise<MatchReport> {
  if (options.sprt !== undefined) checkHypotheses(options.sprt);
  const { plan, warnings } = planMatch(options, options.sprt ? TESTED_GAMES : MATCH_GAMES);
  const onFailure = (run: Run): void => options.onPartial?.(matchReportOf(plan, run, warnings));
  return matchReportOf(plan, await runAsAsked(plan, { ...options, onFailure }), warnings);
}

export function matchReportOf(plan: Plan, { totals, summary, sprt }: Run, warnings: readonly string[]): MatchReport {
  const observations = totals.observations();
  const [{ name, seats }] = plan.scenarios;
  const adjusted = adjustedScore(observations, asEntrant(0));
  const elo = (): Elo =>
    adjusted
      ? eloFromScore({ ...adjusted, value: adjusted.score }, summary.games)
      : eloFromCounts(samplesOf(observations, asEntrant(0)));
  return {
    scenario: name,
    sides: plan.entrants.map(({ warband, agent }, entrant) => ({
      warband: warband.name,
      agent: agent.label,
      seat: plan.seat === undefined ? undefined : seats[(plan.seat + entrant) % 2].role,
    })),
    ...tally(observations, asEntrant(0)),
    adjusted,
    elo: summary.games > 0 ? elo() : UNRATED,
    firstSeat: seats[0].role,
    firstSeatScore: tally(observations, asFirstSeat(0)).score,
    sprt,
    ...summary,
    warnings,
  };
}

export function planMatch(
  options: MatchOptions,
  defaultGames: number | ((ruleset: string) => number),
): { plan: Plan; warnings: string[]; inputs: Inputs } {
  for (const kind of ["warbands", "agents"] as const) {
    const count = options[kind]?.length ?? 0;
    if (count > 2) {
      throw new InputError([{ message: `a match has two sides, not ${count} ${kind}`, fix: "run a tournament" }]);
    }
  }
  const scenarios = options.scenario === undefined ? [] : [options.scenario];
  const inputs = readInputs({ ...options, scenarios }, usualIds);
  const { seat, deployments, warnings } = seatingOf(inputs, options);
  const entrants = forBoth((side): Entrant => {
    const warband = pairOf(inputs)[side];
    const agent = inputs.agents[side] ?? inputs.agents[0];
    const deployment = deployments[side];
    return {
      name: `${"AB"[side]}: ${warband.name} (${agent.label})`,
      warband,
      agent: deployment ? { ...agent, deployment } : agent,
    };
  });
  const fixtures = [{ scenario: 0, entrants: [0, 1] as const }];
  const games = typeof defaultGames === "number" ? defaultGames : defaultGames(inputs.ruleset.id);
  const planned = completePlan({ entrants, fixtures, seat }, inputs, options, games);
  for (const warning of warnings) options.onWarning?.(warning);
  return { ...planned, warnings: [...planned.warnings, ...warnings], inputs };
}
