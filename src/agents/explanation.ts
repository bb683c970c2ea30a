import type { Action } from "../rules/ruleset.ts";
import type { RatedAction } from "../search/searcher.ts";
import type { Explanation } from "../state/explanation.ts";

const MOST_RUNNERS_UP = 3;
export function explanationOf(
  [chosen, ...others]: readonly RatedAction[],
  purposeOf: (action: Action) => string,
): Explanation {
  const rounded = (chance: number): number => Math.round(1000 * chance) / 1000;
  const purpose = purposeOf(chosen.action);
  const runnersUp: Explanation["runnersUp"][number][] = [];
  const listed = new Set([purpose]);
  for (const { action, winProbability } of others) {
    if (runnersUp.length === MOST_RUNNERS_UP) break;
    const other = purposeOf(action);
    if (!listed.has(other)) runnersUp.push({ purpose: other, chance: rounded(winProbability), action });
    listed.add(other);
  }
  return {
    purpose,
    chance: rounded(chosen.winProbability),
    runnersUp,
  };
}
