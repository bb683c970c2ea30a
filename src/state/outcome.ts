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

/** How a game came out. A game may add fields of its own. */
export interface Outcome {
  /** `null` for a draw. */
  readonly winner: Side | null;
  readonly reason: string;
  readonly turns: number;
  readonly terms: Both<Terms>;
}

/** 1 for a win, 0.5 for a draw and 0 for a loss. */
export function resultFor(side: Side, { winner }: Pick<Outcome, "winner">): number {
  if (winner === null) return 0.5;
  return winner === side ? 1 : 0;
}
