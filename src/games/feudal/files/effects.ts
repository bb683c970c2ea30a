import type { ZodType } from "zod";
import { withoutBlanks } from "../../../parsing/blanks.ts";
import type { Fields } from "../../../parsing/part.ts";
import { length, whole, YES_OR_NO } from "../../../parsing/values.ts";
import { type EffectFormat, idsIn } from "../../common/ability-format.ts";
import { type Changes, type Effects, NO_EFFECTS, STAT_CHANGES } from "../rules/abilities/effects.ts";
import { EQUIPMENT, STOCK_WEAPONS, WEAPON_RULES } from "../rules/armoury.ts";
import { CIRCUMSTANCES } from "../rules/circumstances.ts";
import { STOCK_SKILLS } from "../rules/skills.ts";
import { STOCK_TROOPS } from "../rules/troops.ts";
import { ROLL } from "./troops.ts";

const CHANGE = whole(-3, 3, "use a whole number from -3 to +3");
const COUNT = whole(0, 3);
/** Those that are not switches or plain changes. */
const SPECIAL: Partial<Record<keyof Effects, ZodType<number>>> = {
  extraShots: COUNT,
  lootDice: COUNT,
  attacksWhenStarting: COUNT,
  woundsOn: ROLL,
  concussesOn: ROLL,
  savesMissileOn: ROLL,
  seenWithin: length(1, 144),
};
const EFFECT_KEYS = Object.keys(NO_EFFECTS) as (keyof Effects)[];

/** A condition may name what the file's own sections add. */
export function effectFormat(file: Fields<"troops" | "weapons" | "skills">): EffectFormat<Changes> {
  const weapons = idsIn(file.weapons, Object.keys(STOCK_WEAPONS));
  const named = [
    ...idsIn(file.troops, Object.keys(STOCK_TROOPS)),
    ...idsIn(file.skills, STOCK_SKILLS),
    ...weapons,
    ...EQUIPMENT,
  ];
  return {
    keys: [...STAT_CHANGES, "move", ...EFFECT_KEYS, "with", "ignores"],
    fixed: ["ignoresDifficultGround", "lootDice", "testsForFaith", "bearsBanner"],
    words: [...Object.keys(CIRCUMSTANCES), ...named],
    read(fields) {
      const schemaOf = (key: keyof Effects): ZodType<number | boolean> =>
        SPECIAL[key] ?? (NO_EFFECTS[key] === false ? YES_OR_NO : CHANGE);
      return withoutBlanks({
        with: fields.with.word([...new Set([...weapons, ...WEAPON_RULES])], "weapon"),
        ignores: fields.ignores.word(WEAPON_RULES, "weapon rule"),
        ...Object.fromEntries(STAT_CHANGES.map((key) => [key, fields[key].read(CHANGE)])),
        move: fields.move.read(length(-12, 12)),
        ...Object.fromEntries(EFFECT_KEYS.map((key) => [key, fields[key].read(schemaOf(key))])),
      });
    },
  };
}
