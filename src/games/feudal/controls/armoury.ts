import { range } from "d3-array";
import { inches } from "../../../text/words.ts";
import type { Armoury, NumberChoice } from "../../common/armoury.ts";
import { termOf } from "../../common/glossary.ts";
import { toggled } from "../../common/recruiter.ts";
import { type FeudalData, lineOf, rankOf, type Stats, type Veteran } from "../rules/data.ts";
import { gearAllowed } from "../rules/muster.ts";
import { skillIds, skillOf } from "../rules/skills.ts";
import { RANKS, STAT_NAMES } from "../rules/troops.ts";
import { gearTerm, recruitCard } from "./cards.ts";
import { statTerms } from "./glossary.ts";

const MOST = 12;
const RANK = "A lord leads. Heroes may have skills, and lords and knights may yield for ransom.";

/** A model with numbers of its own is a veteran, until they are its troop's again. */
function withVeteran({ veteran, ...plain }: Stats, changes: Partial<Veteran>, data: FeudalData): Stats {
  const stock = lineOf(plain, data);
  const own = Object.entries({ ...veteran, ...changes }).filter(
    ([key, value]) => stock[key as keyof Veteran] !== value,
  );
  return own.length === 0 ? plain : { ...plain, veteran: { rank: stock.rank, ...Object.fromEntries(own) } };
}

function numbers(stats: Stats, data: FeudalData): NumberChoice<Stats>[] {
  const line = lineOf(stats, data);
  const terms = statTerms(data);
  const figures = (["move", ...STAT_NAMES] as const).map((key) => {
    const isRoll = key === "shooting" || key === "fighting";
    const words = (value: number): string => (key === "move" ? inches(value) : `${value}${isRoll ? "+" : ""}`);
    const least = key === "pluck" || key === "power" || key === "faith" ? 0 : 1;
    const options = range(least, (isRoll ? 6 : MOST) + 1).map((value) => ({
      label: words(value),
      stats: withVeteran(stats, { [key]: value }, data),
    }));
    return { ...terms[key], value: words(line[key]), options };
  });
  const ranks = RANKS.map((rank) => ({ label: rank, stats: withVeteran(stats, { rank }, data) }));
  return [...figures, { name: "Rank", description: RANK, value: line.rank, options: ranks }];
}

export const ARMOURY: Armoury<Stats, FeudalData> = {
  troops: (list, { lists }) => Object.keys(lists[list].troops),
  cardOf: recruitCard,
  numbers,
  kit: (stats, data) => [
    {
      title: "Gear",
      items: [...new Set([...gearAllowed(stats, data), ...stats.gear])].map((item) => ({
        ...gearTerm(item, stats, data),
        isHeld: stats.gear.includes(item),
        toggled: { ...stats, gear: toggled(stats.gear, item) },
      })),
    },
    {
      title: "Skills",
      items: (rankOf(stats, data) === "henchman" ? stats.skills : skillIds(data)).map((skill) => ({
        ...termOf(skillOf(skill, data)),
        isHeld: stats.skills.includes(skill),
        toggled: { ...stats, skills: toggled(stats.skills, skill) },
      })),
    },
  ],
};
