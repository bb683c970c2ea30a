import type { Both, Side } from "./side.ts";

/** What one side got out of a game. */
export interface Terms {
  /** Its score by the scenario. */
  readonly score: number;
  /** The part of the score that came from places and loot. */
  readonly objectives: number;
  /** Markers carried off. */
  readonly loot: number;
  /** The cost of its figures that died or ran. */
  readonly losses: number;
}

export interface Outcome {
  /** `null` for a draw. */
  readonly winner: Side | null;
  readonly reason: string;
  readonly turns: number;
  readonly terms: Both<Terms>;
  /** In a game whose warbands go on to fight again. */
  readonly aftermath?: Aftermath;
}

/** What a game leaves behind. Figures are given by id. */
export interface Aftermath {
  /** The D6 of loot that each side rolls. */
  readonly lootDice: Both<number>;
  /** Who was put out of action, and by whom: `null` for a fall that nobody caused. */
  readonly casualties: readonly { readonly figure: number; readonly by: number | null }[];
  /** Those in enemy hands: `delivered` off the table, or still held on it. */
  readonly prisoners: readonly { readonly figure: number; readonly delivered: boolean }[];
  /** Whether a side's banner was left lying on the table. */
  readonly bannerLeft: Both<boolean>;
  /** Whether a side has a healer, and so may re-roll its injuries. */
  readonly healer: Both<boolean>;
}

/** 1 for a win, 0.5 for a draw and 0 for a loss. */
export function resultFor(side: Side, { winner }: Pick<Outcome, "winner">): number {
  if (winner === null) return 0.5;
  return winner === side ? 1 : 0;
}
