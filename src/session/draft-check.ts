// What the editors are told of a draft: its faults, and what its figures cost.
import { stringify } from "yaml";
import { parseWarband } from "../formats/warband.ts";
import type { DraftFigure, WarbandDraft } from "../formats/warband-draft.ts";
import { formatOf } from "../games/index.ts";
import { readWhole } from "../parsing/part.ts";
import { InputError } from "../parsing/problem.ts";
import type { Source } from "../parsing/source.ts";
import { treeOf } from "../parsing/tree.ts";

/** A file's text, and every reason that it cannot be used as it is. */
export interface DraftCheck {
  readonly text: string;
  readonly problems: readonly string[];
  /** Only a warband has them. */
  readonly prices?: Prices;
}

export function checkDraft(document: unknown, read: (source: Source) => unknown): DraftCheck {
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
export function checkWarbandDraft(draft: WarbandDraft): Required<DraftCheck> {
  const costs = draft.figures.map((entry) => costOf(draft, entry));
  return { ...checkDraft(draft, parseWarband), prices: { costs, currency: formatOf(draft.ruleset).muster.currency } };
}
