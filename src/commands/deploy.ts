import type { Score } from "../advice/arena.ts";
import { type DeploymentReport, deploymentReportOf, isWithinNoise } from "../advice/deploy/report.ts";
import { type DeployRequest, type Suggestion, suggestDeployments } from "../advice/deploy/search.ts";
import { readInputs } from "../files/input/inputs.ts";
import { gameWith, pairOf, seatingOf } from "../files/input/seats.ts";
import { type PartialResults, reportOrThrow } from "../files/output/partial.ts";
import { saveTogether } from "../files/output/series.ts";
import { usualIds } from "../files/shipped.ts";
import { makeDeployment } from "../formats/deployment.ts";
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

interface SuggestedDeployment extends Omit<Suggestion, "layout">, Omit<DeploymentReport, "text" | "map"> {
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
  /** Who played both sides. */
  readonly agent: string;
  readonly rules: RulesInPlay;
  readonly suggestions: readonly SuggestedDeployment[];
  readonly baseline: Score & { readonly file: string | null };
  readonly warnings: readonly string[];
}

/** With starting up and drawing the maps, that is half a minute. */
export const DEPLOY_SECONDS = 27;

const DEFAULT_NAME = "default.yaml";

export async function runDeploy(options: DeployOptions): Promise<DeployReport> {
  const { scenario: named, warband, against, pin, out } = options;
  const given = [warband, against].filter((each) => each !== undefined);
  const read = readInputs({ ...options, scenarios: named === undefined ? [] : [named], warbands: given }, usualIds);
  const [stock] = usualIds("warband", read.ruleset.id);
  const warbands = [warband ?? stock, against ?? stock];
  const inputs = given.length === 1 ? readInputs({ ...options, scenarios: read.scenarios, warbands }) : read;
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
  const requestFor = (seed: number): DeployRequest => ({ game, side, seed, pins: typed[0], enemy: deployments[1] });
  const { found, summary, faults } = await search(options, DEPLOY_SECONDS, (arena, seed) =>
    suggestDeployments(requestFor(seed), arena),
  );
  for (const warning of found.warnings) options.onWarning?.(warning);
  const reports = found.suggestions.map((_, rank) => deploymentReportOf(requestFor(summary.seed), found, rank, rules));
  const nameOf = (rank: number, ending: string): string => `deployment-${rank + 1}.${ending}`;
  const title = {
    name: "Default deployment",
    description: "How the scripted agent sets up when it is left to itself.",
  };
  const { paths, failure } = saveTogether(out, {
    ...Object.fromEntries(reports.map(({ text }, rank) => [nameOf(rank, "yaml"), text])),
    ...Object.fromEntries(reports.map(({ map }, rank) => [nameOf(rank, "svg"), map])),
    [DEFAULT_NAME]: makeDeployment(found.context.usual, { scenario, warband: own }, title),
    ...faults,
  });
  const suggestions = found.suggestions.map((suggestion, rank): SuggestedDeployment => {
    const { layout, ...measured } = suggestion;
    const { text: _text, map: _map, ...described } = reports[rank];
    const saved = { file: paths[nameOf(rank, "yaml")] ?? null, map: paths[nameOf(rank, "svg")] ?? null };
    return { ...saved, seat, ...measured, withinNoise: isWithinNoise(suggestion), origin: layout.origin, ...described };
  });
  const report = {
    ...{ scenario: scenario.name, warband: own.name, against: theirs.name, seat, agent: "scripted", rules },
    suggestions,
    baseline: { ...found.baseline, file: paths[DEFAULT_NAME] ?? null },
    ...summary,
    warnings: [...inputWarnings, ...found.warnings],
  };
  return reportOrThrow(report, failure, options);
}
