import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { InputError } from "../formats/problem.ts";
import { rulesetOf } from "../rules/rulesets.ts";
import { VERSION } from "./package-files.ts";
import type { Plan } from "./schedule.ts";

const FORMAT = "holmgang-results";
const FORMAT_VERSION = 1;

const envelope = z.object({ format: z.literal(FORMAT), version: z.number() });
const named = z.looseObject({ name: z.string() });
const headerSchema = z.object({
  holmgang: z.string(),
  rulesVersion: z.number(),
  seed: z.number(),
  seat: z.number().optional(),
  scenarios: z.array(named),
  entrants: z.array(z.object({ warband: named, agent: z.looseObject({ label: z.string() }) })),
  fixtures: z.unknown(),
  data: z.unknown(),
});
type Header = z.infer<typeof headerSchema>;

/** A result log's first line: the whole plan but its length, so any game can be played again from the log alone. */
export function makeHeader({ seed, seat, scenarios, entrants, fixtures, data }: Plan): string {
  const { id, version } = rulesetOf(scenarios[0].ruleset);
  const about = { format: FORMAT, version: FORMAT_VERSION, holmgang: VERSION, ruleset: id, rulesVersion: version };
  return JSON.stringify({ ...about, seed, seat, scenarios, entrants, fixtures, data });
}

/** Refuses a log that was begun for another plan, and names what differs. */
export function checkHeader(found: unknown, plan: Plan, file: string): void {
  const refusal = (message: string, fix: string): InputError => new InputError([{ file, line: 1, message, fix }]);
  const version = envelope.safeParse(found).data?.version;
  if (version === undefined) throw refusal("this is not the start of a result log", "choose another folder");
  if (version !== FORMAT_VERSION) {
    throw refusal(`this log is of version ${version}, not ${FORMAT_VERSION}`, "use the Holmgang that wrote it");
  }
  const logged = headerSchema.safeParse(found).data;
  if (logged === undefined) throw refusal("the log's header is damaged", "restore it, or choose another folder");
  const changed = changes(logged, headerSchema.parse(JSON.parse(makeHeader(plan))));
  if (changed.length > 0) {
    throw refusal(
      `this run was begun with other inputs: ${changed.join("; ")}`,
      "change back, or choose another folder",
    );
  }
}

function changes(was: Header, now: Header): string[] {
  const warbands = ({ entrants }: Header): z.infer<typeof named>[] => entrants.map(({ warband }) => warband);
  const agents = ({ entrants }: Header): z.infer<typeof named>[] =>
    entrants.map(({ agent }) => ({ ...agent, name: agent.label }));
  const seat = (header: Header): string => (header.seat === undefined ? "swapped" : `fixed at ${header.seat + 1}`);
  const found = [
    ...valueChange("Holmgang's version", was.holmgang, now.holmgang),
    ...valueChange("the version of the rules", was.rulesVersion, now.rulesVersion),
    ...valueChange("the seed", was.seed, now.seed),
    ...valueChange("the seat", seat(was), seat(now)),
    ...(isDeepStrictEqual(was.data, now.data) ? [] : ["the rule data (--rules) has changed"]),
    ...listChanges("scenario", was.scenarios, now.scenarios),
    ...listChanges("warband", warbands(was), warbands(now)),
    ...listChanges("agent", agents(was), agents(now)),
  ];
  const rearranged = !isDeepStrictEqual([was.entrants, was.fixtures], [now.entrants, now.fixtures]);
  return found.length === 0 && rearranged ? ["the entrants are paired in another way"] : found;
}

function valueChange<T>(what: string, was: T, now: T): string[] {
  return was === now ? [] : [`${what} was ${was} and is now ${now}`];
}

function listChanges(kind: string, was: readonly { name: string }[], now: readonly { name: string }[]): string[] {
  const names = (items: typeof was): string => [...new Set(items.map(({ name }) => `"${name}"`))].join(", ");
  if (names(was) !== names(now)) return [`the ${kind}s were ${names(was)} and are now ${names(now)}`];
  const edited = now.filter((item) => !was.some((old) => isDeepStrictEqual(old, item)));
  return edited.length === 0 ? [] : [`the ${kind} ${names(edited)} has changed`];
}
