import { formatOf, rulesetOf } from "../games/index.ts";
import { readWhole } from "../parsing/part.ts";
import { breachText, InputError, type Problem } from "../parsing/problem.ts";
import { treeOf } from "../parsing/tree.ts";
import type { Setup } from "../rules/ruleset.ts";
import { forBoth } from "../state/side.ts";
import { UNMIXED } from "./kind.ts";
import { makeRuleData, readRuleData } from "./rule-data.ts";
import { makeScenario, readScenario } from "./scenario.ts";
import { makeWarband, readWarband } from "./warband.ts";

/** A plain document of a scenario, its warbands and all the rule data, each as its own file would hold it. */
export function makeSetup({ scenario, warbands, data }: Setup): unknown {
  return {
    scenario: makeScenario(scenario),
    warbands: warbands.map((warband) => makeWarband(warband, data)),
    rules: makeRuleData(scenario.ruleset, data),
  };
}

/**
 * Reads what `makeSetup` made, as strictly as if it had been typed. A stored game may have found room to deploy where
 * another would not, so new games need `checkSetup` too.
 */
export function parseSetup(document: unknown, fileName: string): Setup {
  const setup = readWhole(treeOf(document, fileName), fileName, (root): Setup => {
    const fields = root.fields(["scenario", "warbands", "rules"]);
    const warbands = fields.warbands.items();
    if (!fields.scenario.given || !fields.rules.given || warbands.length !== 2) {
      root.refuse("the setup needs a scenario, two warbands and rules", "the file may be damaged");
    }
    const { ruleset, data: read } = readRuleData(fields.rules, fileName);
    const data = formatOf(ruleset).asPlayed(read, fields.rules);
    const scenario = readScenario(fields.scenario, fileName, { ruleset, data });
    if (ruleset !== scenario.ruleset) {
      root.refuse(`the rules are for ${ruleset}, but the scenario is for ${scenario.ruleset}`, UNMIXED);
    }
    return { scenario, warbands: forBoth((side) => readWarband(warbands[side], fileName, { data, scenario })), data };
  });
  throwAny(problemsOf(setup).map((problem) => ({ file: fileName, ...problem })));
  return setup;
}

/** Throws an `InputError` if a scenario and warbands, each sound alone, are not sure to be playable together. */
export function checkSetup(setup: Setup): void {
  throwAny(problemsOf(setup));
  const risks = rulesetOf(setup.scenario.ruleset).risks(setup);
  throwAny(risks.map((risk) => ({ message: breachText(risk) })));
}

function throwAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InputError(problems);
}

function problemsOf(setup: Setup): Problem[] {
  const { scenario, data } = setup;
  const warbands = [...new Set(setup.warbands)];
  const foreign = warbands.filter(({ ruleset }) => ruleset !== scenario.ruleset);
  if (foreign.length > 0) {
    return foreign.map(({ name, ruleset }) => ({
      message: `the warband "${name}" is for ${ruleset}, but the scenario "${scenario.name}" is for ${scenario.ruleset}`,
      fix: UNMIXED,
    }));
  }
  const ruleset = rulesetOf(scenario.ruleset);
  const illegal = warbands.flatMap((warband) =>
    ruleset.muster
      .breaches(warband, data, scenario)
      .map((breach) => ({ message: `"${warband.name}" in "${scenario.name}": ${breachText(breach)}` })),
  );
  return illegal.length > 0 ? illegal : ruleset.breaches(setup).map((breach) => ({ message: breachText(breach) }));
}
