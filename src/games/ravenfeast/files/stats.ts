import { MAX_TABLE_SIDE } from "../../../parsing/limits.ts";
import type { Fields, Part } from "../../../parsing/part.ts";
import { quoted } from "../../../parsing/problem.ts";
import { guessWord, matchWord, suggestion } from "../../../parsing/spelling.ts";
import { absolute, length, readSize, readWords, whole } from "../../../parsing/values.ts";
import { PLAIN_STATS, SPELLS, type Stats } from "../rules/data.ts";

export const STAT_KEYS = [
  "move",
  "shooting",
  "range",
  "melee",
  "attacks",
  "armour",
  "wounds",
  "base",
  "traits",
  "spells",
] as const;

const BASES = { infantry: { width: 1, depth: 1 }, cavalry: { width: 1, depth: 2 }, monster: { width: 2, depth: 2 } };
const BASE_NAMES = Object.keys(BASES) as (keyof typeof BASES)[];

// These bounds are loose on purpose: the muster holds the real ones, and names the rule that is broken.
const RATING = absolute(whole(-1000, 1000, "use a small whole number, such as 3"));
const DISTANCE = absolute(length(0, MAX_TABLE_SIDE));

/** A stat line with each stat that is given put in place of the one it starts from. */
export function readStats(
  fields: Fields<(typeof STAT_KEYS)[number]>,
  start: Stats | undefined,
  traits: readonly string[],
): Stats {
  if (!start) {
    for (const part of [fields.melee, fields.armour]) part.required("a figure that is no stock troop must state it");
  }
  const from = start ?? PLAIN_STATS;
  return {
    base: readBase(fields.base) ?? from.base,
    move: fields.move.read(DISTANCE) ?? from.move,
    shooting: fields.shooting.read(RATING) ?? from.shooting,
    range: fields.range.read(DISTANCE) ?? from.range,
    melee: fields.melee.read(RATING) ?? from.melee,
    attacks: fields.attacks.read(RATING) ?? from.attacks,
    armour: fields.armour.read(RATING) ?? from.armour,
    wounds: fields.wounds.read(RATING) ?? from.wounds,
    traits: readWords(fields.traits, traits, "trait") ?? from.traits,
    spells: readWords(fields.spells, SPELLS, "spell") ?? from.spells,
    ...(from.surcharge !== undefined && { surcharge: from.surcharge }),
  };
}

function readBase(part: Part): Stats["base"] | undefined {
  const fix = "use infantry, cavalry, monster or a size such as 1x2";
  const { text } = part;
  if (text === undefined || /\d/.test(text)) return readSize(part, DISTANCE, fix);
  const name = matchWord(text, BASE_NAMES);
  if (name) return BASES[name];
  return part.fault(`unknown base ${quoted(text)}`, guessWord(text, BASE_NAMES) ? suggestion(text, BASE_NAMES) : fix);
}

export function makeStats({ surcharge: _, ...stats }: Stats): Record<(typeof STAT_KEYS)[number], unknown> {
  // The lists are copied, or a YAML writer would tie those that troops share together with aliases.
  const { base, traits, spells } = stats;
  return { ...stats, base: `${base.width}x${base.depth}`, traits: [...traits], spells: [...spells] };
}
