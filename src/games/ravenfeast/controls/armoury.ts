import { range } from "d3-array";
import { inches } from "../../../text/words.ts";
import type { Armoury, NumberChoice } from "../../common/armoury.ts";
import { termOf } from "../../common/glossary.ts";
import { toggled } from "../../common/recruiter.ts";
import { RANGES, type RavenfeastData, SPELLS, type Stats, traitIds, traitOf } from "../rules/data.ts";
import { castsSpells, makeProfile } from "../rules/profile.ts";
import { SPELL_RULES } from "../rules/spells.ts";
import { cardOf, STATS } from "./glossary.ts";

/** In inches. */
const BASE_SIDES = [1, 2, 3, 4, 5, 6];
const BASE = 'Infantry stand on 1" by 1", riders on 1" by 2", and monsters on 2" by 2" or more.';

function numbers(stats: Stats, { limits }: RavenfeastData): NumberChoice<Stats>[] {
  function stat(
    key: Exclude<keyof typeof STATS, "morale">,
    words: (value: number) => string = String,
  ): NumberChoice<Stats> {
    const values = key === "range" ? RANGES : range(limits[key].min, limits[key].max + 0.5);
    const options = values.map((value) => ({ label: words(value), stats: { ...stats, [key]: value } }));
    return { ...STATS[key], value: words(stats[key]), options };
  }
  const base = (key: keyof Stats["base"]): NumberChoice<Stats> => ({
    name: `Base ${key}`,
    description: BASE,
    value: inches(stats.base[key]),
    options: BASE_SIDES.map((side) => ({
      label: inches(side),
      stats: { ...stats, base: { ...stats.base, [key]: side } },
    })),
  });
  return [
    stat("move", inches),
    stat("shooting", (value) => (value === 0 ? "none" : String(value))),
    ...(stats.shooting > 0 ? [stat("range", inches)] : []),
    stat("melee"),
    stat("attacks"),
    stat("armour"),
    stat("wounds"),
    base("width"),
    base("depth"),
  ];
}

export const ARMOURY: Armoury<Stats, RavenfeastData> = {
  troops: (_list, { troops }) => Object.keys(troops),
  ownDesign: { melee: 2, armour: 2 },
  cardOf: (stats, data) => cardOf(makeProfile(stats, 0, data), data),
  numbers,
  kit: (stats, data) => [
    {
      title: "Traits",
      items: traitIds(data).map((trait) => {
        const next = { ...stats, traits: toggled(stats.traits, trait) };
        return {
          ...termOf(traitOf(trait, data)),
          isHeld: stats.traits.includes(trait),
          toggled: castsSpells(next, data) ? next : { ...next, spells: [] },
        };
      }),
    },
    {
      title: "Spells",
      items: SPELLS.filter((spell) => castsSpells(stats, data) || stats.spells.includes(spell)).map((spell) => ({
        ...termOf(SPELL_RULES[spell]),
        isHeld: stats.spells.includes(spell),
        toggled: { ...stats, spells: toggled(stats.spells, spell) },
      })),
    },
  ],
};
