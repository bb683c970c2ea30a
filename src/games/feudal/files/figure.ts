import { withoutBlanks } from "../../../parsing/blanks.ts";
import type { Fields, Part } from "../../../parsing/part.ts";
import { length, whole } from "../../../parsing/values.ts";
import type { Recruit } from "../../../state/warband.ts";
import type { FeudalData, Stats, Veteran } from "../rules/data.ts";
import { gearIds, MOST_OF_A_VETERAN } from "../rules/data.ts";
import { skillIds } from "../rules/skills.ts";
import { RANKS, type Rank, ridesByRight, STAT_NAMES } from "../rules/troops.ts";
import { readId, readIds } from "./names.ts";
import { ROLL } from "./troops.ts";

export const FIGURE_KEYS = ["troop", "gear", "skills", "veteran"] as const;

const [GROWN, POINTS] = [whole(1, MOST_OF_A_VETERAN), whole(0, MOST_OF_A_VETERAN)];
const VETERAN_STATS = {
  ...{ shooting: ROLL, fighting: ROLL, strength: GROWN, grit: GROWN, attacks: GROWN, wounds: GROWN },
  ...{ pluck: POINTS, power: POINTS, faith: POINTS },
};

export function readFigure(
  fields: Fields<(typeof FIGURE_KEYS)[number]>,
  data: FeudalData,
  list: string,
): Omit<Recruit<Stats>, "name"> {
  const allowed = data.lists[list].troops;
  // The list's own troops come first, so that a misspelling is matched to one of them.
  const troops = [...new Set([...Object.keys(allowed), ...Object.keys(data.troops)])];
  const troop = readId(fields.troop.required('add one, like "troop: man-at-arms"'), troops, "troop");
  const gear = readIds(fields.gear, gearIds(data), "gear");
  const skills = readIds(fields.skills, skillIds(data), "skill");
  if (troop === undefined) {
    const commonest = Object.keys(allowed).reduce((best, next) => (allowed[next] > allowed[best] ? next : best));
    return { troop: commonest, stats: { list, troop: commonest, gear: [], skills: [] } };
  }
  // Writing down what a model has anyway changes nothing.
  const hasAnyway = (item: string): boolean =>
    item === "fists" || (item === "horse" && ridesByRight(data.troops[troop]));
  const veteran = fields.veteran.given && { veteran: readVeteran(fields.veteran, data.troops[troop].rank) };
  return { troop, stats: { list, troop, gear: gear.filter((item) => !hasAnyway(item)), skills, ...veteran } };
}

function readVeteran(part: Part, rank: Rank): Veteran {
  const fields = part.fields(["rank", "move", ...STAT_NAMES]);
  const numbers = STAT_NAMES.filter((name) => fields[name].given).map((name) => [
    name,
    fields[name].read(VETERAN_STATS[name]),
  ]);
  return withoutBlanks({
    rank: fields.rank.word(RANKS, "rank") ?? rank,
    move: fields.move.read(length(1, 48)),
    ...Object.fromEntries(numbers),
  });
}

/** A model typed for `odds` is in no warband, so no list's limits apply. */
export function readShorthand(part: Part, extras: readonly Part[], data: FeudalData): Omit<Recruit<Stats>, "name"> {
  const troop = readId(part, Object.keys(data.troops), "troop");
  const known = gearIds(data);
  const ids = [
    ...new Set(extras.flatMap((extra) => readId(extra, [...known, ...skillIds(data)], "gear or skill") ?? [])),
  ];
  const gear = ids.filter((id) => known.includes(id));
  const skills = skillIds(data).filter((skill) => ids.includes(skill));
  return { troop, stats: { list: Object.keys(data.lists)[0], troop: troop ?? part.giveUp(), gear, skills } };
}

export function makeFigure({ stats: { troop, gear, skills, veteran } }: Recruit<Stats>): Record<string, unknown> {
  return {
    troop,
    gear: gear.length > 0 ? [...gear] : undefined,
    skills: skills.length > 0 ? [...skills] : undefined,
    veteran,
  };
}
