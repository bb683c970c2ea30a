// What the warband editor may offer for a draft: every choice with its price, and only those that are legal.

import { range, sum } from "d3-array";
import type { DraftFigure, WarbandDraft } from "../formats/warband-draft.ts";
import type { Armoury } from "../games/common/armoury.ts";
import type { GameFormat } from "../games/common/file-format.ts";
import type { FigureCard, Term } from "../games/common/glossary.ts";
import type { UnnamedRecruit } from "../games/common/recruiter.ts";
import { formatOf, partOf } from "../games/index.ts";
import { withoutBlanks } from "../parsing/blanks.ts";
import { MAX_FIGURES } from "../parsing/limits.ts";
import { readWhole } from "../parsing/part.ts";
import { InputError } from "../parsing/problem.ts";
import { treeOf } from "../parsing/tree.ts";
import type { WarbandBreach } from "../rules/ruleset.ts";
import { capitalised } from "../text/words.ts";

/** An entry as one choice would leave it. */
export interface Choice {
  readonly label: string;
  readonly entry: DraftFigure;
  /** Of one figure. */
  readonly cost: number;
}

export interface KitItem extends Term {
  readonly isHeld: boolean;
  readonly price: number;
  readonly entry: DraftFigure;
  /** Why it cannot be taken just now. */
  readonly refusal?: string;
}

export interface EntryChoices {
  readonly troop: string;
  /** Of one figure. */
  readonly cost: number;
  readonly card: FigureCard;
  readonly mayGrow: boolean;
  readonly troops: readonly Choice[];
  readonly numbers: readonly (Term & { readonly value: string; readonly options: readonly Choice[] })[];
  readonly kit: readonly { readonly title: string; readonly items: readonly KitItem[] }[];
}

export interface WarbandChoices {
  /** One that names what these rules do not have is undefined. */
  readonly entries: readonly (EntryChoices | undefined)[];
  readonly recruits: readonly (Choice & { readonly card: FigureCard })[];
  readonly lists: readonly (readonly [id: string, name: string])[];
  readonly total: number;
  readonly figures: number;
  readonly currency: string;
}

const OWN_DESIGN = "Your own design";

interface Line {
  readonly entry: DraftFigure;
  readonly recruit: UnnamedRecruit;
}

class DraftWarband {
  readonly format: GameFormat;
  readonly lines: readonly (Line | undefined)[];
  private readonly armoury: Armoury;
  private readonly draft: WarbandDraft;
  private readonly data: unknown;
  private readonly faults: readonly string[];

  constructor(draft: WarbandDraft, data: unknown) {
    this.format = formatOf(draft.ruleset);
    this.armoury = partOf(draft.ruleset, "controls").armoury;
    this.draft = draft;
    this.data = data;
    this.lines = draft.figures.map((entry) => this.lineOf(entry));
    this.faults = this.breachesOf(this.lines).map(({ message }) => message);
  }

  costOf({ recruit }: Line): number {
    return this.format.muster.cost(recruit.stats, this.data);
  }

  /** Each troop that could stand at a place in the list, which may be a new one at its end. */
  troopsAt(index: number, count = 1): (Choice & { card: FigureCard })[] {
    const { armoury, format, data } = this;
    const entries = [
      ...armoury.troops(this.draft.list ?? "", data).map((troop) => ({ troop })),
      armoury.ownDesign ?? [],
    ];
    return entries.flat().flatMap((entry) => {
      const line = this.lineOf({ ...entry, count });
      if (!line || this.refusalOf(index, line)) return [];
      const { troop, stats } = line.recruit;
      const label = troop === undefined ? OWN_DESIGN : capitalised(format.troopName(troop));
      return { label, entry: line.entry, cost: this.costOf(line), card: armoury.cardOf(stats, data) };
    });
  }

  choicesAt(index: number, line: Line): EntryChoices {
    const { armoury, format, data } = this;
    const { entry, recruit } = line;
    const cost = this.costOf(line);
    const changed = (stats: unknown): Line => {
      const made = format.makeFigure({ name: "", troop: recruit.troop, stats }, data);
      return {
        entry: withoutBlanks({ name: entry.name, count: entry.count, ...made }),
        recruit: { ...recruit, stats },
      };
    };
    const numbers = armoury.numbers(recruit.stats, data).map(({ options, ...number }) => ({
      ...number,
      options: options.flatMap(({ label, stats }) => {
        const next = changed(stats);
        return this.refusalOf(index, next) ? [] : { label, entry: next.entry, cost: this.costOf(next) };
      }),
    }));
    const kit = armoury.kit(recruit.stats, data).map(({ title, items }) => ({
      title,
      items: items.map(({ toggled, ...item }): KitItem => {
        const next = changed(toggled);
        // What is held can always be given up, or the Leader could never be changed.
        const refusal = item.isHeld ? undefined : this.refusalOf(index, next);
        return { ...item, price: Math.abs(this.costOf(next) - cost), entry: next.entry, refusal };
      }),
    }));
    return {
      troop: recruit.troop === undefined ? OWN_DESIGN : capitalised(format.troopName(recruit.troop)),
      cost,
      card: armoury.cardOf(recruit.stats, data),
      mayGrow: !this.refusalOf(index, { recruit, entry: { count: countOf(entry) + 1 } }),
      troops: this.troopsAt(index, countOf(entry)),
      numbers,
      kit: kit.filter(({ items }) => items.length > 0),
    };
  }

  private lineOf(entry: DraftFigure): Line | undefined {
    const { format, data, draft } = this;
    const { name: _name, count: _count, ...kit } = entry;
    try {
      const recruit = readWhole(treeOf(kit, "draft"), "draft", (root) =>
        format.readFigure(root.fields(format.figureKeys), data, draft.list ?? ""),
      );
      return { entry, recruit };
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** A change may not add to the draft's faults. */
  private refusalOf(index: number, line: Line): string | undefined {
    const after = this.breachesOf(this.lines.toSpliced(index, 1, line));
    const isWorse = after.length > this.faults.length;
    return isWorse ? after.find(({ message }) => !this.faults.includes(message))?.message : undefined;
  }

  /** Going over the cost limit is no fault here: a player adds first, and then cuts. */
  private breachesOf(lines: readonly (Line | undefined)[]): WarbandBreach[] {
    const { format, data, draft } = this;
    const held = lines.filter((line) => line !== undefined);
    const figures = held.flatMap(({ entry, recruit }) => range(countOf(entry)).map(() => ({ ...recruit, name: "he" })));
    const total = sum(held, (line) => countOf(line.entry) * this.costOf(line));
    const warband = { ...draft, description: "", figures, points: Math.max(draft.points ?? 0, total) };
    return format.muster.breaches(warband, data);
  }
}

export function countOf({ count = 1 }: DraftFigure): number {
  return Math.min(Math.max(Math.round(Number(count)) || 0, 0), MAX_FIGURES);
}

export function warbandChoicesOf(draft: WarbandDraft, data: unknown): WarbandChoices {
  const warband = new DraftWarband(draft, data);
  const { lines, format } = warband;
  return {
    entries: lines.map((line, index) => line && warband.choicesAt(index, line)),
    recruits: warband.troopsAt(lines.length),
    lists: format.lists(data).map((list) => [list, capitalised(format.troopName(list))]),
    total: sum(lines, (line) => (line ? countOf(line.entry) * warband.costOf(line) : 0)),
    figures: sum(draft.figures, countOf),
    currency: format.muster.currency,
  };
}
