// The rules file that the player has chosen, if any. This runs in the worker.

import { parseRuleData, type RuleData } from "../formats/rule-data.ts";
import { rulesetOf } from "../games/index.ts";
import type { Source } from "../parsing/source.ts";

let inForce: RuleData | undefined;

/** Gives the game that they are for. With no file, every game has its shipped rules. */
export function putInForce(source?: Source): string | undefined {
  inForce = undefined;
  inForce = source && parseRuleData(source);
  return inForce?.ruleset;
}

export function rulesFor(ruleset: string): RuleData {
  return inForce?.ruleset === ruleset ? inForce : { ruleset, data: rulesetOf(ruleset).data };
}
