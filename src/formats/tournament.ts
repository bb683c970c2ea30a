import { z } from "zod";
import { BOT_MEGABYTES_RANGE, BOT_SECONDS_RANGE } from "../parsing/limits.ts";
import type { Part } from "../parsing/part.ts";
import { InputError } from "../parsing/problem.ts";
import type { Source } from "../parsing/source.ts";
import { normalised } from "../parsing/spelling.ts";
import { NAME, whole, YES_OR_NO } from "../parsing/values.ts";
import { readYaml } from "../parsing/yaml-tree.ts";
import { HEADER_KEYS, readTitle } from "./header.ts";
import { openAs, TOURNAMENT_KEYS } from "./kind.ts";

/** One warband with one agent. */
export interface EntrantSpec<Warband = string> {
  readonly warband: Warband;
  /** By default each of the run's agents. */
  readonly agent?: string;
  /** By default the warband's. */
  readonly name?: string;
}

/** What a tournament file says. Whatever it leaves out is left to flags and defaults. */
export interface TournamentFile {
  readonly ruleset: string;
  readonly name: string;
  readonly scenarios?: string[];
  readonly warbands?: string[];
  readonly agents?: string[];
  readonly entrants?: EntrantSpec[];
  readonly gauntlet?: string[];
  readonly games?: number;
  readonly adaptive?: boolean;
  readonly luck?: boolean;
  readonly seed?: number;
  readonly rules?: string;
  readonly botSeconds?: number;
  readonly botMegabytes?: number;
}

export type Reference = "scenario" | "warband" | "agent" | "challenger" | "rules";

/** Turns what a file names into what a flag would name, or throws an `InputError` if there is no such thing. */
type Locate = (kind: Reference, text: string, ruleset: string) => string;

const TEXT = z
  .string("write a name or a path")
  .trim()
  .regex(/^\P{Cc}*$/u, "in double quotes, write each \\ of a path as /");
const ANY_WHOLE = whole(0, Number.MAX_SAFE_INTEGER, "use a whole number");
const COUNT = whole(1, Number.MAX_SAFE_INTEGER, "use a whole number from 1");
const MAX_NAMES = 500;

export function parseTournament(source: Source, locate: Locate): TournamentFile {
  return readYaml(source, (root) => {
    const { id: ruleset } = openAs("tournament", root);
    const fields = root.fields([...HEADER_KEYS, ...TOURNAMENT_KEYS, "seed", "rules", "botSeconds", "botMegabytes"]);

    function located(kind: Reference, part: Part): string | undefined {
      const text = part.read(TEXT);
      try {
        return text === undefined ? undefined : locate(kind, text, ruleset);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        for (const { file, message, fix } of error.problems) part.fault(file ? `${file}: ${message}` : message, fix);
        return undefined;
      }
    }
    const list = (kind: Reference, part: Part): string[] | undefined =>
      part.given ? namesIn(part).flatMap((item) => located(kind, item) ?? []) : undefined;

    function entry(part: Part): EntrantSpec {
      if (part.tree.kind !== "map") return { warband: located("warband", part.required("name a warband")) ?? "" };
      const { warband, agent, name } = part.fields(["name", "warband", "agent"]);
      warband.required("give a shipped id or a file");
      return { warband: located("warband", warband) ?? "", agent: located("agent", agent), name: name.read(NAME) };
    }

    const entrants = fields.entrants.given ? bounded(fields.entrants, fields.entrants.items()).map(entry) : undefined;
    const challenger = (part: Part): string | never[] =>
      (entrants?.some(({ name }) => isCalled(name, part.text ?? "")) ? part.text : located("challenger", part)) ?? [];

    return {
      ruleset,
      name: readTitle(fields, source.name).name,
      scenarios: list("scenario", fields.scenarios),
      warbands: list("warband", fields.warbands),
      agents: list("agent", fields.agents),
      entrants,
      gauntlet: fields.gauntlet.given ? namesIn(fields.gauntlet).flatMap(challenger) : undefined,
      games: fields.games.read(COUNT),
      adaptive: fields.adaptive.read(YES_OR_NO),
      luck: fields.luck.read(YES_OR_NO),
      seed: fields.seed.read(ANY_WHOLE),
      rules: located("rules", fields.rules),
      botSeconds: fields.botSeconds.read(whole(...BOT_SECONDS_RANGE)),
      botMegabytes: fields.botMegabytes.read(whole(...BOT_MEGABYTES_RANGE)),
    };
  });
}

export function isCalled(name: string | undefined, typed: string): boolean {
  return name !== undefined && normalised(name) === normalised(typed);
}

/** The items of `[a, b]` or `a, b`. A comma before an option, as in `mcts:sims=9,ms=5`, is no separator. */
function namesIn(part: Part): Part[] {
  const names: Part[] = [];
  for (const item of part.text?.split(",").map((text) => part.piece(text.trim())) ?? part.items()) {
    const last = names.at(-1);
    const isOption = last?.text?.includes(":") && /^[\w-]+\s*=/.test(item.text ?? "");
    if (last && isOption) names[names.length - 1] = last.piece(`${last.text},${item.text}`);
    else names.push(item);
  }
  return bounded(part, names);
}

function bounded(part: Part, items: Part[]): Part[] {
  if (items.length === 0) part.fault(`${part.label} is empty`, "name some, or leave the key out");
  return items.length <= MAX_NAMES ? items : part.refuse(`${part.label} has over ${MAX_NAMES} entries`, "name fewer");
}
