import type { Random } from "../../state/random.ts";
import type { Recruit } from "../../state/warband.ts";

/** A figure that has yet to be named. */
export type Figure<Stats = unknown> = Omit<Recruit<Stats>, "name">;

/** What a search for a warband needs to know of one game's figures. */
export interface Recruiter<Stats = unknown, Data = unknown> {
  /** Figures that are ready to field: each troop of a list, sensibly armed. */
  stock(list: string | undefined, data: Data): Figure<Stats>[];
  /** The same figure, as one of a list. */
  enlisted(figure: Figure<Stats>, list: string | undefined): Figure<Stats>;
  /** A small change, which need not be legal. Only with `free` may it go beyond stock troops and their gear. */
  refitted(figure: Figure<Stats>, data: Data, random: Random, free: boolean): Figure<Stats>;
  /** The same troop with nothing that costs extra. */
  stripped(figure: Figure<Stats>): Figure<Stats>;
  /** The square inches that its base takes up. */
  footprint(figure: Figure<Stats>, data: Data): number;
  leads(figure: Figure<Stats>, data: Data): boolean;
  /** Whether a figure is the troop that is asked for, and has all that is asked of it. */
  answers(figure: Figure<Stats>, asked: Figure<Stats>): boolean;
  /** Whether a figure says only what troop it is, and so leaves its kit open. */
  isBare(figure: Figure<Stats>, data: Data): boolean;
  /** What a figure's cost is spent on: its troop, and each piece of gear. */
  bill(figure: Figure<Stats>, data: Data): [item: string, cost: number][];
}

export function keyOf({ troop, stats }: Figure): string {
  return JSON.stringify([troop, stats]);
}

/** A list with an item if it lacked it, and without if it had it. */
export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
