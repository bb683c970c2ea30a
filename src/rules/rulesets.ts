import { feudal } from "../games/feudal/rules/ruleset.ts";
import { ravenfeast } from "../games/ravenfeast/rules/ruleset.ts";
import type { Ruleset } from "./ruleset.ts";

export const RULESETS: Readonly<Record<string, Ruleset>> = { ravenfeast, feudal };

export function rulesetOf(id: string): Ruleset {
  if (!Object.hasOwn(RULESETS, id)) throw new Error(`there is no ruleset "${id}"`);
  return RULESETS[id];
}
