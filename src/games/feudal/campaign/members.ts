import { sum } from "d3-array";
import { bestBy } from "../../../arrays/ranking.ts";
import type { Warband } from "../../../state/warband.ts";
import { usualRates } from "../rules/campaign-tables.ts";
import { type FeudalData, lineOf, rankOf, type Stats, type Veteran } from "../rules/data.ts";
import type { Skill } from "../rules/skills.ts";
import type { StatLine } from "../rules/troops.ts";
import type { Company, Member } from "./campaign.ts";

type Rates = Readonly<{ retainer: number; infamy: number }>;

export function recruit(name: string, stats: Stats): Member {
  return { name, stats, experience: 0, advances: 0, injuries: [], away: 0 };
}

/** A warband after a change, with the names of any that it has lost by it. */
export function withDeparted(before: Company, after: Company): Company {
  if (before.members === after.members) return after;
  const gone = before.members.map(({ name }) => name).filter((name) => !after.members.some((one) => one.name === name));
  return gone.length === 0 ? after : { ...after, departed: [...(before.departed ?? []), ...gone] };
}

export function isHireman({ stats }: Member, data: FeudalData): boolean {
  return data.troops[stats.troop].rank === "hireman";
}

/** Hiremen count as heroes. */
export function isHero({ stats }: Member, data: FeudalData): boolean {
  return rankOf(stats, data) !== "henchman";
}

export function isHealer({ stats }: Member): boolean {
  return stats.troop === "healer";
}

export function isLeader({ stats }: Member, data: FeudalData): boolean {
  return rankOf(stats, data) === "lord";
}

export function hiremanRates({ stats: { troop } }: Member, data: FeudalData): Rates {
  const { cost, rank } = data.troops[troop];
  if (rank !== "hireman") return { retainer: 0, infamy: 0 };
  return Object.hasOwn(data.campaign.hiremen, troop) ? data.campaign.hiremen[troop] : usualRates(cost);
}

export function infamyOf({ members }: Company, data: FeudalData): number {
  return sum(members, (member) => data.campaign.infamyPerModel + member.experience + hiremanRates(member, data).infamy);
}

/** The same model with some of its numbers, or its rank, changed for good. */
export function withVeteranStats(stats: Stats, changes: Partial<Veteran>, data: FeudalData): Stats {
  return { ...stats, veteran: { rank: rankOf(stats, data), ...stats.veteran, ...changes } };
}

export function withSkill(stats: Stats, skill: Skill, data: FeudalData): Stats {
  return withVeteranStats({ ...stats, skills: [...stats.skills, skill] }, {}, data);
}

/** Shooting and Fighting are rolls, so for them better is lower. */
export function isRoll(stat: keyof StatLine | "move"): boolean {
  return stat === "shooting" || stat === "fighting";
}

export function withStatImproved(stats: Stats, stat: keyof StatLine | "move", by: number, data: FeudalData): Stats {
  const now = lineOf(stats, data)[stat];
  const after = isRoll(stat) ? Math.min(now - by, 6) : Math.max(now + by, Math.min(now, 1));
  return withVeteranStats(stats, { [stat]: after }, data);
}

/** Who would lead: the most experienced hero or, with none, the most experienced henchman. A hireman never does. */
export function successorAmong(members: readonly Member[], data: FeudalData): Member | undefined {
  const own = members.filter((member) => !isHireman(member, data));
  const heroes = own.filter((member) => isHero(member, data));
  return bestBy(heroes.length > 0 ? heroes : own, ({ experience }) => experience);
}

/** Those who take the field. If nobody else could lead them, the leader turns out whatever keeps him. */
export function fieldedOf({ members }: Company, data: FeudalData): Member[] {
  const fit = members.filter(({ away, heldBy }) => away === 0 && !heldBy);
  return successorAmong(fit, data) ? fit : members.filter((member) => fit.includes(member) || isLeader(member, data));
}

/** Its leader, or whoever stands in for him in the next game. */
export function commanderOf(company: Company, data: FeudalData): Member | undefined {
  const fielded = fieldedOf(company, data);
  return fielded.find((member) => isLeader(member, data)) ?? successorAmong(fielded, data);
}

/** All of a warband, whether or not they can take the field. */
export function rosterOf({ name, list, members }: Company): Warband<Stats> {
  const figures = members.map(({ name, stats }) => ({ name, troop: stats.troop, stats }));
  return { ruleset: "feudal", name, description: "", list, figures };
}

/** The warband that plays the next game. */
export function warbandOf(company: Company, data: FeudalData): Warband<Stats> {
  const commander = commanderOf(company, data);
  const members = fieldedOf(company, data).map((member) =>
    member === commander && !isLeader(member, data)
      ? { ...member, stats: withVeteranStats(member.stats, { rank: "lord" }, data) }
      : member,
  );
  return rosterOf({ ...company, members });
}
