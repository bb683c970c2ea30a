import type { Fields, Part } from "../../../parsing/part.ts";
import { readWords } from "../../../parsing/values.ts";
import type { Recruit } from "../../../state/warband.ts";
import { PLAIN_STATS, type RavenfeastData, type Stats, traitIds } from "../rules/data.ts";
import { makeStats, readStats, STAT_KEYS } from "./stats.ts";

export const FIGURE_KEYS = ["troop", ...STAT_KEYS, "without"] as const;

/** `traits` adds to a troop's own, so that a mighty jarl is still the Leader; `without` takes them away. */
export function readFigure(
  fields: Fields<(typeof FIGURE_KEYS)[number]>,
  data: RavenfeastData,
): Omit<Recruit<Stats>, "name"> {
  const [{ troops }, known] = [data, traitIds(data)];
  const troop = fields.troop.word(Object.keys(troops), "troop");
  const stock = troop === undefined ? PLAIN_STATS : troops[troop];
  const stats = readStats(fields, fields.troop.given ? stock : undefined, known);
  const dropped = readWords(fields.without, known, "trait") ?? [];
  for (const trait of dropped) {
    if (fields.traits.given && stats.traits.includes(trait)) {
      fields.without.fault(`"${trait}" is in both traits and without`, "remove one");
    }
  }
  const held = [...stock.traits, ...stats.traits];
  const traits = known.filter((trait) => held.includes(trait) && !dropped.includes(trait));
  // A seer who is no longer a Wizard has forgotten the troop's spells too.
  const spells = dropped.includes("wizard") && !fields.spells.given ? [] : stats.spells;
  return { troop, stats: { ...stats, traits, spells } };
}

export function readShorthand(part: Part, extras: readonly Part[], data: RavenfeastData): Omit<Recruit<Stats>, "name"> {
  const [{ troops }, known] = [data, traitIds(data)];
  const troop = part.word(Object.keys(troops), "troop");
  const added = extras.map((extra) => extra.word(known, "trait"));
  const stock = troops[troop ?? part.giveUp()];
  return { troop, stats: { ...stock, traits: known.filter((trait) => [...stock.traits, ...added].includes(trait)) } };
}

/** Only what differs from the figure's troop. */
export function makeFigure({ troop, stats }: Recruit<Stats>, { troops }: RavenfeastData): Record<string, unknown> {
  const stock = troop !== undefined && Object.hasOwn(troops, troop) ? troops[troop] : undefined;
  const from = stock ?? PLAIN_STATS;
  const before = makeStats({ ...from, traits: [] });
  const after = makeStats({ ...stats, traits: stats.traits.filter((trait) => !from.traits.includes(trait)) });
  const stated = STAT_KEYS.filter(
    (key) => String(after[key]) !== String(before[key]) || (!stock && (key === "melee" || key === "armour")),
  );
  const dropped = from.traits.filter((trait) => !stats.traits.includes(trait));
  return {
    troop: stock && troop,
    ...Object.fromEntries(stated.map((key) => [key, after[key]])),
    without: dropped.length > 0 ? dropped : undefined,
  };
}
