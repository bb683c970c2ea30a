import type { Random } from "../../state/random.ts";
import type { Recruit } from "../../state/warband.ts";

/** A figure that has yet to be named. */
export type UnnamedRecruit<Stats = unknown> = Omit<Recruit<Stats>, "name">;

/** What a search for a warband needs to know of one game's figures. */
export interface Recruiter<Stats = unknown, Data = unknown> {
  /** Figures that are ready to field: each troop of a list, sensibly armed. */
  stock(list: string | undefined, data: Data): UnnamedRecruit<Stats>[];
  /** The same figure, as one of a list. */
  inList(figure: UnnamedRecruit<Stats>, list: string | undefined): UnnamedRecruit<Stats>;
  /** A small change, which need not be legal. Only with `free` may it go beyond stock troops and their gear. */
  mutated(figure: UnnamedRecruit<Stats>, data: Data, random: Random, free: boolean): UnnamedRecruit<Stats>;
  /** The same troop with nothing that costs extra. */
  stripped(figure: UnnamedRecruit<Stats>): UnnamedRecruit<Stats>;
  /** The square inches that its base takes up. */
  footprint(figure: UnnamedRecruit<Stats>, data: Data): number;
  leads(figure: UnnamedRecruit<Stats>, data: Data): boolean;
  /** Whether a figure is the troop that is asked for, and has all that is asked of it. */
  satisfies(figure: UnnamedRecruit<Stats>, asked: UnnamedRecruit<Stats>): boolean;
  /** Whether a figure says only what troop it is, and so leaves its kit open. */
  isBare(figure: UnnamedRecruit<Stats>, data: Data): boolean;
  /** What a figure's cost is spent on: its troop, and each piece of gear. */
  itemisedCost(figure: UnnamedRecruit<Stats>, data: Data): [item: string, cost: number][];
  /** The same rules, with the price of each item that `itemisedCost` names multiplied by its factor, and rounded. */
  repriced(data: Data, factorOf: (item: string) => number): Data;
  /** What each of those items costs. */
  pricesIn(data: Data): [item: string, price: number][];
}

export function keyOf({ troop, stats }: UnnamedRecruit): string {
  return JSON.stringify([troop, stats]);
}

/** A list with an item if it lacked it, and without if it had it. */
export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
