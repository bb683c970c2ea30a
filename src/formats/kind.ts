import { type FileFormat, SCENARIO_EXTRAS } from "../games/common/file-format.ts";
import { type Part, readWhole } from "../parsing/part.ts";
import type { Source } from "../parsing/source.ts";
import { bare, guessWord, matchWord } from "../parsing/words.ts";
import { parseTree } from "../parsing/yaml-tree.ts";
import { readFormat } from "./header.ts";

export type FileKind = "warband" | "scenario" | "rules" | "tournament" | "deployment";

const KINDS: readonly FileKind[] = ["warband", "scenario", "rules", "tournament", "deployment"];
const TITLES = {
  warband: "a warband",
  scenario: "a scenario",
  rules: "a rules file",
  tournament: "a tournament file",
  deployment: "a deployment",
};

/** The keys that only a scenario has. */
export const SCENARIO_KEYS = [
  "table",
  "terrain",
  "seats",
  "deploysFirst",
  "turns",
  "maxFigures",
  "options",
  "markers",
  "scoring",
  "winnerAtLimit",
  ...SCENARIO_EXTRAS,
] as const;

/** The keys that only a tournament file has. */
export const TOURNAMENT_KEYS = [
  "scenarios",
  "warbands",
  "agents",
  "entrants",
  "gauntlet",
  "games",
  "adaptive",
] as const;

/** The keys that only a deployment has. */
export const DEPLOYMENT_KEYS = ["scenario", "warband", "seat", "edge", "placements"] as const;

/** What a file is, going by its keys. Nothing else in it is checked. */
export function identify(source: Source): { kind: FileKind; ruleset: string } {
  return readWhole(parseTree(source), source.name, (root) => {
    const format = readFormat(root);
    const [kind] = likeliestKinds(root, format);
    if (kind) return { kind, ruleset: format.id };
    const fix = `a warband has "figures", a scenario "table" or "terrain", a rules file "${format.dataKeys[0]}"`;
    return root.refuse("this is not a warband, a scenario or a rules file", fix);
  });
}

/** The format of a file that should be of a given kind. */
export function openAs(wanted: FileKind, root: Part): FileFormat {
  const format = readFormat(root);
  const kinds = likeliestKinds(root, format);
  if (kinds.length > 0 && !kinds.includes(wanted)) {
    root.refuse(`this is ${TITLES[kinds[0]]}, but ${TITLES[wanted]} is wanted here`, "check which file goes where");
  }
  return format;
}

/** The kinds with the most of their own keys in a file; none if it has no such key. */
function likeliestKinds(root: Part, format: FileFormat): FileKind[] {
  const keys = {
    warband: ["figures", "list"],
    scenario: SCENARIO_KEYS,
    rules: format.dataKeys,
    tournament: TOURNAMENT_KEYS,
    // Its "scenario" and "warband" alone are likelier to be a tournament's lists.
    deployment: root.peek("placements").given ? [...DEPLOYMENT_KEYS, "placements"] : [],
  };
  // A file with more keys than this is wrong whatever it is.
  const entries = root.entries().slice(0, 100);
  const votes = KINDS.map((kind) => {
    const voters = kind === "rules" ? entries.filter((entry) => !isTroopList(entry)) : entries;
    return voters.reduce((sum, { label }) => sum + likeness(label, keys[kind]), 0);
  });
  return KINDS.filter((_, index) => votes[index] > 0 && votes[index] === Math.max(...votes));
}

/** A list of "troops" is a warband's figures under the wrong key. */
function isTroopList({ label, tree }: Part): boolean {
  return tree.kind === "list" && guessWord(label, ["troops"]) !== undefined;
}

function likeness(typed: string, keys: readonly string[]): number {
  const key = matchWord(typed, keys);
  // Only a plural tells "list" from "lists", and "monk" from "monks".
  if (key) return bare(key) === bare(typed) ? 1 : 0.75;
  // A warband's or a scenario's "points" and anyone's "name" must not pass for slips.
  return !matchWord(typed, ["points", "name"]) && guessWord(typed, keys) ? 0.25 : 0;
}
