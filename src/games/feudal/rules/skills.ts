import { SKILL_ENTRIES, type SkillEntry, type SkillList } from "./abilities/skills.ts";

export type { SkillList };
export type Skill = string;

export const STOCK_SKILLS: readonly Skill[] = Object.keys(SKILL_ENTRIES);

/** The skills that a rules file adds or redefines. */
export interface HouseSkills {
  readonly skills: Readonly<Record<Skill, SkillEntry>>;
}

export function skillIds({ skills }: HouseSkills): Skill[] {
  return [...new Set([...STOCK_SKILLS, ...Object.keys(skills)])];
}

export function skillOf(id: Skill, { skills }: HouseSkills): SkillEntry {
  return Object.hasOwn(skills, id) ? skills[id] : SKILL_ENTRIES[id];
}

export function lootDiceOf(skills: readonly Skill[], data: HouseSkills): number {
  const effects = skills.flatMap((skill) => skillOf(skill, data).effects);
  return effects.reduce((dice, { changes }) => dice + (changes.lootDice ?? 0), 0);
}

function skillsIn(list: SkillList): Skill[] {
  return STOCK_SKILLS.filter((skill) => SKILL_ENTRIES[skill].list === list);
}

/** Each list in the order of its die roll. */
export const SKILL_LISTS: Readonly<Record<SkillList, readonly Skill[]>> = {
  moving: skillsIn("moving"),
  shooting: skillsIn("shooting"),
  general: skillsIn("general"),
  fighting: skillsIn("fighting"),
};
