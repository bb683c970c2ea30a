/** The four lists of skills, each in the order of its die roll. */
export const SKILL_LISTS = {
  moving: ["expert-rider", "nimble", "stealthy", "fast", "dodge", "ranger"],
  shooting: ["sharpshooter", "fast-shooter", "seasoned-crossbowman", "deadeye", "trick-reloader", "expert-bowman"],
  general: ["true-grit", "seasoned-warrior", "faithful", "repartee", "wealthy", "fearsome-reputation"],
  fighting: ["experienced-fighter", "colossus", "furious", "vicious", "sword-master", "powerful"],
} as const;

export type SkillList = keyof typeof SKILL_LISTS;
export type Skill = (typeof SKILL_LISTS)[SkillList][number];

export const SKILLS: readonly Skill[] = Object.values(SKILL_LISTS).flat();
