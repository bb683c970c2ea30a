import { withoutBlanks } from "../../../parsing/blanks.ts";
import type { Part } from "../../../parsing/part.ts";
import { keyFor } from "../../../parsing/spelling.ts";
import { amount, length, readWords, whole } from "../../../parsing/values.ts";
import { idsIn, readAbilities } from "../../common/ability-format.ts";
import { CIRCUMSTANCES } from "../rules/circumstances.ts";
import { type RavenfeastData, STOCK_DATA, STOCK_TRAITS } from "../rules/data.ts";
import { type Changes, GRANTS, LENGTH_CHANGES, RATING_CHANGES, REROLLS } from "../rules/effects.ts";
import { TRAIT_RULES } from "../rules/traits.ts";

export const PRICE = amount(0, 1000);
const RATING_CHANGE = whole(-5, 5, "use a whole number from -5 to +5");
const LENGTH_CHANGE = length(-24, 24);

/** `troops` is the file's own section, whose names a condition may use. */
export function readTraits(part: Part, troops: Part): RavenfeastData["traits"] {
  const circumstances = Object.keys(CIRCUMSTANCES);
  return readAbilities<Changes>(part, {
    noun: "trait",
    stock: TRAIT_RULES,
    reserved: circumstances,
    readPrice: (price) => price.read(PRICE),
    format: {
      keys: [...RATING_CHANGES, ...LENGTH_CHANGES, "rerolls", "grants", "in"],
      fixed: ["grants"],
      words: [...circumstances, ...idsIn(part, STOCK_TRAITS), ...idsIn(troops, Object.keys(STOCK_DATA.troops))],
      read(fields) {
        const granted = readWords(fields.grants, GRANTS.map(keyFor), "grant");
        return withoutBlanks({
          ...Object.fromEntries(RATING_CHANGES.map((key) => [key, fields[key].read(RATING_CHANGE)])),
          ...Object.fromEntries(LENGTH_CHANGES.map((key) => [key, fields[key].read(LENGTH_CHANGE)])),
          rerolls: readWords(fields.rerolls, REROLLS, "re-roll"),
          grants: granted && GRANTS.filter((grant) => granted.includes(keyFor(grant))),
          in: fields.in.word(["melee", "shooting"], "kind of attack"),
        });
      },
    },
  });
}
