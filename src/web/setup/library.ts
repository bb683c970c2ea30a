import { useEffect, useState } from "preact/hooks";
import type { Scenario } from "../../state/scenario.ts";
import type { Warband } from "../../state/warband.ts";
import type { EntryKind, StoreEntry } from "../store/entry.ts";
import { EntryHandle } from "../store/handle.ts";
import type { ListedFile } from "../store/labels.ts";
import { useEntries } from "../store/use-entries.ts";
import type { GameInfo } from "../worker.ts";
import { worker } from "../worker-client.ts";
import { applyHouseRules, type HouseRules } from "./house-rules.ts";

/** What there is to choose from: a shipped file under its id, and one of the player's under its entry's. */
export interface Library {
  readonly games: readonly GameInfo[];
  readonly scenarios: ReadonlyMap<string, Scenario>;
  readonly warbands: ReadonlyMap<string, Warband>;
  /** Both of those, with what the first screen says of each. */
  readonly listed: ReadonlyMap<string, ListedFile>;
  readonly drafts: readonly StoreEntry[];
  readonly rulesFiles: readonly StoreEntry[];
  readonly rules?: HouseRules;
  /** The player's own files that do not read under the rules in force. */
  readonly refused: readonly StoreEntry[];
}

const FILES = import.meta.glob<string>("../../../{scenarios,warbands}/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});
const SHIPPED = new Map(Object.entries(FILES).map(([path, text]) => [path.replace(/^.*\/|\.yaml$/g, ""), text]));

/** A file under a key never changes, so each is read once under each set of rules. */
const parsed = new Map<string, Promise<ListedFile | undefined>>();

export function isOwn(key: string): boolean {
  return !SHIPPED.has(key);
}

/** The files of one game, each with a name that tells it from the others. */
export function itemsOf(files: ReadonlyMap<string, Scenario | Warband>, game: string): [key: string, name: string][] {
  const offered = [...files].filter(([, { ruleset }]) => ruleset === game);
  return offered.map(([key, { name }], index) => {
    const earlier = offered.slice(0, index).filter(([other, file]) => file.name === name && isOwn(other)).length;
    return [key, isOwn(key) ? `${name} (yours${earlier > 0 ? `, ${earlier + 1}` : ""})` : name];
  });
}

async function readFile(key: string): Promise<ListedFile> {
  const own = isOwn(key) ? await EntryHandle.open(key) : undefined;
  return worker.listedFile(own?.source ?? { name: key, content: SHIPPED.get(key) ?? "" }, !own);
}

/** One at a time, since the worker has one set of rules in force. */
let opening: Promise<unknown> = Promise.resolve();

/** What is shipped, and then the player's own, oldest first. One that no longer reads stays saved, but is not offered. */
async function openLibrary(entries: readonly StoreEntry[]): Promise<Library> {
  const rules = await applyHouseRules();
  const ofKind = (...kinds: EntryKind[]): StoreEntry[] => entries.filter(({ kind }) => kinds.includes(kind));
  const own = ofKind("warband", "scenario");
  const keys = [...SHIPPED.keys(), ...own.map(({ id }) => id).sort()];
  const reads = keys.map((key) => {
    const name = `${rules?.id} ${key}`;
    if (!parsed.has(name))
      parsed.set(
        name,
        readFile(key).catch(() => undefined),
      );
    return parsed.get(name);
  });
  const [scenarios, warbands, listed] = [
    new Map<string, Scenario>(),
    new Map<string, Warband>(),
    new Map<string, ListedFile>(),
  ];
  for (const [index, read] of (await Promise.all(reads)).entries()) {
    if (!read) continue;
    listed.set(keys[index], read);
    if ("scenario" in read) scenarios.set(keys[index], read.scenario);
    else warbands.set(keys[index], read.warband);
  }
  const refused = own.filter(({ id }) => !listed.has(id));
  const games = await worker.games();
  return { games, scenarios, warbands, listed, rules, refused, drafts: ofKind("draft"), rulesFiles: ofKind("rules") };
}

export function useLibrary(): Library | undefined {
  const entries = useEntries();
  const [library, setLibrary] = useState<Library>();
  useEffect(() => {
    let isLatest = true;
    if (entries) opening = opening.then(() => openLibrary(entries)).then((opened) => isLatest && setLibrary(opened));
    return () => {
      isLatest = false;
    };
  }, [entries]);
  return library;
}
