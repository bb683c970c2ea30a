import { formatOf } from "../games/index.ts";
import type { Part } from "../parsing/part.ts";
import type { Source } from "../parsing/source.ts";
import { readYaml } from "../parsing/yaml-tree.ts";
import { FILE_VERSION, HEADER_KEYS, readTitle } from "./header.ts";
import { openAs } from "./kind.ts";

export interface RuleData {
  readonly ruleset: string;
  /** Complete: the ruleset's own data with the file's changes laid over it. */
  readonly data: unknown;
}

export function parseRuleData(source: Source): RuleData {
  return readYaml(source, (root) => readRuleData(root, source.name));
}

/** A plain document with every number in it, which parses to equal data. */
export function makeRuleData(ruleset: string, data: unknown): unknown {
  return { version: FILE_VERSION, ruleset, ...formatOf(ruleset).makeData(data) };
}

/** The same, with only what differs from the shipped rules, as a player would type it. */
export function makeHouseRules(ruleset: string, data: unknown, description: string): unknown {
  const format = formatOf(ruleset);
  return {
    version: FILE_VERSION,
    ruleset,
    description,
    ...differences(format.makeData(data), format.makeData(format.data)),
  };
}

function differences(document: object, stock: Readonly<Record<string, unknown>>): object {
  const isMapping = (value: unknown): value is Record<string, unknown> =>
    typeof value === "object" && !Array.isArray(value);
  const changed = Object.entries(document).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(stock[key]),
  );
  return Object.fromEntries(
    changed.map(([key, value]) => {
      const before = stock[key];
      return [key, isMapping(value) && isMapping(before) ? differences(value, before) : value];
    }),
  );
}

export function readRuleData(root: Part, file: string): RuleData {
  const format = openAs("rules", root);
  const fields = root.fields([...HEADER_KEYS, ...format.dataKeys]);
  // A name and a description are for the file's reader: checked, but not kept.
  readTitle(fields, file);
  return { ruleset: format.id, data: format.readData(fields) };
}
