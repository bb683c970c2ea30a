import type { Engine } from "../../agents/engine.ts";
import { menu } from "./ai/menu/menu.ts";
import { ravenfeastTactics } from "./ai/tactics.ts";
import { rulesetWith } from "./rules/ruleset.ts";

export const ravenfeast = rulesetWith(menu);

export const engine: Engine = { ruleset: ravenfeast, tactics: ravenfeastTactics, campaignTactics: null };
