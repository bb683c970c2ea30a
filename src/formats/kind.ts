import type { GameFormat } from "../games/common/file-format.ts";
import { formatOf, GAMES } from "../games/index.ts";
import type { Fields, Part } from "../parsing/part.ts";
import type { Source } from "../parsing/source.ts";
import { guessWord, matchWord, normalised } from "../parsing/spelling.ts";
import { readYaml } from "../parsing/yaml-tree.ts";
import type { Scenario } from "../state/scenario.ts";
import { readFormat } from "./header.ts";

const KINDS = ["warband", "scenario", "rules", "tournament", "deployment"] as const;
export type FileKind = (typeof KINDS)[number];

const TITLES = {
  warband: "a warband",
  scenario: "a scenario",
  rules: "a rules file",
  tournament: "a tournament file",
  deployment: "a deployment",
};

/** The keys that one game or another adds to a scenario. */
export const ADDED_SCENARIO_KEYS = [...new Set(Object.keys(GAMES).flatMap((id) => formatOf(id).scenario.keys))];

/** The keys that only a scenario has, in every game. */
export const SCENARIO_KEYS = [
  "table",
  "terrain",
  "seats",
  "deploysFirst",
  "turns",
  "lastTurn",
  "maxFigures",
  "options",
  "markers",
  "scoring",
  "winnerAtLimit",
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
  "luck",
] as const;

/** The keys that only a deployment has. */
export const DEPLOYMENT_KEYS = ["scenario", "warband", "seat", "edge", "placements"] as const;

/** What a file is, going by its keys. Nothing else in it is checked. */
export function identify(source: Source): { kind: FileKind; ruleset: string } {
  return readYaml(source, (root) => {
    const format = readFormat(root);
    const [kind] = likeliestKinds(root, format);
    if (kind) return { kind, ruleset: format.id };
    const rules = format.dataKeys.length > 0 ? `, a rules file "${format.dataKeys[0]}"` : "";
    const fix = `a warband has "figures", a scenario "table" or "terrain"${rules}`;
    return root.refuse("this is not a warband, a scenario or a rules file", fix);
  });
}

export const UNMIXED = "rulesets cannot be mixed";

/** The format of a file that should be of a given kind, and of the same game as any scenario that it is for. */
export function openAs(wanted: FileKind, root: Part, scenario?: Scenario): GameFormat {
  const format = readFormat(root);
  const kinds = likeliestKinds(root, format);
  if (kinds.length > 0 && !kinds.includes(wanted)) {
    root.refuse(`this is ${TITLES[kinds[0]]}, but ${TITLES[wanted]} is wanted here`, "check which file goes where");
  }
  if (scenario && scenario.ruleset !== format.id) {
    const cause = `this ${wanted} is for ${format.id}, but the scenario is for ${scenario.ruleset}`;
    root.peek("ruleset").refuse(cause, UNMIXED);
  }
  return format;
}

/** The fields, with each of the `optional` keys that is not `played` refused and then left out. */
export function playedBy<Key extends string>(
  { id }: GameFormat,
  fields: Fields<Key>,
  optional: readonly NoInfer<Key>[],
  played: readonly string[],
): Fields<Key> {
  const kept: Record<Key, Part> = { ...fields };
  for (const key of optional.filter((each) => fields[each].given && !played.includes(each))) {
    fields[key].fault(`${id} does not play ${fields[key].label}`, "remove it");
    kept[key] = fields[key].piece("");
  }
  return kept;
}

/** The kinds with the most of their own keys in a file; none if it has no such key. */
function likeliestKinds(root: Part, format: GameFormat): FileKind[] {
  const keys = {
    warband: ["figures", "list"],
    scenario: [...SCENARIO_KEYS, ...ADDED_SCENARIO_KEYS],
    rules: format.dataKeys,
    tournament: TOURNAMENT_KEYS,
    // Its "scenario" and "warband" alone are likelier to be a tournament's lists, so "placements" must be there, and counts twice.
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

/** How strongly a typed key points to one of `keys`, from 0 to 1. */
function likeness(typed: string, keys: readonly string[]): number {
  const key = matchWord(typed, keys);
  // Only a plural tells "list" from "lists".
  if (key) return normalised(key) === normalised(typed) ? 1 : 0.75;
  // A warband's or a scenario's "points" and anyone's "name" must not pass for slips.
  return !matchWord(typed, ["points", "name"]) && guessWord(typed, keys) ? 0.25 : 0;
}
