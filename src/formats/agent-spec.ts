import { AGENTS } from "../agents/catalogue.ts";
import type { TrainedModel } from "../agents/network/model.ts";
import type { AgentOptions, AgentSpec } from "../agents/spec.ts";
import { moduleOf, tacticsOf } from "../games/index.ts";
import { InputError, nearestWord, type Problem, quoted } from "../parsing/problem.ts";
import type { Limits } from "../search/budget.ts";

const MOST: Readonly<Record<keyof Limits, number>> = {
  sims: 10_000_000,
  ms: 3_600_000,
  "turn-sims": 10_000_000,
  "turn-ms": 3_600_000,
};

export type ModelFinder = (ruleset: string, folder: string) => TrainedModel;

/** An agent as it is typed, such as `scripted` or `mcts:sims=400`. */
export function parseAgent(text: string, ruleset: string, findModel?: ModelFinder): AgentSpec {
  const [head, rest = ""] = text.split(/:(.*)/s);
  const name = head.trim().toLowerCase();
  if (!Object.hasOwn(AGENTS, name)) throw new InputError([unknown("agent", name, Object.keys(AGENTS))]);
  const problems: Problem[] = [];
  const values = new Map<string, string | number>();
  for (const setting of rest.split(/,|:(?![\\/])/).filter((part) => part.trim() !== "")) {
    const [typedKey, typed = ""] = setting.split(/=(.*)/).map((part) => part.trim());
    const key = typedKey.toLowerCase();
    // A path keeps its capitals, and its drive's colon.
    const value = key === "model" ? typed : typed.toLowerCase();
    const problem = values.has(key)
      ? { message: `${quoted(key)} is given twice`, fix: "keep one" }
      : optionProblem(name, key, value, ruleset);
    if (problem) problems.push(problem);
    values.set(key, key in MOST ? Number(value) : value);
  }
  if (problems.length > 0) throw new InputError(problems);
  const settings = [...values].sort(([a], [b]) => (a < b ? -1 : 1));
  const options: AgentOptions = Object.fromEntries(settings);
  const label = settings.length === 0 ? name : `${name}:${settings.map((pair) => pair.join("=")).join(",")}`;
  return {
    name,
    options,
    label,
    repeatable: !AGENTS[name].isTimed && options.ms === undefined && options["turn-ms"] === undefined,
    ...(options.model !== undefined && { model: findModel?.(ruleset, options.model) }),
  };
}

function optionProblem(agent: string, key: string, value: string, ruleset: string): Problem | undefined {
  const { options } = AGENTS[agent];
  const option = options.find((known) => known === key);
  if (options.length === 0) return { message: `the agent ${agent} takes no options`, fix: `write just ${agent}` };
  if (option === undefined) return unknown(`option of ${agent}`, key, options);
  if (option === "model") return value ? undefined : { message: `${agent}: model is empty`, fix: "name its folder" };
  if (option === "aims") {
    if (value !== "campaign") return unknown("aim", value, ["campaign"]);
    return moduleOf(ruleset).campaignTactics
      ? undefined
      : { message: `${ruleset} has no campaigns`, fix: "leave out aims" };
  }
  if (option === "style") {
    const styles = Object.keys(tacticsOf(ruleset).styles);
    return styles.includes(value) ? undefined : unknown("style", value, styles);
  }
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= MOST[option]) return undefined;
  return {
    message: `${agent}: ${option} cannot be ${quoted(value)}`,
    fix: `give a whole number from 1 to ${MOST[option]}`,
  };
}

function unknown(what: string, typed: string, known: readonly string[]): Problem {
  const guess = nearestWord(typed, known);
  return {
    message: `${quoted(typed)} is no ${what}`,
    fix: guess ? `did you mean ${guess}?` : `use one of: ${known.join(", ")}`,
  };
}
