import { basename } from "node:path";
import { shippedUnder } from "../../advice/build/shipped-warbands.ts";
import type { AgentSpec } from "../../agents/spec.ts";
import { parseAgent } from "../../formats/agent-spec.ts";
import { identify } from "../../formats/kind.ts";
import { parseRuleData } from "../../formats/rule-data.ts";
import { parseScenario, underRules } from "../../formats/scenario.ts";
import { parseWarband } from "../../formats/warband.ts";
import { DEFAULT_RULESET, GAMES, rulesetOf } from "../../games/index.ts";
import { InputError, nearestWord, type Problem, quoted } from "../../parsing/problem.ts";
import type { Source } from "../../parsing/source.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import type { Scenario } from "../../state/scenario.ts";
import type { Warband } from "../../state/warband.ts";
import { loadModel } from "../models.ts";
import { readSource } from "../read.ts";
import { DEFAULT_AGENT, findSource, type Kind, shippedAs } from "../shipped.ts";
import { type BotLimits, isBot, readBot, withFolders } from "./bot.ts";

export interface RulesOptions {
  /** Whose defaults to use when no scenario, warband or rules file says. */
  readonly ruleset?: string;
  /** The path of a file that overrides profiles, prices and other rule data. */
  readonly rules?: string;
}

/** What a user named. A string is a shipped id or a file's path. */
export interface InputOptions extends RulesOptions, BotLimits {
  readonly scenarios?: readonly (string | Scenario)[];
  readonly warbands?: readonly (string | Warband)[];
  readonly agents?: readonly string[];
}

export interface Inputs {
  readonly ruleset: Ruleset;
  readonly data: unknown;
  /** The name of the file that `data` came from, for reports. */
  readonly rulesFile?: string;
  readonly scenarios: readonly Scenario[];
  readonly warbands: readonly Warband[];
  readonly agents: readonly AgentSpec[];
  /** What the user should be told: which shipped warbands were refitted to the rules, and how. */
  readonly warnings: readonly string[];
}

/** Reads all that was named, with `defaults` of the same ruleset for what was not. An error says that `asker` chose `named.ruleset`. */
export function readInputs(
  named: InputOptions,
  defaults: (kind: Kind, ruleset: string) => readonly string[] = () => [],
  asker = "--ruleset",
): Inputs {
  const shipped = new Set<Source>();
  const find = <T extends object>(kind: Kind, items: readonly (string | T)[] = []): (Source | T)[] =>
    collect(items, (item) => {
      if (typeof item !== "string") return item;
      const source = findSource(item, kind);
      if (shippedAs(item, kind)) shipped.add(source);
      return source;
    });
  const givenScenarios = find("scenario", named.scenarios);
  const givenWarbands = find("warband", named.warbands);
  const overrides = named.rules === undefined ? undefined : readSource(named.rules);
  const ruleset = agreedRuleset(named.ruleset, asker, [givenScenarios, givenWarbands, overrides ?? []].flat());
  const orDefaults = <T extends object>(kind: Kind, given: (Source | T)[]): (Source | T)[] =>
    given.length > 0 ? given : find<T>(kind, defaults(kind, ruleset.id));

  const rules = overrides && parseRuleData(overrides);
  const data = rules ? rules.data : ruleset.data;
  const scenarios = collect(orDefaults("scenario", givenScenarios), (item) =>
    isSource(item) ? parseScenario(item, rules) : underRules(item, rules),
  );
  // A warband is read against the roomiest scenario here, and checked against each one when the games are planned.
  const scenario = scenarios.toSorted((one, other) => (other.maxFigures ?? 0) - (one.maxFigures ?? 0)).at(0);
  const warnings = new Set<string>();
  const warbands = collect(orDefaults("warband", givenWarbands), (item) => {
    if (!isSource(item)) return item;
    if (!rules || !shipped.has(item)) return parseWarband(item, { data, scenario });
    const { warband, warning } = shippedUnder(item, { ruleset, data, scenarios });
    if (warning !== undefined) warnings.add(warning);
    return warband;
  });
  const texts = named.agents?.length ? named.agents : [DEFAULT_AGENT];
  const agents = withFolders(collect(texts, (text) => readAgent(text, ruleset.id, named)));
  return {
    ruleset,
    data,
    rulesFile: named.rules && basename(named.rules),
    scenarios,
    warbands,
    agents,
    warnings: [...warnings],
  };
}

export function readAgent(text: string, ruleset: string, limits: BotLimits): AgentSpec {
  if (isBot(text)) return readBot(text, limits);
  if (!/^[^:]*[./\\]/.test(text)) return parseAgent(text, ruleset, loadModel);
  const fix = `a module ends in .js, .mjs or .cjs; name any other program like "exec:python3 bot.py"`;
  throw new InputError([{ message: `${quoted(text)} is neither an agent nor a bot's module`, fix }]);
}

/** A shipped scenario by its id, or one from a file. */
export function loadScenario(idOrPath: string): Scenario {
  return readInputs({ scenarios: [idOrPath] }).scenarios[0];
}

/**
 * A shipped warband by its id, or one from a file. Stock troops take their profiles from `rules`, if given. A shipped
 * warband is refitted to its points under them, and `onWarning` is told how.
 */
export function loadWarband(
  idOrPath: string,
  options: Pick<RulesOptions, "rules"> & { readonly onWarning?: (warning: string) => void } = {},
): Warband {
  const { warbands, warnings } = readInputs({ warbands: [idOrPath], rules: options.rules });
  for (const warning of warnings) options.onWarning?.(warning);
  return warbands[0];
}

/** Like `map`, but goes on after bad input, so that all of it is reported together and each fault once. */
export function collect<T, U>(items: readonly T[], read: (item: T) => U): U[] {
  const problems = new Map<string, Problem>();
  const results = items.flatMap((item) => {
    try {
      return [read(item)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const problem of error.problems) problems.set(JSON.stringify(problem), problem);
      return [];
    }
  });
  if (problems.size > 0) throw new InputError([...problems.values()]);
  return results;
}

function isSource(item: object): item is Source {
  return "content" in item;
}

function agreedRuleset(
  asked: string | undefined,
  asker: string,
  items: readonly (Source | Scenario | Warband)[],
): Ruleset {
  const claims = items.map((item) => ({ by: item.name, id: isSource(item) ? identify(item).ruleset : item.ruleset }));
  if (asked !== undefined) claims.unshift({ by: asker, id: asked.toLowerCase() });
  const id = claims.at(0)?.id ?? DEFAULT_RULESET;
  const known = Object.keys(GAMES);
  if (!known.includes(id)) {
    throw new InputError([
      { message: `there is no ruleset "${id}"`, fix: `use ${nearestWord(id, known) ?? known.join(" or ")}` },
    ]);
  }
  const other = claims.find((claim) => claim.id !== id);
  if (other) {
    const message = `mixed rulesets: ${claims[0].by} is ${id}, and ${other.by} is ${other.id}`;
    throw new InputError([{ message, fix: "name scenarios, warbands and rules of one game" }]);
  }
  return rulesetOf(id);
}
