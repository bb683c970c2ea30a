import { isDeepStrictEqual } from "node:util";
import type { Header } from "./header.ts";

/** Any change to the code that plays may change how an agent does, and a rating must be of one agent. */
export function isSameEngine(was: Header, now: Header): boolean {
  return was.engine === now.engine && was.holmgang === now.holmgang && was.rulesVersion === now.rulesVersion;
}

interface Named {
  readonly name: string;
}

/** How the inputs of a run differ from those that its log was begun with, each in a user's words. */
export function changesBetween(was: Header, now: Header): string[] {
  const warbands = ({ entrants }: Header): Named[] => entrants.map(({ warband, file }) => ({ name: warband, file }));
  const agents = ({ entrants }: Header): Named[] =>
    entrants.map(({ agent, bot, model }) => ({ name: agent, digest: bot?.digest ?? model }));
  const deployments = ({ entrants }: Header): unknown[] =>
    entrants.flatMap(({ deployment }, entrant) => (deployment ? [[entrant, deployment]] : []));
  const seat = (header: Header): string => (header.seat === undefined ? "swapped" : `fixed at ${header.seat + 1}`);
  const [oldLimits, newLimits] = [was, now].map(({ entrants }) => entrants.find(({ bot }) => bot)?.bot);
  const found = [
    ...valueChange("the seed", was.seed, now.seed),
    ...valueChange("the seat", seat(was), seat(now)),
    ...valueChange("measuring luck (--luck)", was.luck ? "on" : "off", now.luck ? "on" : "off"),
    ...(isDeepStrictEqual(was.rules, now.rules) ? [] : ["the rule data (--rules) has changed"]),
    ...listChanges("scenario", was.scenarios, now.scenarios),
    ...listChanges("warband", warbands(was), warbands(now)),
    ...(isDeepStrictEqual(deployments(was), deployments(now)) ? [] : ["a deployment has changed"]),
    ...listChanges("agent", agents(was), agents(now)),
    ...(oldLimits && newLimits ? valueChange("--bot-seconds", oldLimits.seconds, newLimits.seconds) : []),
    ...(oldLimits && newLimits ? valueChange("--bot-megabytes", oldLimits.megabytes, newLimits.megabytes) : []),
  ];
  if (found.length > 0) return found;
  const [oldNames, newNames] = [was, now].map(({ entrants }) => namesOf(entrants));
  const renamed = valueChange("the list of entrants", oldNames, newNames);
  const rearranged = !isDeepStrictEqual([was.entrants, was.fixtures], [now.entrants, now.fixtures]);
  return renamed.length === 0 && rearranged ? ["the entrants are paired in another way (--gauntlet)"] : renamed;
}

function valueChange<T>(what: string, was: T, now: T): string[] {
  return was === now ? [] : [`${what} was ${was} and is now ${now}`];
}

function listChanges(kind: string, was: readonly Named[], now: readonly Named[]): string[] {
  if (namesOf(was) !== namesOf(now)) return [`the ${kind}s were ${namesOf(was)} and are now ${namesOf(now)}`];
  const edited = now.filter((item) => !was.some((old) => isDeepStrictEqual(old, item)));
  return edited.length === 0 ? [] : [`the ${kind} ${namesOf(edited)} has changed`];
}

function namesOf(items: readonly Named[]): string {
  return [...new Set(items.map(({ name }) => `"${name}"`))].join(", ");
}
