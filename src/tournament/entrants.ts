import { AGENTS, type AgentSpec } from "../agents/catalogue.ts";
import { InputError } from "../formats/problem.ts";
import type { Entry } from "../formats/tournament.ts";
import type { Warband } from "../state/warband.ts";
import { isBot } from "./bots/spec.ts";
import { fingerprint } from "./fingerprint.ts";
import { type Inputs, type Named, readInputs } from "./inputs.ts";
import type { Entrant } from "./schedule.ts";
import { DEFAULT_AGENT, shippedIds } from "./shipped.ts";

/** Each warband enters with each agent. Scenarios or warbands that are left out are all the shipped ones. */
export interface Entries extends Named {
  /** Entrants that are named one by one. With these, the shipped warbands enter only if they are named. */
  readonly entrants?: readonly Entry<string | Warband>[];
  /** Warbands, agents or entrants' names. Only their games are played, and they enter if they have not. */
  readonly gauntlet?: readonly string[];
}

interface Enrolment {
  /** With every warband and agent that is in play. */
  readonly inputs: Inputs;
  readonly entrants: readonly Entrant[];
  /** For each entrant. Without a gauntlet, all are. */
  readonly isChallenger: readonly boolean[];
}

interface Applicant {
  readonly name?: string;
  readonly warband: Warband;
  readonly agent: AgentSpec;
}

const MAX_ENTRANTS = 200;

export function enrol(entries: Entries): Enrolment {
  const { entrants: singles = [], gauntlet = [], warbands = [], agents = [] } = entries;
  const challengers = gauntlet.filter((text) => !singles.some(({ name }) => name === text));
  const newAgents = challengers.filter(isAgent);
  const newWarbands = challengers.filter((text) => !isAgent(text));
  // Read together first, so that any of them can settle the ruleset, and all faults are told at once.
  const all = readInputs(
    {
      ...entries,
      warbands: [...warbands, ...newWarbands, ...singles.map(({ warband }) => warband)],
      agents: [...agents, ...newAgents, ...singles.map(({ agent = DEFAULT_AGENT }) => agent)],
    },
    shippedIds,
  );
  const { scenarios } = all;
  const noDefaults = singles.length > 0 ? (): string[] => [] : shippedIds;
  const field = readInputs({ ...entries, ruleset: all.ruleset.id, scenarios }, noDefaults);
  refuseRepeats("scenario", scenarios, ({ name }) => name);
  refuseRepeats("warband", field.warbands, ({ name }) => name);
  refuseRepeats("agent", field.agents, ({ label }) => label);

  const seeded = {
    warbands: all.warbands.slice(warbands.length, warbands.length + newWarbands.length),
    agents: all.agents.slice(agents.length, agents.length + newAgents.length),
  };
  const crossed = distinct([...field.warbands, ...seeded.warbands]).flatMap((warband) =>
    distinct([...field.agents, ...seeded.agents]).map((agent): Applicant => ({ warband, agent })),
  );
  const listed = singles.map(({ name }, index): Applicant => {
    const fromEnd = index - singles.length;
    return { name, warband: all.warbands.at(fromEnd) as Warband, agent: all.agents.at(fromEnd) as AgentSpec };
  });
  const applicants = [...listed, ...crossed.filter((each) => !listed.some((other) => isSameEntry(each, other)))];
  const prints = new Set([...seeded.warbands, ...seeded.agents].map(fingerprint));
  const isChallenger = applicants.map(
    ({ name, warband, agent }) =>
      gauntlet.length === 0 ||
      (name !== undefined && gauntlet.includes(name)) ||
      [warband, agent].some((part) => prints.has(fingerprint(part))),
  );
  const entrants = named(applicants);
  const inputs = {
    ...all,
    scenarios: apart(scenarios, "name"),
    warbands: entrants.map(({ warband }) => warband),
    agents: entrants.map(({ agent }) => agent),
    files: [...all.files, ...field.files],
  };
  return { inputs, entrants, isChallenger };
}

function isAgent(text: string): boolean {
  return isBot(text) || Object.hasOwn(AGENTS, text.split(":")[0].trim().toLowerCase());
}

function isSameEntry(one: Applicant, other: Applicant): boolean {
  return fingerprint(one.warband) === fingerprint(other.warband) && fingerprint(one.agent) === fingerprint(other.agent);
}

function named(applicants: readonly Applicant[]): Entrant[] {
  if (applicants.length < 2) {
    throw new InputError([
      { message: "a tournament needs two entrants", fix: "name another warband or another agent" },
    ]);
  }
  if (applicants.length > MAX_ENTRANTS) {
    const message = `there are ${applicants.length} entrants, and the limit is ${MAX_ENTRANTS}`;
    throw new InputError([{ message, fix: "name fewer warbands or agents" }]);
  }
  const twin = applicants.find((one, index) => applicants.slice(0, index).some((other) => isSameEntry(one, other)));
  if (twin) {
    const message = `"${twin.warband.name}" enters twice with ${twin.agent.label}`;
    throw new InputError([{ message, fix: "leave one out" }]);
  }
  const warbands = apart(
    applicants.map(({ warband }) => warband),
    "name",
  );
  const agents = apart(
    applicants.map(({ agent }) => agent),
    "label",
  );
  const hasManyAgents = distinct(agents).length > 1;
  const entrants = applicants.map(({ name }, index): Entrant => {
    const [warband, agent] = [warbands[index], agents[index]];
    return { name: name ?? (hasManyAgents ? `${warband.name} (${agent.label})` : warband.name), warband, agent };
  });
  return apart(entrants, "name");
}

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [fingerprint(item), item])).values()];
}

function refuseRepeats<T>(kind: string, items: readonly T[], nameOf: (item: T) => string): void {
  const prints = items.map(fingerprint);
  const repeated = items.find((_, index) => prints.indexOf(prints[index]) < index);
  if (repeated === undefined) return;
  throw new InputError([{ message: `the ${kind} "${nameOf(repeated)}" is named twice`, fix: "leave one out" }]);
}

/** Numbers things that differ but share a name, as an edited copy often does: the log and the seeds go by names. */
function apart<Key extends string, T extends Readonly<Record<Key, string>>>(items: readonly T[], key: Key): T[] {
  const taken = new Set<string>();
  const renamed = new Map<string, T>();
  for (const item of distinct(items)) {
    let name: string = item[key];
    for (let copy = 2; taken.has(name); copy++) name = `${item[key]} (${copy})`;
    taken.add(name);
    renamed.set(fingerprint(item), { ...item, [key]: name });
  }
  return items.map((item) => renamed.get(fingerprint(item)) ?? item);
}
