import { useEffect, useState } from "preact/hooks";
import type { Scenario } from "../../state/scenario.ts";
import type { Warband } from "../../state/warband.ts";
import type { StoreEntry } from "../store/entry.ts";
import { EntryHandle } from "../store/handle.ts";
import type { ParsedFile } from "../store/labels.ts";
import { useEntries } from "../store/use-entries.ts";
import type { GameInfo } from "../worker.ts";
import { worker } from "../worker-client.ts";

/** What there is to choose from: a shipped file under its id, and one of the player's under its entry's. */
export interface Library {
  readonly games: readonly GameInfo[];
  readonly scenarios: ReadonlyMap<string, Scenario>;
  readonly warbands: ReadonlyMap<string, Warband>;
  readonly drafts: readonly StoreEntry[];
}

const FILES = import.meta.glob<string>("../../../{scenarios,warbands}/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});
const SHIPPED = new Map(Object.entries(FILES).map(([path, text]) => [path.replace(/^.*\/|\.yaml$/g, ""), text]));

/** A file under a key never changes, so each is read once. */
const parsed = new Map<string, Promise<ParsedFile | undefined>>();

export function isOwn(key: string): boolean {
  return !SHIPPED.has(key);
}

/** The files of one game, each with a name that tells it from the others. */
export function itemsOf(files: ReadonlyMap<string, Scenario | Warband>, game: string): [key: string, name: string][] {
  const offered = [...files].filter(([, { ruleset }]) => ruleset === game);
  return offered.map(([key, { name }], index) => {
    const namesakes = offered.slice(0, index).filter(([, other]) => other.name === name);
    const own = namesakes.filter(([other]) => isOwn(other)).length;
    return [key, namesakes.length === 0 ? name : `${name} (yours${own > 0 ? `, ${own + 1}` : ""})`];
  });
}

async function readFile(key: string): Promise<ParsedFile> {
  const own = isOwn(key) ? await EntryHandle.open(key) : undefined;
  return worker.read(own?.source ?? { name: key, content: SHIPPED.get(key) ?? "" });
}

/** What is shipped, and then the player's own, oldest first. One that no longer reads stays saved, but is not offered. */
async function openLibrary(entries: readonly StoreEntry[]): Promise<Library> {
  const own = entries.filter(({ kind }) => kind === "warband" || kind === "scenario").map(({ id }) => id);
  const keys = [...SHIPPED.keys(), ...own.sort()];
  for (const key of keys.filter((each) => !parsed.has(each)))
    parsed.set(
      key,
      readFile(key).catch(() => undefined),
    );
  const [scenarios, warbands] = [new Map<string, Scenario>(), new Map<string, Warband>()];
  for (const key of keys) {
    const read = await parsed.get(key);
    if (read && "scenario" in read) scenarios.set(key, read.scenario);
    else if (read) warbands.set(key, read.warband);
  }
  const drafts = entries.filter(({ kind }) => kind === "draft");
  return { games: await worker.games(), scenarios, warbands, drafts };
}

export function useLibrary(): Library | undefined {
  const entries = useEntries();
  const [library, setLibrary] = useState<Library>();
  useEffect(() => {
    let isLatest = true;
    if (entries) void openLibrary(entries).then((opened) => isLatest && setLibrary(opened));
    return () => {
      isLatest = false;
    };
  }, [entries]);
  return library;
}
