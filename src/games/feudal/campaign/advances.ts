import { capitalised } from "../../../text/words.ts";
import { statTerms } from "../controls/glossary.ts";
import { resultOn, type Upgrade } from "../rules/campaign-tables.ts";
import { type FeudalData, lineOf, MOST_OF_A_VETERAN, type Stats } from "../rules/data.ts";
import { sumOf } from "../rules/dice.ts";
import { displayName } from "../rules/muster.ts";
import { type Skill, skillIds, skillOf } from "../rules/skills.ts";
import type { StatLine } from "../rules/troops.ts";
import type { AftermathDraft, Procedure } from "./aftermath-draft.ts";
import type { Member } from "./campaign.ts";
import { isHero, isRoll, withSkill, withStatImproved, withVeteranStats } from "./members.ts";

type Stat = keyof StatLine;

/** The experience at which a model's next advance comes, if it has one left. */
export function nextAdvanceOf(member: Member, data: FeudalData): number | undefined {
  return (isHero(member, data) ? data.campaign.heroAdvances : data.campaign.henchmanAdvances).at(member.advances);
}

function canImprove(stats: Stats, stat: Stat, { data, rulesVersion }: AftermathDraft): boolean {
  const now = lineOf(stats, data)[stat];
  if (isRoll(stat)) return now > data.campaign.bestRoll;
  if (stat === "pluck") return now < data.campaign.mostPluck;
  const start = data.troops[stats.troop][stat];
  // Version 1 measured a promoted henchman's growth from the 1 Power and Faith of his promotion.
  const isFromOne = rulesVersion === 1 && data.troops[stats.troop].rank === "henchman";
  return now < Math.min((isFromOne ? Math.max(start, 1) : start) + data.campaign.mostGrowth, MOST_OF_A_VETERAN);
}

/** A henchman who is made a hero goes on from the heroes' table, at the place that his experience has reached. */
export function promoted(member: Member, rank: "hero" | "lord", data: FeudalData): Member {
  if (isHero(member, data)) return { ...member, stats: withVeteranStats(member.stats, { rank }, data) };
  const reached = (table: readonly number[]): number => table.filter((mark) => mark <= member.experience).length;
  const owed = Math.max(reached(data.campaign.henchmanAdvances) - member.advances, 0);
  return {
    ...member,
    advances: reached(data.campaign.heroAdvances) - owed,
    stats: withVeteranStats(member.stats, { rank, power: 1, faith: 1 }, data),
  };
}

/** Rolls every advance that a model is owed. */
export function* advance(draft: AftermathDraft, company: number, start: Member): Procedure {
  const { data } = draft;
  let member = start;
  while (member.experience >= (nextAdvanceOf(member, data) ?? Infinity)) {
    const hero = isHero(member, data);
    const dice = draft.roll(hero ? 2 : 1);
    const upgrade = resultOn(hero ? data.campaign.heroUpgrades : data.campaign.henchmanUpgrades, sumOf(dice));
    const better = yield* upgraded(draft, company, { ...member, advances: member.advances + 1 }, upgrade, dice);
    if (better) member = draft.update(company, better);
    else draft.note(company, `${member.name} can improve no further that way, and rolls again.`, dice);
  }
}

function* upgraded(
  draft: AftermathDraft,
  company: number,
  member: Member,
  upgrade: Upgrade,
  dice: readonly number[],
): Procedure<Member | undefined> {
  const { data } = draft;
  const { name, stats } = member;
  if (upgrade === "promotion") {
    draft.note(company, `${name} advances, and becomes a hero.`, dice);
    return promoted(member, "hero", data);
  }
  if (typeof upgrade === "string") {
    const skillNote = (skill: Skill): string => skillOf(skill, data).description;
    const unknown = (skills: readonly Skill[]): Skill[] => skills.filter((skill) => !stats.skills.includes(skill));
    const lists = data.lists[stats.list].preferredSkills.filter(
      (list) => unknown(data.campaign.skillLists[list]).length > 0,
    );
    // One who knows every skill has nothing left to roll for, and the advance is spent.
    if (unknown(skillIds(data)).length === 0) return member;
    if (upgrade === "preferred-skill" && lists.length === 0) return undefined;
    draft.note(company, `${name} advances, and earns ${upgrade === "any-skill" ? "any" : "a"} skill.`, dice);
    let skill: Skill;
    if (upgrade === "any-skill") {
      const open = unknown(skillIds(data));
      skill = yield* draft.choose(
        company,
        { kind: "skill", member, skills: open },
        `Which skill does ${name} learn?`,
        open,
        skillName,
        skillNote,
      );
    } else {
      const choice = {
        kind: "list",
        member,
        lists: lists.map((each) => unknown(data.campaign.skillLists[each])),
      } as const;
      const list = yield* draft.choose(
        company,
        choice,
        `On which list does ${name} roll?`,
        lists,
        capitalised,
        (each) =>
          unknown(data.campaign.skillLists[each])
            .map((one) => `${skillName(one)}: ${skillNote(one)}`)
            .join("\n"),
      );
      skill = rollSkill(draft, company, member, data.campaign.skillLists[list]);
    }
    draft.note(company, `${name} learns ${skillName(skill)}.`);
    return { ...member, stats: withSkill(stats, skill, data) };
  }
  const open = upgrade.filter((stat) => canImprove(stats, stat, draft));
  if (open.length === 0) return undefined;
  draft.note(company, `${name} advances: ${open.map(capitalised).join(" or ")}.`, dice);
  const choice = { kind: "stat", member, stats: open } as const;
  const stat = yield* draft.choose(company, choice, `What does ${name} improve?`, open, capitalised, (each) => {
    const [now, then] = [stats, withStatImproved(stats, each, 1, data)].map(
      (one) => `${lineOf(one, data)[each]}${isRoll(each) ? "+" : ""}`,
    );
    return `From ${now} to ${then}. ${statTerms(data)[each].description}`;
  });
  const better = withStatImproved(stats, stat, 1, data);
  draft.note(company, `${name}'s ${capitalised(stat)} is now ${lineOf(better, data)[stat]}${isRoll(stat) ? "+" : ""}.`);
  return { ...member, stats: better };
}

function skillName(skill: Skill): string {
  return capitalised(displayName(skill));
}

function rollSkill(draft: AftermathDraft, company: number, { name, stats }: Member, list: readonly Skill[]): Skill {
  for (;;) {
    const dice = draft.roll(1);
    const skill = list[dice[0] - 1];
    const isKnown = stats.skills.includes(skill);
    draft.note(company, `${name} rolls ${skillName(skill)}${isKnown ? ", which he has" : ""}.`, dice);
    if (!isKnown) return skill;
  }
}
