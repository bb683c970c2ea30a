import type { Terrain } from "../../table/table.ts";

/** A word of a game, and what it means to a player. */
export interface Term {
  readonly name: string;
  readonly description: string;
}

export interface Stat extends Term {
  readonly value: string;
}

/** A figure's numbers, and its special rules from the entries that the rules themselves use. */
export interface FigureCard {
  readonly stats: readonly Stat[];
  readonly rules: readonly Term[];
}

/** All that the board can explain of one game. */
export interface Glossary {
  /** In the order of a turn, by their ids. */
  readonly phases: Readonly<Record<string, Term>>;
  readonly conditions: Readonly<Record<string, Term>>;
  readonly terrain: Readonly<Record<Terrain["kind"], string>>;
  /** Its stats, and its other words. */
  readonly words: readonly Term[];
  /** How a side wins whatever the score: a few words to follow "Or", and a sentence. */
  readonly rout: Term;
}

/** An entry of the rules, without what only the rules read. */
export function termOf({ name, description }: Term): Term {
  return { name, description };
}
