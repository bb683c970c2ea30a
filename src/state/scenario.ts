import type { Point } from "../geometry/point.ts";
import type { Area } from "../table/area.ts";
import type { Edge, Table } from "../table/table.ts";
import type { Both, Side } from "./side.ts";

/** What a scenario has in every game. A game may add fields of its own. */
export interface Scenario {
  readonly ruleset: string;
  readonly name: string;
  readonly description: string;
  readonly table: Table;
  readonly seats: Both<Seat>;
  /** Left out, a die decides. */
  readonly deploysFirst?: Side;
  readonly turns: number;
  /** After each turn from `from` on, the game ends on a die of `roll` or more. It never outlasts `turns`. */
  readonly lastTurn?: { readonly from: number; readonly roll: number };
  /** The size of warband that the scenario is meant for. */
  readonly points?: number;
  /** Raises or lowers the ruleset's limit on figures a side. */
  readonly maxFigures?: number;
  /** Switches for optional rules. One that is left out keeps the ruleset's default. */
  readonly options: Readonly<Record<string, boolean>>;
  /** Where loot markers start. */
  readonly markers: readonly Point[];
  readonly scoring: readonly ScoringTerm[];
  /** Who wins when the turns run out. Left out, the score decides. */
  readonly winnerAtLimit?: Side;
}

export interface Seat {
  readonly role: string;
  /** With `choice` the side picks, just before it deploys, an edge that the other side has not picked and does not deploy along. */
  readonly edge: Edge | "choice" | "opposite";
  readonly zone: Area;
  /** It may not deploy inside a building. */
  readonly outdoors?: boolean;
  /** Only half of its figures, rounded up, deploy. The rest come on by its own edge in this turn. */
  readonly restArrive?: number;
  /** A warband of this list must take this seat, unless both are. */
  readonly list?: string;
  /** A warband that takes this seat is cut down or filled out to this cost. */
  readonly points?: number;
  /** A score that wins at once. */
  readonly winsAt?: number;
}

/** One way to score. With a `side`, only that side scores by it. */
export type ScoringTerm = { readonly side?: Side } & (
  | { readonly for: "kills"; readonly timesCost: number }
  /** Scored at the end of each turn, from `fromTurn` on. */
  | { readonly for: "holding"; readonly place: Area; readonly points: number; readonly fromTurn: number }
  /** Scored at the end of the game, for figures wholly in the place. */
  | { readonly for: "reaching"; readonly place: Area; readonly timesCost: number }
  /** Scored at the end of the game: the percentage of the side's starting cost that is outdoors in the place. */
  | { readonly for: "share"; readonly place: Area }
  /** Scored for each marker carried off by the side's own edge. Only a side that scores for loot can pick it up. */
  | { readonly for: "loot"; readonly points: number }
  /** Scored when the enemy's leader is removed. */
  | { readonly for: "leader"; readonly points: number }
  /** Scored for each figure as it leaves the table. `opposite` is the edge across from the side's own. */
  | ({ readonly for: "leaving"; readonly edge: Edge | "own" | "opposite" } & FigureWorth)
  /** Scored at the end of the game, for each figure that is still in it. */
  | ({ readonly for: "surviving" } & FigureWorth)
);

/** So many points for a figure, and so many times its cost. */
export interface FigureWorth {
  readonly points: number;
  readonly timesCost: number;
}

export function worthOf({ points, timesCost }: FigureWorth, cost: number): number {
  return points + timesCost * cost;
}
