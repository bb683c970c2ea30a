import { SKILL_ENTRIES, type Skill, type SkillList } from "./abilities/skills.ts";

export type { Skill, SkillList };

export const SKILLS = Object.keys(SKILL_ENTRIES) as readonly Skill[];

function skillsIn(list: SkillList): Skill[] {
  return SKILLS.filter((skill) => SKILL_ENTRIES[skill].list === list);
}

/** Each list in the order of its die roll. */
export const SKILL_LISTS: Readonly<Record<SkillList, readonly Skill[]>> = {
  moving: skillsIn("moving"),
  shooting: skillsIn("shooting"),
  general: skillsIn("general"),
  fighting: skillsIn("fighting"),
};
