import { type Breach, type Muster, type WarbandBreach, warbandCost } from "../../../rules/ruleset.ts";
import type { Scenario } from "../../../state/scenario.ts";
import type { Recruit, Warband } from "../../../state/warband.ts";
import { MAX_RATING, RANGES, type RavenfeastData, type Stats, traitIds, traitOf } from "./data.ts";
import { castsSpells } from "./profile.ts";
import { SPELL_RULES } from "./spells.ts";

export const muster: Muster<Stats, RavenfeastData> = { currency: "points", cost, breaches };

function cost(stats: Stats, data: RavenfeastData): number {
  return Math.max(listPrice(stats, data) + (stats.surcharge ?? 0), 1);
}

/** A troop with a cost of its own. A figure that differs from it pays the difference in list price. */
export function atCost(stats: Stats, cost: number, data: RavenfeastData): Stats {
  return { ...stats, surcharge: cost - listPrice(stats, data) };
}

/** What the prices make of a stat line. */
export function listPrice(stats: Stats, data: RavenfeastData): number {
  const { prices } = data;
  const oneWound =
    Math.max(stats.move - prices.freeMove, 0) * prices.move +
    ((stats.shooting * stats.range) / 6) * prices.shooting +
    stats.melee * prices.melee +
    // A stat line is priced before it is checked, so its Armour may be off the list.
    prices.armour[Math.max(Math.min(stats.armour, MAX_RATING), 1) - 1] +
    (stats.attacks - 1) * prices.attack +
    stats.spells.reduce((sum, spell) => sum + SPELL_RULES[spell].price(prices), 0) +
    stats.traits.reduce((sum, trait) => sum + traitOf(trait, data).price, 0);
  return Math.ceil(oneWound * (1 + (stats.wounds - 1) * prices.wound) - 1e-9);
}

function breaches(
  warband: Warband<Stats>,
  data: RavenfeastData,
  scenario?: Pick<Scenario, "maxFigures">,
): WarbandBreach[] {
  const known = traitIds(data);
  const unknown = warband.figures.flatMap(({ stats }) => stats.traits).find((trait) => !known.includes(trait));
  if (unknown) return [overLimit(`these rules have no trait "${unknown}"; use the rules file that defines it`)];
  return [
    ...warband.figures.flatMap((recruit, figure) =>
      figureBreaches(recruit, data).map((breach) => ({ ...breach, figure })),
    ),
    ...warbandFaults(warband, data, scenario?.maxFigures ?? data.limits.figures).map(overLimit),
  ];
}

function overLimit(message: string): Breach {
  return { rule: "points.limits", message };
}

const STAT_TITLES = {
  move: "Move",
  shooting: "Shooting",
  melee: "Melee",
  attacks: "Attacks",
  armour: "Armour",
  wounds: "Wounds",
} as const;

function figureBreaches({ name, stats }: Recruit<Stats>, data: RavenfeastData): Breach[] {
  const { limits } = data;
  const found: Breach[] = [];
  const { width, depth } = stats.base;
  if (![width, depth].every((side) => Number.isInteger(side) && side >= 1)) {
    found.push({ rule: "figure.base", message: `${name} has a ${width}x${depth} base; use whole inches` });
  }
  for (const stat of Object.keys(STAT_TITLES) as (keyof typeof STAT_TITLES)[]) {
    const { min, max } = limits[stat];
    const has = `${name} has ${STAT_TITLES[stat]} ${stats[stat]}`;
    if (["shooting", "melee", "armour"].includes(stat) && stats[stat] > MAX_RATING) {
      found.push({ rule: "figure.stats", message: `${has}; use ${min} to ${Math.min(max, MAX_RATING)}` });
    } else if (stats[stat] < min || stats[stat] > max) {
      found.push(overLimit(`${has}; use ${min} to ${max}`));
    }
  }
  if (stats.shooting > 0 && !RANGES.includes(stats.range)) {
    found.push({ rule: "shoot.ranges", message: `${name} has a range of ${stats.range}"; use 6", 12" or 18"` });
  }
  if (Math.max(width, depth) > 2 && stats.wounds < limits.bigBaseWounds) {
    found.push(overLimit(`${name} has a base over 2x2; give it ${limits.bigBaseWounds} Wounds or a smaller base`));
  }
  if (stats.traits.includes("wizard") && stats.traits.includes("leader")) {
    found.push(overLimit(`${name} is both Leader and Wizard; give one of the traits to another figure`));
  }
  if (stats.spells.length > 0 && !castsSpells(stats, data)) {
    found.push({ rule: "magic.cast", message: `${name} has spells but is no Wizard; add the trait "wizard"` });
  }
  return found;
}

function warbandFaults(warband: Warband<Stats>, data: RavenfeastData, maxFigures: number): string[] {
  const { limits } = data;
  const count = (trait: string): number => warband.figures.filter(({ stats }) => stats.traits.includes(trait)).length;
  const total = warbandCost(muster, warband, data);
  const points = warband.points ?? total;
  const maxHeroes = Math.floor(points / limits.pointsPerHero);
  const found: string[] = [];
  if (count("leader") === 0) found.push(`no Leader; add a jarl, or give one figure the trait "leader"`);
  if (count("leader") > 1) found.push(`${count("leader")} Leaders; a warband has exactly one`);
  if (count("wizard") > limits.wizards) found.push(`${count("wizard")} Wizards; a warband may have ${limits.wizards}`);
  if (count("hero") > maxHeroes) {
    found.push(`too many Heroes: ${count("hero")}, and ${points} points allow ${maxHeroes}`);
  }
  if (warband.figures.length > maxFigures) {
    found.push(`${warband.figures.length} figures; the limit is ${maxFigures}, unless a scenario raises it`);
  }
  if (total > points)
    found.push(
      `it costs ${total} points, ${total - points} over its limit of ${points}; leave something out, or raise "points"`,
    );
  return found;
}
