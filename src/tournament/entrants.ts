import { AGENTS, type AgentSpec } from "../agents/catalogue.ts";
import { fingerprint } from "../files/fingerprint.ts";
import { DEFAULT_AGENT, shippedIds } from "../files/shipped.ts";
import { type EntrantSpec, isCalled } from "../formats/tournament.ts";
import { InputError } from "../parsing/problem.ts";
import type { Entrant } from "../play/schedule.ts";
import type { Warband } from "../state/warband.ts";
import { isBot } from "./bots/spec.ts";
import { type Inputs, type Named, readInputs } from "./inputs.ts";

/** Each warband enters with each agent. Scenarios or warbands that are left out are all the shipped ones. */
export interface Entries extends Named {
  /** The path of a tournament file. The other options override what it says. */
  readonly file?: string;
  /** Entrants that are named one by one. With these, the shipped warbands enter only if they are named. */
  readonly entrants?: readonly EntrantSpec<string | Warband>[];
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
  const { entrants: singles = [], gauntlet = [] } = entries;
  const [byName, others] = [true, false].map((wanted) =>
    gauntlet.filter((text) => singles.some(({ name }) => isCalled(name, text)) === wanted),
  );
  const { inputs, warbands, agents, warbandOf, agentOf } = readEntries(entries, others);
  const withAgents = (warband: Warband, name?: string): Applicant[] =>
    agents.map((agent) => ({ name, warband, agent }));
  const applicants = singles.flatMap(({ name, warband, agent }) =>
    agent === undefined
      ? withAgents(warbandOf(warband), name)
      : { name, warband: warbandOf(warband), agent: agentOf(agent) },
  );
  const admit = (newcomers: readonly Applicant[]): void =>
    void applicants.push(...newcomers.filter((one) => !applicants.some((other) => isSameEntry(one, other))));
  admit(warbands.flatMap((warband) => withAgents(warband)));

  const seeds = others.map((text) => (isAgent(text) ? agentOf(text) : warbandOf(text)));
  const has = ({ warband, agent }: Applicant, seed: Warband | AgentSpec): boolean =>
    [warband, agent].some((part) => fingerprint(part) === fingerprint(seed));
  for (const seed of seeds) {
    if (applicants.some((applicant) => has(applicant, seed))) continue;
    const field = distinct(applicants.map(({ warband }) => warband));
    admit("figures" in seed ? withAgents(seed) : field.map((warband) => ({ warband, agent: seed })));
  }
  const isChallenger = applicants.map(
    (applicant) =>
      gauntlet.length === 0 ||
      byName.some((text) => isCalled(applicant.name, text)) ||
      seeds.some((seed) => has(applicant, seed)),
  );
  const entrants = named(applicants, entries.file);
  const inPlay = { warbands: entrants.map(({ warband }) => warband), agents: entrants.map(({ agent }) => agent) };
  return { inputs: { ...inputs, ...inPlay, scenarios: apart(inputs.scenarios, "name") }, entrants, isChallenger };
}

interface Read extends Pick<Inputs, "warbands" | "agents"> {
  readonly inputs: Inputs;
  warbandOf(given: string | Warband): Warband;
  agentOf(text: string): AgentSpec;
}

/** Reads everything together, so that any of it can settle the ruleset, and all faults are told at once. */
function readEntries(entries: Entries, challengers: readonly string[]): Read {
  const { entrants: singles = [], warbands: listed = [] } = entries;
  const usual = entries.agents?.length ? entries.agents : [DEFAULT_AGENT];
  const given = [...listed, ...singles.map(({ warband }) => warband), ...challengers.filter((text) => !isAgent(text))];
  const texts = [...usual, ...singles.flatMap(({ agent }) => agent ?? []), ...challengers.filter(isAgent)];
  const inputs = readInputs({ ...entries, warbands: given, agents: texts }, shippedIds);
  const warbandOf: Read["warbandOf"] = (warband) => inputs.warbands[given.indexOf(warband)];
  const agentOf: Read["agentOf"] = (text) => inputs.agents[texts.indexOf(text)];
  const { scenarios } = inputs;
  // With a challenger named, the first reading had no call for the shipped warbands.
  const shipped = (): Inputs =>
    given.length > 0 ? readInputs({ rules: entries.rules, scenarios }, shippedIds) : inputs;
  const field = listed.length + singles.length > 0 ? undefined : shipped();
  const warbands = field?.warbands ?? listed.map(warbandOf);
  const warnings = [...new Set([...inputs.warnings, ...(field?.warnings ?? [])])];
  const agents = usual.map(agentOf);
  refuseRepeats("scenario", scenarios, ({ name }) => name);
  refuseRepeats("warband", warbands, ({ name }) => name);
  refuseRepeats("agent", agents, ({ label }) => label);
  return { inputs: { ...inputs, warnings }, warbands, agents, warbandOf, agentOf };
}

export function isAgent(text: string): boolean {
  return isBot(text) || Object.hasOwn(AGENTS, text.split(":")[0].trim().toLowerCase());
}

function isSameEntry(one: Applicant, other: Applicant): boolean {
  return fingerprint(one.warband) === fingerprint(other.warband) && fingerprint(one.agent) === fingerprint(other.agent);
}

function named(applicants: readonly Applicant[], file: string | undefined): Entrant[] {
  if (applicants.length < 2) {
    throw new InputError([
      { file, message: "a tournament needs two entrants", fix: "name another warband or another agent" },
    ]);
  }
  if (applicants.length > MAX_ENTRANTS) {
    const message = `there are ${applicants.length} entrants, and the limit is ${MAX_ENTRANTS}`;
    throw new InputError([{ file, message, fix: "name fewer warbands or agents" }]);
  }
  const twin = applicants.find((one, index) => applicants.slice(0, index).some((other) => isSameEntry(one, other)));
  if (twin) {
    const message = `"${twin.warband.name}" enters twice with ${twin.agent.label}`;
    throw new InputError([{ file, message, fix: "leave one out" }]);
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
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${item[key]} (${copy})`;
    taken.add(name.toLowerCase());
    renamed.set(fingerprint(item), { ...item, [key]: name });
  }
  return items.map((item) => renamed.get(fingerprint(item)) ?? item);
}
