import { InputError } from "../formats/problem.ts";
import { fingerprint } from "./fingerprint.ts";
import { type Inputs, type Named, readInputs } from "./inputs.ts";
import { type CommonOptions, completePlan } from "./planning.ts";
import { type RunSummary, runOnPool } from "./run.ts";
import { type Entrant, roundRobin } from "./schedule.ts";
import { shippedIds } from "./shipped.ts";
import { firstSeatScore, observationsOf, type Standing, standingsOf } from "./totals.ts";

/** Each warband enters with each agent. Scenarios or warbands that are left out are all the shipped ones. */
export interface TournamentOptions extends CommonOptions, Named {}

export interface TournamentReport extends RunSummary {
  /** Best first. Ratings average zero. */
  readonly standings: readonly Standing[];
  readonly scenarios: readonly { readonly name: string; readonly firstSeat: string; readonly firstSeatScore: number }[];
  readonly warnings: readonly string[];
}

export const TOURNAMENT_GAMES = 50;

/** Plays a round robin and rates the entrants. Throws `InputError` for bad input. */
export async function runTournament(options: TournamentOptions = {}): Promise<TournamentReport> {
  const read = readInputs(options, shippedIds);
  const inputs = { ...read, scenarios: namedApart(read.scenarios), warbands: namedApart(read.warbands) };
  refuseRepeats("scenario", read.scenarios, ({ name }) => name);
  refuseRepeats("warband", read.warbands, ({ name }) => name);
  refuseRepeats("agent", read.agents, ({ label }) => label);
  const entrants = entrantsOf(inputs);
  const fixtures = roundRobin(inputs.scenarios.length, entrants.length);
  const { plan, warnings } = completePlan({ entrants, fixtures }, inputs, options, TOURNAMENT_GAMES);
  const { sheet, summary } = await runOnPool(plan, options, inputs.files);
  const observations = observationsOf(plan, sheet);
  return {
    standings: standingsOf(plan, observations),
    scenarios: plan.scenarios.map(({ name, seats }, scenario) => ({
      name,
      firstSeat: seats[0].role,
      firstSeatScore: firstSeatScore(observations, scenario),
    })),
    ...summary,
    warnings,
  };
}

function entrantsOf({ warbands, agents }: Inputs): Entrant[] {
  if (warbands.length * agents.length < 2) {
    throw new InputError([
      { message: "a tournament needs two entrants", fix: "name another warband or another agent" },
    ]);
  }
  return warbands.flatMap((warband) =>
    agents.map((agent) => ({
      name: agents.length > 1 ? `${warband.name} (${agent.label})` : warband.name,
      warband,
      agent,
    })),
  );
}

function refuseRepeats<T>(kind: string, items: readonly T[], nameOf: (item: T) => string): void {
  const prints = items.map(fingerprint);
  const repeated = items.find((_, index) => prints.indexOf(prints[index]) < index);
  if (repeated === undefined) return;
  throw new InputError([{ message: `the ${kind} "${nameOf(repeated)}" is named twice`, fix: "leave one out" }]);
}

/** An edited copy often keeps its original's name, but the ranking, the log and the seeds go by names. */
function namedApart<T extends { readonly name: string }>(items: readonly T[]): T[] {
  const taken = new Set<string>();
  return items.map((item) => {
    let { name } = item;
    for (let copy = 2; taken.has(name); copy++) name = `${item.name} (${copy})`;
    taken.add(name);
    return { ...item, name };
  });
}
