import { decode, type Source } from "../../formats/source.ts";
import type { Scenario } from "../../state/scenario.ts";
import type { Warband } from "../../state/warband.ts";
import { engine } from "../engine.ts";
import { keep, keptUnder } from "../storage.ts";

/** What there is to choose from, each under the name of its file. */
export interface Library {
  readonly rulesets: Awaited<ReturnType<typeof engine.rulesets>>;
  readonly scenarios: ReadonlyMap<string, Scenario>;
  readonly warbands: ReadonlyMap<string, Warband>;
}

const SHIPPED = import.meta.glob<string>("../../../{scenarios,warbands}/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The player's own files are kept under this, and then each file's name. */
const OWN_FILE = "file-";

/** A shipped file is known by its id, which has no dot. */
export function isOwn(file: string): boolean {
  return file.includes(".");
}

/** The files of one game, each with its name. */
export function itemsOf(files: ReadonlyMap<string, Scenario | Warband>, game: string): [file: string, name: string][] {
  return [...files].filter(([, { ruleset }]) => ruleset === game).map(([file, { name }]) => [file, name]);
}

async function withFile(library: Library, source: Source): Promise<Library> {
  const read = await engine.read(source);
  return "scenario" in read
    ? { ...library, scenarios: new Map(library.scenarios).set(source.name, read.scenario) }
    : { ...library, warbands: new Map(library.warbands).set(source.name, read.warband) };
}

export async function withOwnFile(library: Library, source: Source): Promise<Library> {
  const larger = await withFile(library, source);
  keep(OWN_FILE + source.name, decode(source));
  return larger;
}

/** What is shipped, and then the player's own files. One that no longer reads stays in storage, but is not offered. */
export async function openLibrary(): Promise<Library> {
  let library: Library = { rulesets: await engine.rulesets(), scenarios: new Map(), warbands: new Map() };
  for (const [path, content] of Object.entries(SHIPPED)) {
    library = await withFile(library, { name: path.replace(/^.*\/|\.yaml$/g, ""), content });
  }
  for (const [name, content] of keptUnder(OWN_FILE))
    library = await withFile(library, { name, content }).catch(() => library);
  return library;
}
