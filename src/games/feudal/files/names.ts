import type { Part } from "../../../parsing/part.ts";
import { matchWord } from "../../../parsing/spelling.ts";
import { itemsOf } from "../../../parsing/values.ts";

/** Other names that players use. They are accepted, but never suggested or printed. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  villein: "villain",
  archer: "bowman",
  ecorcheur: "escorcheur",
  écorcheur: "escorcheur",
  commander: "brother-commander",
  envoy: "bishops-envoy",
  "bishop-envoy": "bishops-envoy",
  "weapon-master": "weapons-master",
  "master-of-arms": "weapons-master",
  "welsh-archer": "welsh-bowman",
  whore: "camp-follower",
  flail: "mace",
  club: "mace",
  ax: "axe",
  "battle-ax": "battle-axe",
  "2-handed-sword": "two-handed-sword",
  standard: "banner",
};

/** The known id that a player's name stands for. */
export function idFor<Id extends string>(typed: string, known: readonly Id[]): Id | undefined {
  const found = matchWord(typed, known);
  if (found !== undefined) return found;
  const other = matchWord(typed, Object.keys(OTHER_NAMES));
  return other === undefined ? undefined : known.find((id) => id === OTHER_NAMES[other]);
}

export function readId<Id extends string>(part: Part, known: readonly Id[], noun: string): Id | undefined {
  return idFor(part.text ?? "", known) ?? part.word(known, noun);
}

/** A list of ids, in the order typed. */
export function readIds<Id extends string>(part: Part, known: readonly Id[], noun: string): Id[] {
  return itemsOf(part).flatMap((item) => readId(item, known, noun) ?? []);
}
