import { EQUIPMENT } from "../../rules/feudal/armoury.ts";
import type { FeudalData, Stats } from "../../rules/feudal/data.ts";
import { SKILLS } from "../../rules/feudal/skills.ts";
import { ridesByRight } from "../../rules/feudal/troops.ts";
import type { Recruit } from "../../state/warband.ts";
import type { Fields, Part } from "../part.ts";
import { readId, readIds } from "./names.ts";

export const FIGURE_KEYS = ["troop", "gear", "skills"] as const;

export function readFigure(
  fields: Fields<(typeof FIGURE_KEYS)[number]>,
  data: FeudalData,
  list: string,
): Omit<Recruit<Stats>, "name"> {
  const allowed = data.lists[list].troops;
  // The list's own troops come first, so that a slip is taken for one of them.
  const troops = [...new Set([...Object.keys(allowed), ...Object.keys(data.troops)])];
  const troop = readId(fields.troop.required('add one, like "troop: man-at-arms"'), troops, "troop");
  const gear = readIds(fields.gear, [...Object.keys(data.weapons), ...EQUIPMENT], "gear");
  const skills = readIds(fields.skills, SKILLS, "skill");
  if (troop === undefined) {
    const commonest = Object.keys(allowed).reduce((best, next) => (allowed[next] > allowed[best] ? next : best));
    return { troop: commonest, stats: { list, troop: commonest, gear: [], skills: [] } };
  }
  // Writing down what a model has anyway changes nothing.
  const hasAnyway = (item: string): boolean =>
    item === "fists" || (item === "horse" && ridesByRight(data.troops[troop]));
  return { troop, stats: { list, troop, gear: gear.filter((item) => !hasAnyway(item)), skills } };
}

/** It belongs to no warband, so no list's limits hold it back. */
export function readShorthand(part: Part, extras: readonly Part[], data: FeudalData): Omit<Recruit<Stats>, "name"> {
  const troop = readId(part, Object.keys(data.troops), "troop");
  const known = [...Object.keys(data.weapons), ...EQUIPMENT];
  const ids = [...new Set(extras.flatMap((extra) => readId(extra, [...known, ...SKILLS], "gear or skill") ?? []))];
  const gear = ids.filter((id) => known.includes(id));
  const skills = SKILLS.filter((skill) => ids.includes(skill));
  return { troop, stats: { list: Object.keys(data.lists)[0], troop: troop ?? part.giveUp(), gear, skills } };
}

export function makeFigure({ stats: { troop, gear, skills } }: Recruit<Stats>): Record<string, unknown> {
  return { troop, gear: gear.length > 0 ? [...gear] : undefined, skills: skills.length > 0 ? [...skills] : undefined };
}
