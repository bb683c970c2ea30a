import { type Term, termOf } from "../../common/glossary.ts";
import { glossaryOf } from "../controls/glossary.ts";
import type { FeudalData } from "../rules/data.ts";
import { skillIds, skillOf } from "../rules/skills.ts";
import { INJURY_TERMS } from "./injuries.ts";

const WORDS: readonly Term[] = [
  {
    name: "Infamy",
    description: "A warband's renown: so much for each model, with their experience, and more for hiremen.",
  },
  {
    name: "Experience",
    description: "A model gains 1 for each game that he survives, and 1 for each kill. At set marks, he advances.",
  },
  { name: "Treasury", description: "The pounds that a warband has for recruits, gear, ransoms and retainers." },
  { name: "Retainer", description: "What a hireman must be paid after each game, or he leaves." },
  { name: "Stores", description: "Gear that nobody is carrying. Any model who may have it takes it for nothing." },
];

/** All that a campaign's screens can explain. */
export function campaignTerms(data: FeudalData): Term[] {
  const words = glossaryOf(data).words.filter(({ name }) => name !== "Loot");
  return [...WORDS, ...words, ...INJURY_TERMS, ...skillIds(data).map((skill) => termOf(skillOf(skill, data)))];
}
