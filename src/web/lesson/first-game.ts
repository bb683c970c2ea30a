// The small game that a newcomer starts with. This runs in the worker.

import { parseScenario } from "../../formats/scenario.ts";
import { parseWarband } from "../../formats/warband.ts";
import { rulesetOf } from "../../games/index.ts";
import type { Setup } from "../../rules/ruleset.ts";
import enemy from "./raiders.yaml?raw";
import table from "./table.yaml?raw";
import own from "./villagers.yaml?raw";

export function firstGame(): Setup {
  const scenario = parseScenario({ name: "table.yaml", content: table });
  const warbands = [
    parseWarband({ name: "own.yaml", content: own }),
    parseWarband({ name: "enemy.yaml", content: enemy }),
  ] as const;
  return { scenario, warbands, data: rulesetOf(scenario.ruleset).data };
}
