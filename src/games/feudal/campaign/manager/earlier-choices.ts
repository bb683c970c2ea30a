// How the computer manages a warband between games.

import { sum } from "d3-array";
import { rankedBy } from "../../../arrays/ranking.ts";
import { kitsFor } from "../recruiter.ts";
import { isMissile } from "../rules/armoury.ts";
import type { FeudalData, Stats } from "../rules/data.ts";
import type { Skill } from "../rules/skills.ts";
import type { StatLine } from "../rules/troops.ts";
import type { Company, Deal, Member } from "./campaign.ts";
import { dealOutcome } from "./market.ts";
import { hiremanRates, isHero } from "./members.ts";

const BEST_SKILLS: readonly Skill[] = [
  "powerful",
  "sword-master",
  "experienced-fighter",
  "furious",
  "seasoned-warrior",
  "wealthy",
];
const BEST_STATS: readonly (keyof StatLine)[] = ["wounds", "attacks", "fighting", "grit", "power"];

/** Below this many models it hires whoever it can afford. Above, it saves for the better troops. */
const FEWEST_MODELS = 10;
const TROOPS_WORTH_SAVING_FOR = 3;

/** The place of its choice among the options. */
export function preferredSkill(options: readonly Skill[]): number {
  return BEST_SKILLS.map((skill) => options.indexOf(skill)).find((place) => place >= 0) ?? 0;
}

export function preferredStat(options: readonly (keyof StatLine)[], { gear }: Stats, { weapons }: FeudalData): number {
  const shoots = gear.some(
    (item) => Object.hasOwn(weapons, item) && isMissile(weapons[item]) && (weapons[item].range ?? 0) > 12,
  );
  const wishes = shoots ? ["shooting" as const, ...BEST_STATS] : BEST_STATS;
  return wishes.map((stat) => options.indexOf(stat)).find((place) => place >= 0) ?? 0;
}

/** Its next deal: weapons for the unarmed, armour for heroes, recruits, and last armour for the rest. Nothing, once it is done. */
export function nextDeal(company: Company, data: FeudalData): Deal | undefined {
  const { members, treasury, list } = company;
  const owed = sum(members, (member) => (member.heldBy?.ransom ?? 0) + hiremanRates(member, data).retainer);
  const priceOf = (deal: Deal, purse = treasury): number => {
    const outcome = dealOutcome({ ...company, treasury: purse }, deal, data);
    return typeof outcome === "string" ? Infinity : outcome.price;
  };
  const isAffordable = (deal: Deal): boolean => priceOf(deal) <= Math.max(treasury - owed, 0);
  const arming = (some: readonly Member[], wanted: (member: Member) => readonly string[]): Deal[] =>
    some.flatMap((member) =>
      wanted(member).flatMap((item): Deal[] =>
        member.stats.gear.includes(item) ? [] : [{ type: "arm", name: member.name, item }],
      ),
    );
  const unarmed = members.filter(({ stats }) => !stats.gear.some((item) => Object.hasOwn(data.weapons, item)));
  const heroes = members.filter((member) => isHero(member, data));
  const needs = [
    ...arming(unarmed, ({ stats }) => kitsFor(stats, data)[0].filter((item) => item !== "lance")),
    ...arming(heroes, ({ stats }) => kitsFor(stats, data)[0].filter((item) => item !== "sword")),
  ].find(isAffordable);
  if (needs) return needs;

  const troops = Object.keys(data.lists[list].troops).filter((troop) => data.troops[troop].rank !== "hireman");
  const recruits = rankedBy(troops, (troop) => data.troops[troop].cost)
    .map((troop): Deal => ({ type: "hire", troop, gear: kitsFor({ list, troop, gear: [], skills: [] }, data)[0] }))
    .filter((deal) => priceOf(deal, Infinity) < Infinity);
  const wanted = members.length < FEWEST_MODELS ? recruits : recruits.slice(0, TROOPS_WORTH_SAVING_FOR);
  return recruits.length > 0 ? wanted.find(isAffordable) : arming(members, () => ["light-armour"]).find(isAffordable);
}
