import { listed } from "../../../text/words.ts";
import type { Armoury } from "../../common/controls.ts";
import { SPELLS, STOCK_DATA, TRAITS } from "../rules/data.ts";

const STATS = ["move", "shooting", "range", "melee", "attacks", "armour", "wounds"] as const;
const TROOPS = Object.keys(STOCK_DATA.troops);

function byTroop<Value>(valueFor: (troop: string) => Value): Record<string, Value> {
  return Object.fromEntries(TROOPS.map((troop) => [troop, valueFor(troop)]));
}

function innateOf(troop: string): string {
  const { traits, spells } = STOCK_DATA.troops[troop];
  const has = traits.length > 0 ? `Traits: ${traits.join(", ")}.` : "";
  return spells.length > 0 ? `${has} Knows ${listed(spells)}, unless you add spells of your own.` : has;
}

export const ARMOURY: Armoury = {
  troops: { "": TROOPS },
  numbers: Object.fromEntries(STATS.map((stat) => [stat, byTroop((troop) => STOCK_DATA.troops[troop][stat])])),
  kit: { traits: TRAITS, spells: SPELLS },
  innate: byTroop(innateOf),
};
