import type { Engine } from "../../agents/engine.ts";
import { campaignTactics } from "./ai/campaigning.ts";
import { menu } from "./ai/menu/menu.ts";
import { feudalTactics } from "./ai/tactics.ts";
import { rulesetWith } from "./rules/ruleset.ts";

export const feudal = rulesetWith(menu);

export const engine: Engine = { ruleset: feudal, tactics: feudalTactics, campaignTactics };
