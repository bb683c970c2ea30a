import { percent } from "../text/numbers.ts";
import { lookUp, spelledOut } from "../text/words.ts";
import type { ScenarioRecord } from "./results.ts";

const WORDS = { "turn-limit": "time", "wiped-out": "wipe-out", fled: "flight", "left-the-table": "leaving" };

/** To follow "ended by". */
export function endingWords(reason: string): string {
  return lookUp(WORDS, reason) ?? spelledOut(reason);
}

export function describeEndings({ endings, games }: ScenarioRecord): string {
  return endings.map((ending) => `${endingWords(ending.reason)} ${percent(ending.games / games)}`).join(", ");
}
