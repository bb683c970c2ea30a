import { range } from "d3-array";
import type { Company, Member } from "../../src/games/feudal/campaign/campaign.ts";
import { dealOutcome } from "../../src/games/feudal/campaign/market.ts";
import { isHero, isHireman, isLeader, withStatImproved } from "../../src/games/feudal/campaign/members.ts";
import { kitsFor } from "../../src/games/feudal/recruiter.ts";
import { type FeudalData, lineOf } from "../../src/games/feudal/rules/data.ts";
import { gearAllowed } from "../../src/games/feudal/rules/muster.ts";
import { skillIds } from "../../src/games/feudal/rules/skills.ts";
import { STAT_NAMES } from "../../src/games/feudal/rules/troops.ts";
import { pick, type Random } from "../../src/state/random.ts";

/** A warband as a campaign might leave it: with losses, recruits, other gear and advances, all at random. */
export function veteransOf(start: Company, data: FeudalData, random: Random): Company {
  const members = start.members.filter((member) => isLeader(member, data) || random.below(4) > 0);
  let company: Company = { ...start, treasury: Infinity, members };
  function attempt(deal: Parameters<typeof dealOutcome>[1]): void {
    const outcome = dealOutcome(company, deal, data);
    if (typeof outcome !== "string") company = outcome.company;
  }
  const troops = Object.keys(data.lists[start.list].troops);
  const cheapest = troops.filter((troop) => data.troops[troop].cost <= 7);
  for (const _ of range(random.below(9))) {
    const troop = pick(random, pick(random, [troops, cheapest]));
    const kits = kitsFor({ list: start.list, troop, gear: [], skills: [] }, data);
    attempt({ type: "hire", troop, gear: pick(random, [[], pick(random, kits)]) });
  }
  for (const _ of range(random.below(16))) {
    const { name, stats } = pick(random, company.members);
    const item = pick(random, pick(random, [gearAllowed(stats, data), [...stats.gear, "shield"]]));
    attempt({ type: stats.gear.includes(item) ? "disarm" : "arm", name, item });
  }
  const age = random.below(4);
  return { ...company, members: company.members.map((member) => advanced(member, age, data, random)) };
}

function advanced(member: Member, age: number, data: FeudalData, random: Random): Member {
  if (isHireman(member, data)) return member;
  const hero = isHero(member, data);
  let { stats } = member;
  for (const _ of range(random.below(hero ? 2 * age + 2 : age + 1))) {
    const stat = pick(random, hero ? STAT_NAMES : STAT_NAMES.slice(0, -2));
    const steps = Math.abs(lineOf(stats, data)[stat] - data.troops[stats.troop][stat]);
    if (hero && random.below(2) === 0) {
      const skills = [...new Set([...stats.skills, pick(random, skillIds(data))])];
      stats = withStatImproved({ ...stats, skills }, stat, 0, data);
    } else if (steps < data.campaign.mostGrowth) stats = withStatImproved(stats, stat, 1, data);
  }
  return { ...member, stats };
}
