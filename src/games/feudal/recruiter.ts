import { bestBy } from "../../arrays/ranking.ts";
import { pick, type Random } from "../../state/random.ts";
import { type Recruiter, toggled } from "../common/recruiter.ts";
import { isMissile } from "./rules/armoury.ts";
import type { FeudalData, Stats } from "./rules/data.ts";
import type { Allowance } from "./rules/lists.ts";
import { displayName, gearAllowed, muster, skillCost } from "./rules/muster.ts";
import { FOOT_BASE, MOUNTED_BASE, mountOf } from "./rules/profile.ts";
import { skillIds } from "./rules/skills.ts";

/** A troop that needs this or less to hit is given something to shoot with. */
const MARKSMAN = 4;

/** Sensible ways to arm a troop, the most usual first. */
export function kitsFor(bare: Stats, data: FeudalData): string[][] {
  const allowed = gearAllowed(bare, data);
  const { rank, shooting } = data.troops[bare.troop];
  const bow = bestBy(allowed, (item) => data.weapons[item]?.range ?? 0, 0);
  const kits =
    bow && shooting <= MARKSMAN && rank === "henchman"
      ? [[bow]]
      : rank === "henchman" || rank === "hireman"
        ? [["sword", "shield"], ["sword", "shield", "light-armour"], ...(bow ? [[bow]] : [])]
        : [
            ["lance", "sword", "shield", "heavy-armour"],
            ["sword", "shield", "heavy-armour"],
          ];
  return kits.map((kit) => allowed.filter((item) => kit.includes(item)));
}

/** Gear of one slot replaces what was there, so that a change seldom leaves two swords or two suits of armour. */
function slotOf(item: string, { weapons }: FeudalData): string {
  if (!Object.hasOwn(weapons, item)) return item.endsWith("-armour") ? "armour" : item;
  return isMissile(weapons[item]) ? "missile" : weapons[item].rules.includes("charge") ? "lance" : "hand";
}

function rearmed(stats: Stats, data: FeudalData, random: Random): Stats {
  const allowed = gearAllowed(stats, data);
  const slots = [...new Set(allowed.map((item) => slotOf(item, data)))];
  if (slots.length === 0) return stats;
  const slot = pick(random, slots);
  const item = pick(
    random,
    allowed.filter((each) => slotOf(each, data) === slot),
  );
  const gear = toggled(
    stats.gear.filter((each) => each === item || slotOf(each, data) !== slot),
    item,
  );
  return { ...stats, gear: allowed.filter((each) => gear.includes(each)) };
}

export const feudalRecruiter: Recruiter<Stats, FeudalData> = {
  stock: (list = "", data) =>
    Object.entries(data.lists[list].troops).flatMap(([troop, most]) => {
      const bare = { list, troop, gear: [], skills: [] };
      return most === 0 ? [] : kitsFor(bare, data).map((gear) => ({ troop, stats: { ...bare, gear } }));
    }),
  inList: ({ troop, stats }, list = "") => ({ troop, stats: { ...stats, list } }),
  mutated({ troop, stats }, data, random, free) {
    const learns = free && data.troops[stats.troop].rank !== "henchman" && random.below(2) === 0;
    if (!learns) return { troop, stats: rearmed(stats, data, random) };
    const skill = pick(random, [pick(random, skillIds(data)), ...stats.skills]);
    return {
      troop,
      stats: { ...stats, skills: skillIds(data).filter((each) => toggled(stats.skills, skill).includes(each)) },
    };
  },
  stripped: ({ troop, stats }) => ({ troop, stats: { ...stats, gear: [], skills: [] } }),
  footprint: ({ stats }, data) => (mountOf(stats, data) ? MOUNTED_BASE : FOOT_BASE).diameter ** 2,
  leads: ({ stats }, { troops }) => troops[stats.troop].rank === "lord",
  satisfies: ({ stats }, { stats: asked }) =>
    stats.troop === asked.troop &&
    asked.gear.every((item) => stats.gear.includes(item)) &&
    asked.skills.every((skill) => stats.skills.includes(skill)),
  isBare: ({ stats }) => stats.gear.length === 0,
  itemisedCost({ stats }, data) {
    const bare = { ...stats, gear: [], skills: [] };
    const body = muster.cost(bare, data);
    return [
      [displayName(stats.troop), body],
      ...stats.gear.map((item): [string, number] => [
        displayName(item),
        muster.cost({ ...bare, gear: [item] }, data) - body,
      ]),
      ...stats.skills.map((skill): [string, number] => ["skills", skillCost(skill, data)]),
    ];
  },
  repriced(data, factorOf) {
    const scaled = (id: string, cost: number): number =>
      Math.max(Math.round(cost * factorOf(displayName(id))), Math.min(cost, 1));
    const each = <Entry extends { cost: number }>(entries: Readonly<Record<string, Entry>>): Record<string, Entry> =>
      Object.fromEntries(
        Object.entries(entries).map(([id, entry]) => [id, { ...entry, cost: scaled(id, entry.cost) }]),
      );
    // A line with a price of its own is split, since its items may now differ.
    const lines = (gear: readonly Allowance[]): Allowance[] =>
      gear.flatMap(({ cost, ...line }) =>
        cost === undefined ? line : line.gear.map((item) => ({ ...line, gear: [item], cost: scaled(item, cost) })),
      );
    const lists = Object.entries(data.lists).map(([id, list]) => [id, { ...list, gear: lines(list.gear) }]);
    return {
      ...data,
      troops: each(data.troops),
      weapons: each(data.weapons),
      equipment: { ...data.equipment, ...each(data.equipment) },
      lists: Object.fromEntries(lists),
      commonGear: lines(data.commonGear),
    };
  },
  pricesIn: ({ troops, weapons, equipment }) =>
    Object.entries({ ...troops, ...weapons, ...equipment }).map(([id, { cost }]) => [displayName(id), cost]),
};
