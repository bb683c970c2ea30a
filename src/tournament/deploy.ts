import { join } from "node:path";
import type { Score } from "../advice/arena.ts";
import { type Briefing, briefingOf, isWithinNoise } from "../advice/deploy/briefing.ts";
import { type DeployRequest, SUGGESTIONS, type Suggestion, suggestDeployments } from "../advice/deploy/search.ts";
import { makeDeployment } from "../formats/deployment.ts";
import { DEFAULT_IDS } from "../play/defaults.ts";
import { checkOutput, writeOutput } from "./files.ts";
import { readInputs } from "./inputs.ts";
import { unequalPoints } from "./planning.ts";
import { type Searched, type SearchOptions, search } from "./searching.ts";
import { gameWith, pairOf, seatingOf } from "./seats.ts";

export interface DeployOptions extends SearchOptions {
  readonly scenario?: string;
  readonly warband?: string;
  readonly against?: string;
  readonly seat?: string;
  readonly pin?: string;
  readonly enemyDeployment?: string;
}

interface Offered extends Omit<Suggestion, "layout">, Omit<Briefing, "text" | "map"> {
  /** The paths of its file and its map, if they were written. */
  readonly file: string | null;
  readonly map: string | null;
  readonly seat: string;
  readonly origin: string;
  readonly withinNoise: boolean;
}

export interface DeployReport extends Searched {
  readonly scenario: string;
  readonly warband: string;
  readonly against: string;
  readonly seat: string;
  /** Who played both sides. */
  readonly agent: string;
  readonly suggestions: readonly Offered[];
  readonly baseline: Score & { readonly file: string | null };
  readonly warnings: readonly string[];
}

/** With starting up and drawing the maps, that is half a minute. */
export const DEPLOY_SECONDS = 27;

export async function runDeploy(options: DeployOptions): Promise<DeployReport> {
  const { scenario: named, warband, against, pin, out } = options;
  const given = [warband, against].filter((each) => each !== undefined);
  const read = readInputs(
    { ...options, scenarios: named === undefined ? [] : [named], warbands: given },
    (kind, ruleset) => [DEFAULT_IDS[ruleset][kind]],
  );
  const stock = DEFAULT_IDS[read.ruleset.id].warband;
  const warbands = [warband ?? stock, against ?? stock];
  const inputs = given.length === 1 ? readInputs({ ...options, scenarios: read.scenarios, warbands }, () => []) : read;
  const seating = seatingOf(inputs, { ...options, deployment: pin });
  const { seat: side = 0, typed, deployments } = seating;
  const game = gameWith(inputs, side);
  const { scenario } = game.setup;
  const [own, theirs] = pairOf(inputs);
  const seat = scenario.seats[side].role;
  const early = [...unequalPoints(inputs), ...seating.warnings];
  if (seating.seat === undefined)
    early.push(`this is for the seat "${seat}"; for the other, add --seat ${scenario.seats[1].role}`);
  for (const warning of early) options.onWarning?.(warning);

  const files = [...read.files, ...seating.files];
  const pathOf = (name: string): string | null => (out === undefined ? null : join(out, name));
  const stems = Array.from({ length: SUGGESTIONS }, (_, rank) => `deployment-${rank + 1}`);
  for (const name of ["default.yaml", ...stems.flatMap((stem) => [`${stem}.yaml`, `${stem}.svg`])]) {
    if (out !== undefined) checkOutput(join(out, name), files);
  }
  const saved = (name: string, text: string): string | null => {
    const path = pathOf(name);
    if (path !== null) writeOutput(path, text, files);
    return path;
  };

  const requestFor = (seed: number): DeployRequest => ({ game, side, seed, pins: typed[0], enemy: deployments[1] });
  const { found, summary } = await search(options, DEPLOY_SECONDS, files, (arena, seed) =>
    suggestDeployments(requestFor(seed), arena),
  );
  for (const warning of found.warnings) options.onWarning?.(warning);
  const suggestions = found.suggestions.map((suggestion, rank): Offered => {
    const { layout, ...measured } = suggestion;
    const { text, map, ...briefing } = briefingOf(requestFor(summary.seed), found, rank);
    const paths = { file: saved(`${stems[rank]}.yaml`, text), map: saved(`${stems[rank]}.svg`, map) };
    return { ...paths, seat, ...measured, withinNoise: isWithinNoise(suggestion), origin: layout.origin, ...briefing };
  });
  const title = {
    name: "Default deployment",
    description: "How the scripted agent sets up when it is left to itself.",
  };
  const file = saved("default.yaml", makeDeployment(found.outset.usual, { scenario, warband: own }, title));
  return {
    ...{ scenario: scenario.name, warband: own.name, against: theirs.name, seat, agent: "scripted" },
    suggestions,
    baseline: { ...found.baseline, file },
    ...summary,
    warnings: [...early, ...found.warnings],
  };
}
