import type { ZodType } from "zod";
import { withoutBlanks } from "../../../parsing/blanks.ts";
import { MAX_FIGURES, MAX_POINTS, MAX_TABLE_SIDE } from "../../../parsing/limits.ts";
import type { Fields, Part } from "../../../parsing/part.ts";
import {
  makeChanges,
  makeSection,
  readSection,
  readSwitches,
  type Section,
  type Setting,
  single,
} from "../../../parsing/section.ts";
import { amount, length, whole } from "../../../parsing/values.ts";
import { makeAbilities } from "../../common/ability-format.ts";
import { MAX_RATING, OPTIONS, type RavenfeastData, type Span, STOCK_DATA, STOCK_TRAITS } from "../rules/data.ts";
import { muster } from "../rules/muster.ts";
import { makeStats } from "./stats.ts";
import { PRICE, readTraits } from "./traits.ts";
import { readTroops } from "./troops.ts";

export const DATA_KEYS = ["troops", "prices", "limits", "magic", "values", "traits", "options"] as const;

/** As far as a rules file may stretch each stat. Beyond these, dice pools and searches grow without use. */
const WIDEST = {
  move: { min: 1, max: 48 },
  shooting: { min: 0, max: MAX_RATING },
  melee: { min: 1, max: MAX_RATING },
  attacks: { min: 1, max: 10 },
  armour: { min: 1, max: MAX_RATING },
  wounds: { min: 1, max: 20 },
};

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
  ...(Object.fromEntries(STOCK_TRAITS.map((trait) => [trait, price])) as Record<
    (typeof STOCK_TRAITS)[number],
    typeof price
  >),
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

const VALUES: Section<RavenfeastData["values"]> = {
  wallBonus: single(whole(0, 4)),
  smallestWall: single(whole(2, 24)),
  cover: single(whole(2, 6)),
  songReach: reach,
  crossingCost: single(length(0, 24)),
  roughCost: single(amount(1, 10)),
  carrierMove: single(length(1, WIDEST.move.max)),
};

export function readData(fields: Fields<(typeof DATA_KEYS)[number]>): RavenfeastData {
  const prices = readSection(fields.prices, PRICES, STOCK_DATA.prices);
  // Scores and holding a place go by cost, so no figure may be worth nothing.
  if (prices.melee + Math.min(...prices.armour) < 0.01) {
    fields.prices.fault("with these prices a figure could cost nothing", "give melee or every armour value a price");
  }
  const traits = readTraits(fields.traits, fields.troops);
  const widest = { ...STOCK_DATA.limits, ...WIDEST, bigBaseWounds: 1 };
  return {
    troops: readTroops(fields.troops, { ...STOCK_DATA, prices, traits, limits: widest }),
    prices,
    limits: readSection(fields.limits, LIMITS, STOCK_DATA.limits),
    magic: readSection(fields.magic, MAGIC, STOCK_DATA.magic),
    values: readSection(fields.values, VALUES, STOCK_DATA.values),
    traits,
    options: readSwitches(fields.options, Object.keys(OPTIONS)),
  };
}

export function makeData(data: RavenfeastData): Record<string, unknown> {
  const troops = Object.entries(data.troops).map(([troop, stats]) => [
    troop,
    { ...makeStats(stats), ...(stats.surcharge !== undefined && { cost: muster.cost(stats, data) }) },
  ]);
  return withoutBlanks({
    troops: Object.fromEntries(troops),
    prices: makeSection(data.prices),
    limits: makeSection(data.limits),
    magic: makeSection(data.magic),
    values: makeChanges(data.values, STOCK_DATA.values),
    traits: makeAbilities(data.traits),
    options: makeChanges(data.options, {}),
  });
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
