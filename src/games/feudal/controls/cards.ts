// A model, a weapon or a piece of gear as a player reads it.

import { capitalised, inches, lookUp } from "../../../text/words.ts";
import { type FigureCard, type Term, termOf } from "../../common/glossary.ts";
import { EQUIPMENT_ENTRIES, type EquipmentKind } from "../rules/abilities/equipment.ts";
import { WEAPON_RULE_ENTRIES } from "../rules/abilities/weapon-rules.ts";
import type { FeudalData, Stats } from "../rules/data.ts";
import { displayName } from "../rules/muster.ts";
import { type Arm, mountOf, mountProfile, type Profile, warriorProfile } from "../rules/profile.ts";
import { skillOf } from "../rules/skills.ts";
import { STAT_NAMES, type StatLine } from "../rules/troops.ts";
import { HIREMEN, statTerms } from "./glossary.ts";

function armTerm({ name, strength, range, rules }: Omit<Arm, "effects">, data: FeudalData): Term {
  const entries = rules.map((rule) => WEAPON_RULE_ENTRIES[rule]);
  const told = entries.filter(({ effects }) => effects.length > 0).map(({ description }) => description);
  const numbers = `Strength ${strength}${range > 0 ? `, to ${inches(range)}` : ""}.`;
  return {
    name: capitalised(displayName(name)),
    description: [numbers, ...told, data.weapons[name].description ?? ""].join(" ").trim(),
  };
}

/** What a piece of gear would be to one model. */
export function gearTerm(item: string, stats: Stats, data: FeudalData): Term {
  const { arms, missiles } = warriorProfile({ ...stats, gear: [item] }, data);
  const arm = [...arms, ...missiles].find(({ name }) => name === item);
  if (arm) return armTerm(arm, data);
  const { name, description } = EQUIPMENT_ENTRIES[item as EquipmentKind];
  const { grit, slows } = data.equipment[item as EquipmentKind];
  const numbers = grit > 0 ? ` Grit +${grit}${slows > 0 ? `, Move -${inches(slows)}` : ""}.` : "";
  return { name, description: description + numbers };
}

/** In a game, `now` has what is left of its stocks. */
export function cardOf(
  profile: Profile,
  mount: Profile | undefined,
  data: FeudalData,
  now?: Partial<StatLine>,
): FigureCard {
  const terms = statTerms(data);
  const { move, arms, missiles, shield, skills, troop } = profile;
  const isShown = (stat: keyof StatLine): boolean =>
    stat === "shooting" ? !now || missiles.length > 0 : profile[stat] > 0 || stat === "pluck";
  function shownValue(stat: keyof StatLine): string {
    const left = now?.[stat] ?? profile[stat];
    if (stat === "shooting" || stat === "fighting") return `${left}+`;
    return left < profile[stat] ? `${left} of ${profile[stat]}` : String(left);
  }
  const hired = lookUp(HIREMEN, troop);
  return {
    stats: [
      { ...terms.move, value: inches(mount ? Math.max(mount.move + profile.extraMove, 1) : move) },
      ...STAT_NAMES.filter(isShown).map((stat) => ({ ...terms[stat], value: shownValue(stat) })),
    ],
    rules: [
      ...(hired ? [{ name: "Hireman", description: hired }] : []),
      ...(mount
        ? [
            {
              name: "Mounted",
              description: `On foot he moves ${inches(move)}. One on foot who loses to him is knocked down.`,
            },
          ]
        : []),
      ...[...arms, ...missiles].map((arm) => armTerm(arm, data)),
      ...(shield ? [termOf(EQUIPMENT_ENTRIES.shield)] : []),
      ...(profile.effects.bearsBanner ? [termOf(EQUIPMENT_ENTRIES.banner)] : []),
      ...skills.map((skill) => termOf(skillOf(skill, data))),
    ],
  };
}

/** Of a model as it would take the field. */
export function recruitCard(stats: Stats, data: FeudalData): FigureCard {
  const mount = mountOf(stats, data);
  return cardOf(warriorProfile(stats, data), mount && mountProfile(mount, stats, data), data);
}
