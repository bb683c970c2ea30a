import { ADVISING_AGENT } from "../../advice/players.ts";
import { AGENTS } from "../../agents/catalogue.ts";
import type { AgentSpec } from "../../agents/spec.ts";
import { type EntrantSpec, isCalled } from "../../formats/tournament.ts";
import { InputError } from "../../parsing/problem.ts";
import type { Entrant } from "../../play/schedule.ts";
import type { Warband } from "../../state/warband.ts";
import { fingerprint } from "../fingerprint.ts";
import { shippedIds } from "../shipped.ts";
import { isBot } from "./bot.ts";
import { type InputOptions, type Inputs, readInputs } from "./inputs.ts";

/** Each warband enters with each agent. Scenarios or warbands that are left out are all the shipped ones. */
export interface EntrantOptions extends InputOptions {
  /** The path of a tournament file. The other options override what it says. */
  readonly file?: string;
  /** Entrants that are named one by one. With these, the shipped warbands enter only if they are named. */
  readonly entrants?: readonly EntrantSpec<string | Warband>[];
  /** Warbands, agents or entrants' names. Only their games are played, and they enter if they have not. */
  readonly gauntlet?: readonly string[];
}

interface EntrantList {
  /** With every warband and agent that is in play. */
  readonly inputs: Inputs;
  readonly entrants: readonly Entrant[];
  /** For each entrant. Without a gauntlet, all are. */
  readonly isChallenger: readonly boolean[];
}

/** An entrant that may have no name yet. */
type Entry = Omit<Entrant, "name"> & { readonly name?: string };

const MAX_ENTRANTS = 200;

export function readEntrants(options: EntrantOptions): EntrantList {
  const { entrants: singles = [], gauntlet = [] } = options;
  const [byName, others] = [true, false].map((wanted) =>
    gauntlet.filter((text) => singles.some(({ name }) => isCalled(name, text)) === wanted),
  );
  const { inputs, warbands, agents, warbandOf, agentOf } = readEntries(options, others);
  const withAgents = (warband: Warband, name?: string): Entry[] => agents.map((agent) => ({ name, warband, agent }));
  const entered = singles.flatMap(({ name, warband, agent }) =>
    agent === undefined
      ? withAgents(warbandOf(warband), name)
      : { name, warband: warbandOf(warband), agent: agentOf(agent) },
  );
  const addNew = (newcomers: readonly Entry[]): void =>
    void entered.push(...newcomers.filter((one) => !entered.some((other) => isSameEntry(one, other))));
  addNew(warbands.flatMap((warband) => withAgents(warband)));

  const challengers = others.map((text) => (isAgent(text) ? agentOf(text) : warbandOf(text)));
  const has = ({ warband, agent }: Entry, challenger: Warband | AgentSpec): boolean =>
    [warband, agent].some((part) => fingerprint(part) === fingerprint(challenger));
  for (const challenger of challengers) {
    if (entered.some((entrant) => has(entrant, challenger))) continue;
    const field = distinct(entered.map(({ warband }) => warband));
    addNew("figures" in challenger ? withAgents(challenger) : field.map((warband) => ({ warband, agent: challenger })));
  }
  const isChallenger = entered.map(
    (entrant) =>
      gauntlet.length === 0 ||
      byName.some((text) => isCalled(entrant.name, text)) ||
      challengers.some((challenger) => has(entrant, challenger)),
  );
  const entrants = withNames(entered, options.file);
  const inPlay = { warbands: entrants.map(({ warband }) => warband), agents: entrants.map(({ agent }) => agent) };
  return {
    inputs: { ...inputs, ...inPlay, scenarios: withUniqueNames(inputs.scenarios, "name") },
    entrants,
    isChallenger,
  };
}

interface EntriesRead extends Pick<Inputs, "warbands" | "agents"> {
  readonly inputs: Inputs;
  warbandOf(given: string | Warband): Warband;
  agentOf(text: string): AgentSpec;
}

/** Reads everything together, so that any of it can settle the ruleset, and all faults are told at once. */
function readEntries(options: EntrantOptions, challengers: readonly string[]): EntriesRead {
  const { entrants: singles = [], warbands: listed = [] } = options;
  const defaultAgents = options.agents?.length ? options.agents : [ADVISING_AGENT];
  const given = [...listed, ...singles.map(({ warband }) => warband), ...challengers.filter((text) => !isAgent(text))];
  const texts = [...defaultAgents, ...singles.flatMap(({ agent }) => agent ?? []), ...challengers.filter(isAgent)];
  const inputs = readInputs({ ...options, warbands: given, agents: texts }, shippedIds);
  const warbandOf: EntriesRead["warbandOf"] = (warband) => inputs.warbands[given.indexOf(warband)];
  const agentOf: EntriesRead["agentOf"] = (text) => inputs.agents[texts.indexOf(text)];
  const { scenarios } = inputs;
  // With a challenger named, the first reading had no call for the shipped warbands.
  const shipped = (): Inputs =>
    given.length > 0 ? readInputs({ rules: options.rules, scenarios }, shippedIds) : inputs;
  const field = listed.length + singles.length > 0 ? undefined : shipped();
  const warbands = field?.warbands ?? listed.map(warbandOf);
  const warnings = [...new Set([...inputs.warnings, ...(field?.warnings ?? [])])];
  const agents = defaultAgents.map(agentOf);
  refuseRepeats("scenario", scenarios, ({ name }) => name);
  refuseRepeats("warband", warbands, ({ name }) => name);
  refuseRepeats("agent", agents, ({ label }) => label);
  return { inputs: { ...inputs, warnings }, warbands, agents, warbandOf, agentOf };
}

export function isAgent(text: string): boolean {
  return isBot(text) || Object.hasOwn(AGENTS, text.split(":")[0].trim().toLowerCase());
}

function isSameEntry(one: Entry, other: Entry): boolean {
  return fingerprint(one.warband) === fingerprint(other.warband) && fingerprint(one.agent) === fingerprint(other.agent);
}

function withNames(entered: readonly Entry[], file: string | undefined): Entrant[] {
  if (entered.length < 2) {
    throw new InputError([
      { file, message: "a tournament needs two entrants", fix: "name another warband or another agent" },
    ]);
  }
  if (entered.length > MAX_ENTRANTS) {
    const message = `there are ${entered.length} entrants, and the limit is ${MAX_ENTRANTS}`;
    throw new InputError([{ file, message, fix: "name fewer warbands or agents" }]);
  }
  const twin = entered.find((one, index) => entered.slice(0, index).some((other) => isSameEntry(one, other)));
  if (twin) {
    const message = `"${twin.warband.name}" enters twice with ${twin.agent.label}`;
    throw new InputError([{ file, message, fix: "leave one out" }]);
  }
  const warbands = withUniqueNames(
    entered.map(({ warband }) => warband),
    "name",
  );
  const agents = withUniqueNames(
    entered.map(({ agent }) => agent),
    "label",
  );
  const hasManyAgents = distinct(agents).length > 1;
  const entrants = entered.map(({ name }, index): Entrant => {
    const [warband, agent] = [warbands[index], agents[index]];
    return { name: name ?? (hasManyAgents ? `${warband.name} (${agent.label})` : warband.name), warband, agent };
  });
  return withUniqueNames(entrants, "name");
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
function withUniqueNames<Key extends string, T extends Readonly<Record<Key, string>>>(
  items: readonly T[],
  key: Key,
): T[] {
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
