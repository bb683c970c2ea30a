import type { FigureCard, Term } from "./glossary.ts";

/** One of a figure's numbers, with the figure as each other value would leave it. */
export interface NumberChoice<Stats> extends Term {
  readonly value: string;
  readonly options: readonly { readonly label: string; readonly stats: Stats }[];
}

/** Something that a figure may take or give up. */
export interface KitChoice<Stats> extends Term {
  readonly isHeld: boolean;
  readonly toggled: Stats;
}

/** What the warband editor may offer. The muster then prices each choice, and weeds out the illegal. */
export interface Armoury<Stats = unknown, Data = unknown> {
  troops(list: string, data: Data): string[];
  /** The entry of a figure that is no stock troop, in a game that has such. */
  readonly ownDesign?: Readonly<Record<string, number>>;
  cardOf(stats: Stats, data: Data): FigureCard;
  numbers(stats: Stats, data: Data): NumberChoice<Stats>[];
  kit(stats: Stats, data: Data): { readonly title: string; readonly items: readonly KitChoice<Stats>[] }[];
}
