import type { BaseSize } from "../geometry/base.ts";
import type { Point } from "../geometry/point.ts";
import type { Edge } from "../table/table.ts";
import type { GameOver, Presence, Roll } from "./game-state.ts";
import type { Side } from "./side.ts";

/** The condition of a figure that is on the table but in enemy hands, and so does not count for its side. */
export const PRISONER = "prisoner";

/** Something that happened. A game's events alone are enough to tell and to draw it. */
export type GameEvent =
  | { readonly type: "turn"; readonly turn: number }
  | { readonly type: "phase"; readonly phase: string }
  /** A side goes first: in deploying, or in each phase of this turn. */
  | { readonly type: "first"; readonly side: Side }
  | { readonly type: "edge"; readonly side: Side; readonly edge: Edge }
  | { readonly type: "placed"; readonly figure: number; readonly at: Point; readonly facing: number }
  | Moved
  /** A figure's base changes, as when a rider dismounts. */
  | { readonly type: "based"; readonly figure: number; readonly base: BaseSize }
  /** A figure spends points from one of its stores. `results` are its dice after that, if it changed any. */
  | {
      readonly type: "spent";
      readonly figure: number;
      readonly store: string;
      readonly points: number;
      readonly results?: readonly number[];
    }
  /** A fight's dice have been compared. With no `winners` it is a draw. */
  | {
      readonly type: "fought";
      readonly figures: readonly number[];
      readonly winners: readonly number[];
      readonly hits: number;
    }
  | ({ readonly type: "rolled"; readonly results: readonly number[] } & Omit<Roll, "kind" | "dice">)
  /** A figure says what it will do, such as `shoot`. `target` may be `NONE`. */
  | { readonly type: "declared"; readonly figure: number; readonly act: string; readonly target: number }
  /** `by` is the figure that did it, or `NONE`. */
  | { readonly type: "wounded"; readonly figure: number; readonly by: number; readonly woundsLeft: number }
  /** `rule` is the id of the rule that removed it. */
  | { readonly type: "removed"; readonly figure: number; readonly presence: Presence; readonly rule: string }
  /** Figures enter or leave a condition, which is the game's own word. */
  | {
      readonly type: "condition";
      readonly figures: readonly number[];
      readonly condition: string;
      readonly on: boolean;
    }
  | MarkerEvent
  /** `for` is the scoring term, and `total` the side's score after it. */
  | {
      readonly type: "scored";
      readonly side: Side;
      readonly for: string;
      readonly points: number;
      readonly total: number;
    }
  | ({ readonly type: "ended" } & Omit<GameOver, "kind">);

export interface Moved {
  readonly type: "moved";
  readonly figure: number;
  /** `walk`, `nudge` or a word of the game's own. */
  readonly manner: string;
  /** The waypoints after its start; empty if it only turned. */
  readonly path: readonly Point[];
  readonly facing: number;
  /** The enemies that it ends in melee with. */
  readonly engages: readonly number[];
}

export interface MarkerEvent {
  readonly type: "marker";
  readonly marker: number;
  readonly change: "taken" | "dropped" | "carried-off";
  readonly figure: number;
  readonly at: Point;
}

export type Listener = (event: GameEvent) => void;
