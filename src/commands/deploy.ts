import type { Score } from "../advice/arena.ts";
import type { TroopOrders } from "../advice/deploy/battle-plan.ts";
import { type DeploymentReport, deploymentReportOf, isWithinNoise } from "../advice/deploy/report.ts";
import { type DeployRequest, type Suggestion, suggestDeployments } from "../advice/deploy/search.ts";
import { defaultAgentFor } from "../advice/players.ts";
import { readAgent, readInputs } from "../files/input/inputs.ts";
import { gameWith, pairOf, seatingOf } from "../files/input/seats.ts";
import { type PartialResults, reportOrThrow } from "../files/output/partial.ts";
import { saveTogether } from "../files/output/series.ts";
import { usualIds } from "../files/shipped.ts";
import { type RulesInPlay, rulesInPlay } from "../results/rules-in-play.ts";
import { unequalPoints } from "../tournament/planning.ts";
import { type SearchOptions, type SearchReport, search } from "./searching.ts";

export interface DeployOptions extends SearchOptions, PartialResults<DeployReport> {
  readonly scenario?: string;
  readonly warband?: string;
  readonly against?: string;
  readonly seat?: string;
  readonly pin?: string;
  readonly enemyDeployment?: string;
}

interface SuggestedDeployment
  extends Omit<Suggestion, "layout" | "plan">,
    Omit<DeploymentReport, "text" | "map" | "sheet"> {
  readonly plan: readonly TroopOrders[];
  /** The paths of its file and its map, if they were written. */
  readonly file: string | null;
  readonly map: string | null;
  readonly seat: string;
  readonly origin: string;
  readonly withinNoise: boolean;
}

export interface DeployReport extends SearchReport {
  readonly scenario: string;
  readonly warband: string;
  readonly against: string;
  readonly seat: string;
  /** Who played both sides for `score`, and for `searched`. */
  readonly agent: string;
  readonly searcher: string;
  readonly rules: RulesInPlay;
  readonly suggestions: readonly SuggestedDeployment[];
  readonly baseline: Score & { readonly searched: Score; readonly file: string | null };
  /** The path of the page to take to the club, if it was written. */
  readonly sheet: string | null;
  readonly warnings: readonly string[];
}

export const DEPLOY_SECONDS = 120;

const DEFAULT_NAME = "default.yaml";
const SHEET_NAME = "plan.html";

export async function runDeploy(options: DeployOptions): Promise<DeployReport> {
  const { scenario: named, warband, against, pin, out } = options;
  const given = [warband, against].filter((each) => each !== undefined);
  const read = readInputs({ ...options, scenarios: named === undefined ? [] : [named], warbands: given }, usualIds);
  const [stock] = usualIds("warband", read.ruleset.id);
  const warbands = [warband ?? stock, against ?? stock];
  const inputs = given.length === 1 ? readInputs({ ...options, scenarios: read.scenarios, warbands }) : read;
  const agent = readAgent(options.agent ?? defaultAgentFor(inputs.warbands), inputs.ruleset.id, {});
  const seating = seatingOf(inputs, { ...options, deployment: pin });
  const { seat: side = 0, typed, deployments } = seating;
  const game = gameWith(inputs, side);
  const { scenario } = game.setup;
  const [own, theirs] = pairOf(inputs);
  const seat = scenario.seats[side].role;
  const inputWarnings = [...inputs.warnings, ...unequalPoints(inputs), ...seating.warnings];
  if (seating.seat === undefined)
    inputWarnings.push(`this is for the seat "${seat}"; for the other, add --seat ${scenario.seats[1].role}`);
  for (const warning of inputWarnings) options.onWarning?.(warning);

  const rules = rulesInPlay(inputs);
  const requestFor = (seed: number): DeployRequest => ({
    game,
    side,
    seed,
    agent,
    pins: typed[0],
    enemy: deployments[1],
  });
  const { found, summary, faults } = await search(options, DEPLOY_SECONDS, (arena, seed) =>
    suggestDeployments(requestFor(seed), arena),
  );
  for (const warning of found.warnings) options.onWarning?.(warning);
  const reports = found.suggestions.map((_, rank) => deploymentReportOf(requestFor(summary.seed), found, rank, rules));
  const nameOf = (rank: number, ending: string): string => `deployment-${rank + 1}.${ending}`;
  const usual = deploymentReportOf(requestFor(summary.seed), found, undefined, rules);
  const { paths, failure } = saveTogether(out, {
    ...Object.fromEntries(reports.map(({ text }, rank) => [nameOf(rank, "yaml"), text])),
    ...Object.fromEntries(reports.map(({ map }, rank) => [nameOf(rank, "svg"), map])),
    [DEFAULT_NAME]: usual.text,
    [SHEET_NAME]: (reports.at(0) ?? usual).sheet,
    ...faults,
  });
  const suggestions = found.suggestions.map((suggestion, rank): SuggestedDeployment => {
    const { layout, plan, ...measured } = suggestion;
    const { text: _text, map: _map, sheet: _sheet, ...described } = reports[rank];
    const saved = { file: paths[nameOf(rank, "yaml")] ?? null, map: paths[nameOf(rank, "svg")] ?? null };
    const judged = { ...measured, withinNoise: isWithinNoise(suggestion), plan: plan.orders };
    return { ...saved, seat, ...judged, origin: layout.origin, ...described };
  });
  const { plan: _plan, ...baseline } = found.baseline;
  const report = {
    ...{ scenario: scenario.name, warband: own.name, against: theirs.name, seat, rules },
    ...{ agent: agent.label, searcher: found.searcher },
    suggestions,
    baseline: { ...baseline, file: paths[DEFAULT_NAME] ?? null },
    sheet: paths[SHEET_NAME] ?? null,
    ...summary,
    warnings: [...inputWarnings, ...found.warnings],
  };
  return reportOrThrow(report, failure, options);
}
