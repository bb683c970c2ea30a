import type { Part } from "../../../parsing/part.ts";
import { breachText, quoted } from "../../../parsing/problem.ts";
import { readNewId } from "../../../parsing/section.ts";
import { guessWord, matchWord } from "../../../parsing/spelling.ts";
import { whole } from "../../../parsing/values.ts";
import { type RavenfeastData, STOCK_DATA, type Stats, traitIds } from "../rules/data.ts";
import { atCost, muster } from "../rules/muster.ts";
import { readStats, STAT_KEYS } from "./stats.ts";

const MAX_TROOPS = 200;
const COST = whole(1, 10_000);

/** The stock troops, changed and added to. The limits in `data` are what no troop may exceed, whatever the file's own. */
export function readTroops(part: Part, data: RavenfeastData): RavenfeastData["troops"] {
  if (part.given && part.tree.kind !== "map") part.unfit('write each troop like "bondi: { armour: 3 }"');
  const troops = new Map(Object.entries(STOCK_DATA.troops));
  const seen = new Set<string>();
  for (const entry of part.entries()) {
    const troop = matchWord(entry.label, [...troops.keys()]) ?? readNewTroop(entry);
    if (troop === undefined) continue;
    if (seen.has(troop)) entry.fault(`the troop ${troop} is given twice`, "remove one");
    seen.add(troop);
    const fields = entry.fields([...STAT_KEYS, "cost"]);
    const stats = readStats(fields, troops.get(troop), traitIds(data));
    const cost = fields.cost.read(COST);
    checkTroop(entry, troop, stats, data);
    troops.set(troop, cost === undefined ? stats : atCost(stats, cost, data));
    if (troops.size > MAX_TROOPS) entry.refuse(`there are more than ${MAX_TROOPS} troops`, "remove some");
  }
  return Object.fromEntries(troops);
}

/** The id of a troop that is not stock, such as `axe-thrower`. */
function readNewTroop(entry: Part): string | undefined {
  const { label } = entry;
  const guess = guessWord(label, Object.keys(STOCK_DATA.troops));
  if (guess && !(entry.peek("melee").given && entry.peek("armour").given)) {
    return entry.fault(`unknown troop ${quoted(label)}`, `did you mean "${guess}"? A new troop needs melee and armour`);
  }
  return readNewId(entry, "troop");
}

function checkTroop(entry: Part, name: string, stats: Stats, data: RavenfeastData): void {
  const alone = { ruleset: "ravenfeast", name, description: "", figures: [{ name, stats }] };
  for (const breach of muster.breaches(alone, data)) {
    if (breach.figure !== undefined) entry.fault(breachText(breach));
  }
}
