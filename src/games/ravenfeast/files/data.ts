import type { ZodType } from "zod";
import { MAX_FIGURES, MAX_POINTS, MAX_TABLE_SIDE } from "../../../parsing/limits.ts";
import type { Fields, Part } from "../../../parsing/part.ts";
import { makeSection, readSection, type Section, type Setting, single } from "../../../parsing/section.ts";
import { amount, length, whole } from "../../../parsing/values.ts";
import { MAX_RATING, type RavenfeastData, type Span, STOCK_DATA, TRAITS } from "../rules/data.ts";
import { makeStats } from "./stats.ts";
import { readTroops } from "./troops.ts";

export const DATA_KEYS = ["troops", "prices", "limits", "magic"] as const;

/** As far as a rules file may stretch each stat. Beyond these, dice pools and searches grow without use. */
const WIDEST = {
  move: { min: 1, max: 48 },
  shooting: { min: 0, max: MAX_RATING },
  melee: { min: 1, max: MAX_RATING },
  attacks: { min: 1, max: 10 },
  armour: { min: 1, max: MAX_RATING },
  wounds: { min: 1, max: 20 },
};

const PRICE = amount(0, 1000);
const price = single(PRICE);
const reach = single(length(0, MAX_TABLE_SIDE));

const PRICES: Section<RavenfeastData["prices"]> = {
  move: price,
  freeMove: single(length(0, WIDEST.move.max)),
  shooting: price,
  melee: price,
  armour: readArmourPrices,
  attack: price,
  wound: single(amount(0, 10)),
  spell: price,
  ...(Object.fromEntries(TRAITS.map((trait) => [trait, price])) as Record<(typeof TRAITS)[number], typeof price>),
};

const LIMITS: Section<RavenfeastData["limits"]> = {
  move: span(length, WIDEST.move),
  shooting: span(whole, WIDEST.shooting),
  melee: span(whole, WIDEST.melee),
  attacks: span(whole, WIDEST.attacks),
  armour: span(whole, WIDEST.armour),
  wounds: span(whole, WIDEST.wounds),
  wizards: single(whole(0, MAX_FIGURES)),
  pointsPerHero: single(whole(1, MAX_POINTS)),
  figures: single(whole(1, MAX_FIGURES)),
  bigBaseWounds: single(whole(1, WIDEST.wounds.max)),
};

const MAGIC: Section<RavenfeastData["magic"]> = {
  range: reach,
  roll: single(whole(1, 6)),
  fireballHits: single(whole(1, 10)),
  paranoiaReach: reach,
  teleportFriend: reach,
  teleportEnemy: reach,
};

export function readData(fields: Fields<(typeof DATA_KEYS)[number]>): RavenfeastData {
  const prices = readSection(fields.prices, PRICES, STOCK_DATA.prices);
  // Scores and holding a place go by cost, so no figure may be worth nothing.
  if (prices.melee + Math.min(...prices.armour) < 0.01) {
    fields.prices.fault("with these prices a figure could cost nothing", "give melee or every armour value a price");
  }
  return {
    troops: readTroops(fields.troops, { ...STOCK_DATA.limits, ...WIDEST, bigBaseWounds: 1 }),
    prices,
    limits: readSection(fields.limits, LIMITS, STOCK_DATA.limits),
    magic: readSection(fields.magic, MAGIC, STOCK_DATA.magic),
  };
}

export function makeData({ troops, prices, limits, magic }: RavenfeastData): Record<string, unknown> {
  return {
    troops: Object.fromEntries(Object.entries(troops).map(([troop, stats]) => [troop, makeStats(stats)])),
    prices: makeSection(prices),
    limits: makeSection(limits),
    magic: makeSection(magic),
  };
}

function span(measure: (min: number, max: number) => ZodType<number>, widest: Span): Setting<Span> {
  const bound = single(measure(widest.min, widest.max));
  return (part, stock) => {
    const { min, max } = readSection(part, { min: bound, max: bound }, stock);
    if (min > max) part.fault(`${part.label} has a min of ${min}, above its max of ${max}`, "change one of them");
    return { min, max };
  };
}

/** All five as a list, or some of them as `{ 5: 14 }`. */
function readArmourPrices(part: Part, stock: readonly number[]): readonly number[] {
  if (!part.given) return stock;
  const values = stock.map((_, index) => String(index + 1));
  const parts = part.tree.kind === "map" ? Object.values(part.fields(values, "Armour value")) : part.items();
  if (parts.length === stock.length) return parts.map((each, index) => price(each, stock[index]));
  part.fault(`armour needs ${stock.length} prices, one for each value`, `write it like [${stock.join(", ")}]`);
  return stock;
}
