// What the warband editor needs to know of a game, and what it is told of a draft.
import { stringify } from "yaml";
import { parseWarband } from "../formats/warband.ts";
import type { DraftFigure, WarbandDraft } from "../formats/warband-draft.ts";
import { EQUIPMENT } from "../games/feudal/rules/armoury.ts";
import { STOCK_DATA as FEUDAL } from "../games/feudal/rules/data.ts";
import { SKILLS } from "../games/feudal/rules/skills.ts";
import { formatOf } from "../games/index.ts";
import { STOCK_DATA as RAVENFEAST, SPELLS, TRAITS } from "../games/ravenfeast/rules/data.ts";
import { readWhole } from "../parsing/part.ts";
import { InputError } from "../parsing/problem.ts";
import { treeOf } from "../parsing/tree.ts";
import { listed } from "../text/words.ts";

export interface Armoury {
  /** The troops of each list. A game without lists has one, called "". */
  readonly troops: Readonly<Record<string, readonly string[]>>;
  /** The numbers that an entry may change, and what each troop starts with. */
  readonly numbers: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** The keys of an entry that hold lists, and what may be in each. */
  readonly kit: Readonly<Record<string, readonly string[]>>;
  /** What each troop has before anything is added, in words. */
  readonly innate: Readonly<Record<string, string>>;
}

const STATS = ["move", "shooting", "range", "melee", "attacks", "armour", "wounds"] as const;

function mapped<Key extends string, Value>(keys: readonly Key[], valueFor: (key: Key) => Value): Record<string, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueFor(key)]));
}

function innateOf(troop: string): string {
  const { traits, spells } = RAVENFEAST.troops[troop];
  const has = traits.length > 0 ? `Traits: ${traits.join(", ")}.` : "";
  return spells.length > 0 ? `${has} Knows ${listed(spells)}, unless you add spells of your own.` : has;
}

export const ARMOURIES: Readonly<Record<string, Armoury>> = {
  ravenfeast: {
    troops: { "": Object.keys(RAVENFEAST.troops) },
    numbers: mapped(STATS, (stat) => mapped(Object.keys(RAVENFEAST.troops), (troop) => RAVENFEAST.troops[troop][stat])),
    kit: { traits: TRAITS, spells: SPELLS },
    innate: mapped(Object.keys(RAVENFEAST.troops), innateOf),
  },
  feudal: {
    troops: mapped(Object.keys(FEUDAL.lists), (list) => Object.keys(FEUDAL.lists[list].troops)),
    numbers: {},
    kit: { gear: [...Object.keys(FEUDAL.weapons), ...EQUIPMENT], skills: SKILLS },
    innate: {},
  },
};

/** A file's text, and every reason that it cannot be used as it is. */
export interface Appraisal {
  readonly text: string;
  readonly problems: readonly string[];
}

export function appraisalOf(
  document: unknown,
  read: (source: { name: string; content: string }) => unknown,
): Appraisal {
  const text = stringify(document, { aliasDuplicateObjects: false });
  try {
    read({ name: "draft.yaml", content: text });
    return { text, problems: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { text, problems: error.problems.map(({ message, fix }) => (fix ? `${message}; ${fix}` : message)) };
  }
}

function costOf({ ruleset, list = "" }: WarbandDraft, entry: DraftFigure): number | undefined {
  const format = formatOf(ruleset);
  const { name: _name, count = 1, ...kit } = entry;
  try {
    const { stats } = readWhole(treeOf(kit, "draft"), "draft", (root) =>
      format.readFigure(root.fields(format.figureKeys), format.data, list),
    );
    return Number(count) * format.muster.cost(stats, format.data);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** What each entry of a draft costs, where that can be told. */
export interface Prices {
  readonly costs: readonly (number | undefined)[];
  readonly currency: string;
}

/** Each entry is priced even while the whole is illegal. */
export function appraiseWarband(draft: WarbandDraft): Appraisal & { prices: Prices } {
  const costs = draft.figures.map((entry) => costOf(draft, entry));
  return { ...appraisalOf(draft, parseWarband), prices: { costs, currency: formatOf(draft.ruleset).muster.currency } };
}
