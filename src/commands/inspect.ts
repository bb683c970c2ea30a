import { readUnlimited } from "../advice/build/shipped-warbands.ts";
import { AGENTS } from "../agents/catalogue.ts";
import { bestBy } from "../arrays/ranking.ts";
import { type Inputs, type RulesOptions, readInputs } from "../files/input/inputs.ts";
import { findSource, shippedIds } from "../files/shipped.ts";
import { parseDeployment } from "../formats/deployment.ts";
import { identify } from "../formats/kind.ts";
import { checkSetup } from "../formats/setup.ts";
import { formatOf, GAMES, tacticsOf } from "../games/index.ts";
import { breachText, InputError } from "../parsing/problem.ts";
import { gameCount } from "../play/schedule.ts";
import { refitted } from "../refitting/refit.ts";
import { warbandCost } from "../rules/ruleset.ts";
import type { Scenario } from "../state/scenario.ts";
import type { Warband } from "../state/warband.ts";
import { listed } from "../text/words.ts";
import { planTournament } from "../tournament/tournament.ts";

interface PricedFigure {
  readonly name: string;
  readonly troop?: string;
  /** Its gear, skills and traits. */
  readonly kit: readonly string[];
  readonly cost: number;
}

export interface PricedWarband {
  readonly ruleset: string;
  readonly name: string;
  readonly description: string;
  readonly cost: number;
  readonly currency: string;
  /** The most that it may cost. */
  readonly points?: number;
  readonly figures: number;
  readonly list?: string;
  readonly roster: readonly PricedFigure[];
}

type Inspection = { readonly warnings?: readonly string[] } & (
  | { readonly kind: "warband"; readonly warband: PricedWarband }
  | { readonly kind: "scenario"; readonly scenario: Scenario }
  | { readonly kind: "deployment"; readonly ruleset: string; readonly figures: number }
  | { readonly kind: "rules"; readonly ruleset: string }
  | { readonly kind: "tournament"; readonly ruleset: string; readonly entrants: number; readonly games: number }
);

export interface Catalogue {
  readonly scenarios: readonly (Pick<Scenario, "ruleset" | "name" | "description"> & { id: string; seats: string[] })[];
  readonly warbands: readonly (Omit<PricedWarband, "roster"> & { id: string })[];
  readonly agents: readonly { readonly id: string; readonly summary: string; readonly options: readonly string[] }[];
  /** What `scripted:style=` takes. */
  readonly styles: readonly { readonly id: string; readonly ruleset: string }[];
  readonly warnings: readonly string[];
}

/** Reads a file of any kind as strictly as a game would. A warband must fit both seats of `scenario`, if given. */
export function inspect(name: string, options: RulesOptions & { readonly scenario?: string }): Inspection {
  const { kind, ruleset } = identify(findSource(name, "warband", "scenario"));
  if (kind === "warband") {
    const scenarios = options.scenario === undefined ? [] : [options.scenario];
    const inputs = readInputs({ ...options, scenarios, warbands: [name] });
    const [warband] = inputs.warbands;
    for (const scenario of inputs.scenarios) checkSetup({ scenario, warbands: [warband, warband], data: inputs.data });
    return { kind, warband: priced(warband, inputs), warnings: inputs.warnings };
  }
  if (options.scenario !== undefined) {
    throw new InputError([{ file: name, message: "--scenario is for checking a warband", fix: "leave it out" }]);
  }
  if (kind === "tournament") {
    const { plan, warnings } = planTournament({ ruleset: options.ruleset, rules: options.rules, file: name });
    return { kind, ruleset, entrants: plan.entrants.length, games: gameCount(plan), warnings };
  }
  if (kind === "deployment") return { kind, ruleset, figures: parseDeployment(findSource(name)).posts.length };
  if (kind === "rules") return { kind, ruleset: readInputs({ ...options, rules: name }).ruleset.id };
  const inputs = readInputs({ ...options, scenarios: [name] });
  return { kind, scenario: inputs.scenarios[0], warnings: checkZones(inputs) };
}

/**
 * A scenario names no warbands, so its zones are tried with the shipped ones, at its points. It is refused if none of
 * them is sure of room, and there is a warning if only some are.
 */
function checkZones({ ruleset, data, scenarios: [scenario] }: Inputs): string[] {
  // Only its limit on figures counts in the refit, or the warbands would be cut down to fit its zones.
  const constraints = { ruleset, data, maxFigures: scenario.maxFigures, points: scenario.points };
  const attempts = shippedIds("warband", ruleset.id)
    .flatMap((id) => refitted(readUnlimited(findSource(id, "warband"), data), constraints) ?? [])
    .map((warband) => {
      const setup = { scenario, warbands: [warband, warband] as const, data };
      return { warband, breach: ruleset.breaches(setup).at(0) ?? ruleset.risks(setup).at(0) };
    });
  const cramped = attempts.filter(({ breach }) => breach);
  const breach = bestBy(cramped, ({ warband }) => -warband.figures.length)?.breach;
  if (!breach) return [];
  if (cramped.length < attempts.length)
    return [`its zones are too cramped for ${listed(cramped.map(({ warband }) => warband.name))}`];
  const fix = 'no shipped warband fits; if it is meant for smaller ones, give it lower "points"';
  throw new InputError([{ message: breachText(breach), fix }]);
}

/** What is shipped: for the ruleset that the options name or imply, or else for all. */
export function catalogue({ ruleset, rules }: RulesOptions): Catalogue {
  const asked = (ruleset ?? rules) === undefined ? Object.keys(GAMES) : [ruleset];
  const games = asked.map((id) => readInputs({ ruleset: id, rules }, shippedIds));
  return {
    scenarios: games.flatMap((inputs) =>
      shippedIds("scenario", inputs.ruleset.id).map((id, index) => {
        const { ruleset, name, description, seats } = inputs.scenarios[index];
        return { id, ruleset, name, description, seats: seats.map(({ role }) => role) };
      }),
    ),
    warbands: games.flatMap((inputs) =>
      shippedIds("warband", inputs.ruleset.id).map((id, index) => {
        const { roster: _, ...summary } = priced(inputs.warbands[index], inputs);
        return { id, ...summary };
      }),
    ),
    agents: Object.entries(AGENTS).map(([id, { summary, options }]) => ({ id, summary, options })),
    styles: games.flatMap(({ ruleset }) =>
      Object.keys(tacticsOf(ruleset.id).styles).map((id) => ({ id, ruleset: ruleset.id })),
    ),
    warnings: games.flatMap(({ warnings }) => warnings),
  };
}

function priced(warband: Warband, { ruleset: { muster }, data }: Inputs): PricedWarband {
  const { figures, ...heading } = warband;
  return {
    ...heading,
    cost: warbandCost(muster, warband, data),
    currency: muster.currency,
    figures: figures.length,
    roster: figures.map(({ name, troop, stats }) => ({
      name,
      troop,
      kit: formatOf(warband.ruleset).kit(stats),
      cost: muster.cost(stats, data),
    })),
  };
}
