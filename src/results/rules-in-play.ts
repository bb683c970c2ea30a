// A report names the rules that it was played under, since its figures hold for those alone.
import { makeRuleData } from "../formats/rule-data.ts";
import { rulesetOf } from "../games/index.ts";
import type { Scenario } from "../state/scenario.ts";
import { listed } from "../text/words.ts";

export interface RulesInPlay {
  /** The name of the rules file, if there was one. */
  readonly file?: string;
  /** Each value that is not the shipped one, as `prices.wound: 0.75`. */
  readonly changes: readonly string[];
  /** Each optional rule that is not as usual, as `flanks on`, and where if not everywhere. */
  readonly options: readonly string[];
}

type Switches = Pick<Scenario, "name" | "options">;

const MOST_CHANGES_TOLD = 8;

export function rulesInPlay(played: {
  readonly scenarios: readonly Scenario[];
  readonly data: unknown;
  readonly rulesFile?: string;
}): RulesInPlay {
  const { scenarios, data, rulesFile } = played;
  const [{ ruleset }] = scenarios;
  return rulesWritten(ruleset, makeRuleData(ruleset, data), scenarios, rulesFile);
}

/** The same from rule data as it is written in a file or a log. */
export function rulesWritten(id: string, written: unknown, scenarios: readonly Switches[], file?: string): RulesInPlay {
  const ruleset = rulesetOf(id);
  const options = Object.entries(ruleset.options).flatMap(([option, usual]) => {
    const where = scenarios.filter((scenario) => (scenario.options[option] ?? usual) !== usual);
    const places = where.length === scenarios.length ? "" : ` in ${listed(where.map(({ name }) => name))}`;
    return where.length === 0 ? [] : `${option} ${usual ? "off" : "on"}${places}`;
  });
  return { file, changes: changesIn(written, makeRuleData(id, ruleset.data), []), options };
}

function changesIn(value: unknown, shipped: unknown, path: readonly string[]): string[] {
  if (!isMapping(value) || !isMapping(shipped)) {
    if (JSON.stringify(value) === JSON.stringify(shipped)) return [];
    return [`${path.join(".")}: ${isMapping(value) ? "new" : JSON.stringify(value).replaceAll('"', "")}`];
  }
  return Object.entries(value).flatMap(([key, inner]) =>
    inner === undefined ? [] : changesIn(inner, shipped[key] ?? (path.length === 0 ? {} : undefined), [...path, key]),
  );
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isAsShipped({ file, changes, options }: RulesInPlay): boolean {
  return file === undefined && changes.length + options.length === 0;
}

export function describeRules({ file, changes, options }: RulesInPlay, most = MOST_CHANGES_TOLD): string {
  const told = changes.length > most ? [...changes.slice(0, most), `${changes.length - most} more`] : changes;
  const source = file === undefined ? "house rules" : `the rules in ${file}`;
  const data = told.length > 0 ? `${source} (${told.join("; ")})` : file === undefined ? "the shipped rules" : source;
  return `Played under ${data}${options.length > 0 ? `, with ${listed(options)}` : ""}.`;
}
