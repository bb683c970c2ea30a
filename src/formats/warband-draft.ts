import type { Warband } from "../state/warband.ts";
import { formatOf } from "./header.ts";
import { makeWarband } from "./warband.ts";

/** One line of a warband's file. */
export type Entry = Readonly<Record<string, string | number | readonly string[] | undefined>>;

/** A warband as its file holds it. It need not be legal. */
export interface Draft {
  readonly version: number;
  readonly ruleset: string;
  readonly name: string;
  readonly description?: string;
  readonly list?: string;
  readonly points?: number;
  readonly figures: readonly Entry[];
}

/** Figures that differ only in their numbers become one entry with a count. */
export function draftOf(warband: Warband, data?: unknown): Draft {
  const whole = makeWarband(warband, data) as Draft;
  const figures: Entry[] = [];
  for (const { name, ...kit } of whole.figures) {
    const stem = String(name).replace(/ \d+$/, "");
    const isStock = stem.toLowerCase() === formatOf(warband.ruleset).troopName(String(kit.troop)).toLowerCase();
    const entry = isStock ? kit : { name: stem, ...kit };
    const { count, ...last } = figures.at(-1) ?? {};
    if (JSON.stringify(last) === JSON.stringify(entry))
      figures[figures.length - 1] = { ...last, count: Number(count) + 1 };
    else figures.push({ ...entry, count: 1 });
  }
  return { ...whole, figures };
}
